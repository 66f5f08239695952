package dev.ringside.app.script;

import dev.ringside.engine.language.Message;
import dev.ringside.engine.language.Translator;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Gathers what a command prints, for a face that shows it afterwards. */
final class Transcript implements Face {
  private static final int MOST_CHARS = 1 << 20;

  private final StringBuilder text = new StringBuilder();
  private final Consumer<Message> progress;
  private final Translator words;
  private final Predicate<Message> consent;
  private boolean cut;
  private final PrintWriter out =
      new PrintWriter(
          new Writer() {
            @Override
            public void write(char[] chars, int offset, int length) {
              cut |= text.length() + length > MOST_CHARS;
              text.append(chars, offset, cut ? 0 : length);
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
          });

  Transcript(Translator words, Consumer<Message> progress, Predicate<Message> consent) {
    this.consent = consent;
    this.words = words;
    this.progress = progress;
  }

  /** All that was printed, and then this line. */
  Message endingWith(Message last) {
    String printed =
        (text + (cut ? "\n" + words.say(ScriptMessage.REST_NOT_SHOWN.of()) + "\n" : ""))
            .replaceFirst("^\\R+", "");
    if (last.isEmpty()) {
      return Message.verbatim(printed.stripTrailing());
    }
    return printed.isEmpty() ? last : ScriptMessage.AFTER_OUTPUT.of(printed, last);
  }

  @Override
  public PrintWriter out() {
    return out;
  }

  @Override
  public void tell(Message message) {
    out.println(words.say(message));
  }

  @Override
  public void progress(Message line) {
    progress.accept(line);
  }

  @Override
  public boolean agrees(Message question) {
    return consent.test(question);
  }
}
