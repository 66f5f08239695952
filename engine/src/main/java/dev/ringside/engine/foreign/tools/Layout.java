package dev.ringside.engine.foreign.tools;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import java.io.IOException;

/**
 * Puts each entry of objects, or of arrays, on a line of its own until it is told to run them on.
 */
final class Layout implements DefaultPrettyPrinter.Indenter {
  private static final String LINE = "\n" + " ".repeat(32);

  boolean runsOn;

  @Override
  public void writeIndentation(JsonGenerator json, int level) throws IOException {
    json.writeRaw(LINE, runsOn ? 1 : 0, runsOn ? 1 : 1 + 2 * level);
  }

  @Override
  public boolean isInline() {
    return false;
  }
}
