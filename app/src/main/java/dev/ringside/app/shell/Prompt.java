package dev.ringside.app.shell;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.SessionMessage;
import dev.ringside.engine.assist.Secrets;
import dev.ringside.engine.base.CqlException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.history.DefaultHistory;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;
import org.jspecify.annotations.Nullable;

/** The terminal: editing over several lines, with history, colour and completion. */
final class Prompt implements AutoCloseable {
  private final Terminal terminal;
  private final LineReader statements;
  private final LineReader answers;

  Prompt(@Nullable Path history, Backend backend, boolean colour) throws IOException {
    this(
        TerminalBuilder.builder().system(true).provider("ffm").dumb(true).build(),
        history,
        backend,
        colour);
  }

  Prompt(Terminal terminal, @Nullable Path history, Backend backend, boolean colour) {
    this.terminal = terminal;
    Typing typing = new Typing(backend);
    LineReaderBuilder builder =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser(typing)
            .completer(typing)
            .history(new DiscreetHistory())
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .option(LineReader.Option.CASE_INSENSITIVE, true)
            .option(LineReader.Option.INSERT_TAB, true)
            .variable(LineReader.ERRORS, 0)
            .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P ... ");
    if (colour) {
      builder.highlighter(typing);
    }
    if (history != null) {
      builder.variable(LineReader.HISTORY_FILE, history);
    }
    statements = builder.build();
    answers =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .variable(LineReader.DISABLE_COMPLETION, true)
            .variable(LineReader.DISABLE_HISTORY, true)
            .build();
  }

  /** Whole statements, or null at the end of the input. */
  @Nullable String read(String label) {
    try {
      return statements.readLine(label);
    } catch (UserInterruptException _) {
      return "";
    } catch (EndOfFileException _) {
      return null;
    }
  }

  /** For Ctrl-C while no line is being read. */
  void onInterrupt(Runnable action) {
    terminal.handle(Terminal.Signal.INT, _ -> action.run());
  }

  boolean wantsMore(String question) {
    try {
      answers.setOpt(LineReader.Option.ERASE_LINE_ON_FINISH);
      return answers.readLine(question + " ").isBlank();
    } catch (UserInterruptException | EndOfFileException _) {
      return false;
    } finally {
      answers.unsetOpt(LineReader.Option.ERASE_LINE_ON_FINISH);
    }
  }

  boolean agrees(String question) {
    try {
      return answers.readLine(question + " [y/N] ").strip().matches("(?i)y(es)?");
    } catch (UserInterruptException | EndOfFileException _) {
      return false;
    }
  }

  /** The lines typed after COPY FROM STDIN. */
  String rows() {
    StringBuilder rows = new StringBuilder();
    try {
      for (String line = "";
          !line.equals("\\.") && !line.endsWith("\n\\.") && !line.contains("\n\\.\n"); ) {
        line = answers.readLine("[copy] ");
        rows.append(line).append('\n');
      }
    } catch (UserInterruptException _) {
      throw CqlException.invalid(ShellMessage.IMPORT_CANCELLED.of());
    } catch (EndOfFileException _) {
      // Ctrl-D ends the rows too.
    }
    return rows.toString();
  }

  String password(String question) {
    try {
      return answers.readLine(question + " ", '\0');
    } catch (UserInterruptException | EndOfFileException _) {
      throw CqlException.invalid(SessionMessage.CANCELLED.of());
    }
  }

  void clear() {
    terminal.puts(InfoCmp.Capability.clear_screen);
    terminal.flush();
  }

  List<String> history() {
    List<String> lines = new ArrayList<>();
    statements.getHistory().forEach(entry -> lines.add(entry.line()));
    return lines;
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }

  private static final class DiscreetHistory extends DefaultHistory {
    @Override
    public void add(Instant time, String line) {
      super.add(time, Secrets.hide(line));
    }
  }
}
