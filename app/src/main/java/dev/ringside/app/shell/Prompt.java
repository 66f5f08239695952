package dev.ringside.app.shell;

import dev.ringside.engine.cql.ScriptSplitter;
import java.io.IOException;
import java.nio.file.Path;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** The terminal: editing over several lines, with history. */
final class Prompt implements AutoCloseable {
  private final Terminal terminal;
  private final LineReader statements;
  private final LineReader answers;

  Prompt(Path history) throws IOException {
    terminal = TerminalBuilder.builder().system(true).provider("ffm").dumb(true).build();
    statements =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser(new WholeStatements())
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .variable(LineReader.DISABLE_COMPLETION, true)
            .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P ... ")
            .variable(LineReader.HISTORY_FILE, history)
            .variable(LineReader.HISTORY_IGNORE, "*password*:*PASSWORD*:*Password*")
            .build();
    answers =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .option(LineReader.Option.ERASE_LINE_ON_FINISH, true)
            .build();
  }

  /** Whole statements, or null at the end of the input. */
  @Nullable String read(@Nullable String keyspace) {
    try {
      return statements.readLine(keyspace == null ? "cqlsh> " : "cqlsh:" + keyspace + "> ");
    } catch (UserInterruptException _) {
      return "";
    } catch (EndOfFileException _) {
      return null;
    }
  }

  boolean wantsMore() {
    try {
      return answers.readLine("---MORE--- (Enter goes on, q stops) ").isBlank();
    } catch (UserInterruptException | EndOfFileException _) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }

  /** Makes Enter start a new line while a statement is unfinished. */
  private static final class WholeStatements implements Parser {
    private final Parser words = new DefaultParser().escapeChars(null).quoteChars(new char[0]);

    @Override
    public ParsedLine parse(String text, int cursor, ParseContext context) {
      if (context == ParseContext.ACCEPT_LINE && ScriptSplitter.isIncomplete(text + "\n")) {
        throw new EOFError(-1, -1, "unfinished statement");
      }
      return words.parse(text, cursor, context);
    }

    @Override
    public boolean isEscapeChar(char character) {
      return false;
    }
  }
}
