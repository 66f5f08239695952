package dev.ringside.app.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.course.Explanations;
import dev.ringside.app.print.Ink;
import dev.ringside.app.print.OutputFormat;
import dev.ringside.app.script.Face;
import dev.ringside.app.text.VisibleText;
import dev.ringside.engine.cql.text.ScriptSplitter;
import dev.ringside.engine.language.Message;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** The shell's side of a running script: standard streams and, at a prompt, the terminal. */
public final class ShellFace implements Face {
  private final Streams streams;
  private final OutputFormat format;
  private final boolean colour;
  private final Reader input;
  private final Explanations explanations;
  private @Nullable Prompt prompt;
  private int progressWidth;
  private Message lastError = Message.NONE;
  private boolean hasOfferedEnglish;
  private boolean allowsGeneratedWrites;

  public ShellFace(
      Streams streams, OutputFormat format, boolean colour, Explanations explanations) {
    this.explanations = explanations;
    this.streams = streams;
    this.format = format;
    this.colour = colour;
    this.input = new InputStreamReader(streams.in(), UTF_8.newDecoder());
  }

  /** Nothing is asked before generated rows go to a real cluster. */
  public void allowGeneratedWrites() {
    allowsGeneratedWrites = true;
  }

  void attach(Prompt terminal) {
    prompt = terminal;
  }

  @Override
  public PrintWriter out() {
    return streams.out();
  }

  @Override
  public void tell(Message message) {
    endProgress();
    streams.tell(message);
  }

  @Override
  public void complain(Message message) {
    lastError = message;
    endProgress();
    streams.out().flush();
    streams
        .err()
        .println(
            (colour ? Ink.RED : Ink.PLAIN).paint(VisibleText.lines(streams.words().say(message))));
  }

  /** Once, after the first error that was translated. */
  void offerEnglish() {
    if (!hasOfferedEnglish && !streams.words().say(lastError).equals(lastError.english())) {
      hasOfferedEnglish = true;
      tell(ShellMessage.HOW_TO_SEE_ENGLISH.of());
    }
  }

  void showLastErrorInEnglish() {
    tell(
        lastError.isEmpty()
            ? ShellMessage.NO_ERROR_YET.of()
            : Message.verbatim(lastError.english()));
  }

  /** Only where someone watches: a log would fill with it. */
  @Override
  public void progress(Message message) {
    if (streams.errIsTerminal().getAsBoolean()) {
      String line = streams.words().say(message);
      streams.err().print("\r" + line + " ".repeat(Math.max(0, progressWidth - line.length())));
      streams.err().flush();
      progressWidth = Math.max(progressWidth, line.length());
    }
  }

  private void endProgress() {
    if (progressWidth > 0) {
      streams.err().print("\r" + " ".repeat(progressWidth + 2) + "\r");
      progressWidth = 0;
    }
  }

  @Override
  public OutputFormat format() {
    return format;
  }

  @Override
  public boolean outIsTerminal() {
    return streams.outIsTerminal().getAsBoolean();
  }

  @Override
  public boolean hasColour() {
    return colour;
  }

  @Override
  public boolean wantsMore() {
    return prompt == null || prompt.wantsMore(streams.words().say(ShellMessage.MORE.of()));
  }

  @Override
  public Reader input() {
    if (prompt == null) {
      return input;
    }
    tell(ShellMessage.HOW_TO_END_ROWS.of());
    return new StringReader(prompt.rows());
  }

  @Override
  public String password() {
    return prompt == null
        ? Face.super.password()
        : prompt.password(streams.words().say(ShellMessage.PASSWORD.of()));
  }

  @Override
  public boolean agrees(Message question) {
    return allowsGeneratedWrites
        || (prompt == null
            ? Face.super.agrees(question)
            : prompt.agrees(streams.words().say(question)));
  }

  @Override
  public void clear() {
    if (prompt != null) {
      prompt.clear();
    }
  }

  @Override
  public List<String> history() {
    return prompt == null ? List.of() : prompt.history();
  }

  @Override
  public void explain(Execution.Failed failed) {
    if (!ScriptSplitter.isCommand(failed.statement())) {
      try {
        explanations.of(failed).forEach(this::tell);
      } catch (CompletionException ringUnknown) {
        // A real cluster whose ring cannot be read gets the error alone.
      }
    }
  }
}
