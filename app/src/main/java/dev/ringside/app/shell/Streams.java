package dev.ringside.app.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.app.text.Language;
import dev.ringside.app.text.VisibleText;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.language.Translator;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.function.BooleanSupplier;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/**
 * A command's input, results and messages. Asking whether one is a terminal is slow, so it is asked
 * late.
 *
 * @param rawOut where {@code out} goes, for results that are bytes already
 */
public record Streams(
    InputStream in,
    OutputStream rawOut,
    PrintWriter out,
    PrintWriter err,
    BooleanSupplier inIsTerminal,
    BooleanSupplier outIsTerminal,
    BooleanSupplier errIsTerminal,
    Translator words) {
  @SuppressWarnings("SystemConsoleNull") // On Java 25 it is null again without a terminal.
  public static Streams standard() {
    // Files and pipes get UTF-8. A Windows console shows only its own code page.
    Console console = System.console();
    Charset charset = console == null ? UTF_8 : console.charset();
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    return new Streams(
        System.in,
        out,
        new PrintWriter(out, false, charset),
        new PrintWriter(System.err, true, charset),
        () -> isTerminal(SystemStream.Input),
        () -> isTerminal(SystemStream.Output),
        () -> isTerminal(SystemStream.Error),
        Translator.ENGLISH);
  }

  /** Results are the same in every language; messages are in this one. */
  public Streams speaking(Language language) {
    return new Streams(
        in,
        rawOut,
        out,
        err,
        inIsTerminal,
        outIsTerminal,
        errIsTerminal,
        new Translator(language.locale()));
  }

  /** Prints a message, after the results that came before it. */
  public void tell(Message message) {
    out.flush();
    err.println(VisibleText.lines(words.say(message)));
  }

  private static boolean isTerminal(SystemStream stream) {
    try {
      return TerminalProvider.load("ffm").isSystemStream(stream);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
