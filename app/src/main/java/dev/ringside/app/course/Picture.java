package dev.ringside.app.course;

import dev.ringside.engine.language.Message;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.commonmark.node.CustomNode;

/** What stands in a lesson's Markdown in the place of an image, once that has been looked for. */
public final class Picture extends CustomNode {
  private final String description;
  private final byte[] content;
  private final Message refusal;

  Picture(String description, byte[] content, Message refusal) {
    this.description = description;
    this.content = content;
    this.refusal = refusal;
  }

  public String description() {
    return description;
  }

  public InputStream content() {
    return new ByteArrayInputStream(content);
  }

  /** Why it has no content, or empty. */
  public Message refusal() {
    return refusal;
  }
}
