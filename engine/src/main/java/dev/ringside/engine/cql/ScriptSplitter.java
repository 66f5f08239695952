package dev.ringside.engine.cql;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Cuts a script at the semicolons that end statements. It does not parse, so a shell's own commands
 * and mistakes come out as pieces too.
 */
public final class ScriptSplitter {
  /**
   * A statement, from its first token to its semicolon, or to its last token if it has none.
   *
   * @param end exclusive
   * @param line of its start, from 1
   * @param complete false if the script ends before its semicolon; only the last piece can be
   */
  public record Piece(String text, int start, int end, int line, boolean complete) {}

  /** The shell's own commands, which end with their line if they have no semicolon. */
  static final List<String> LINE_COMMANDS =
      List.of("CONSISTENCY", "SERIAL", "COORDINATOR", "PAGING", "EXIT", "QUIT");

  private final String script;
  private final List<Piece> pieces = new ArrayList<>();
  private int line = 1;
  private int linesCountedTo;

  private ScriptSplitter(String script) {
    this.script = script;
  }

  /** Comments between statements, and semicolons with nothing before them, make no piece. */
  public static List<Piece> split(String script) {
    return new ScriptSplitter(script).pieces();
  }

  /** Whether a shell should read another line before it runs this input. */
  public static boolean isIncomplete(String input) {
    List<Piece> pieces = split(input);
    return !pieces.isEmpty() && !pieces.getLast().complete();
  }

  private List<Piece> pieces() {
    Lexer lexer = Lexer.ofScript(script);
    int start = -1;
    int end = 0;
    boolean inBatch = false;
    int lineEnd = -1;
    for (Lexer.Kind kind = lexer.next(); kind != Lexer.Kind.END; kind = lexer.next()) {
      if (start >= 0 && lineEnd >= 0 && lexer.start() > lineEnd) {
        add(start, end, true);
        start = -1;
        lexer = new Lexer(script, lexer.start());
        continue;
      }
      if ((kind == Lexer.Kind.COMMENT && !lexer.isOpen()) || (start < 0 && lexer.is(";"))) {
        continue;
      }
      if (start < 0) {
        start = lexer.start();
        inBatch = lexer.is("BEGIN");
        lineEnd = LINE_COMMANDS.stream().anyMatch(lexer::is) ? endOfLine(start) : -1;
      }
      inBatch &= !lexer.is("APPLY");
      end = lexer.end();
      if (!inBatch && lexer.is(";")) {
        add(start, end, true);
        start = -1;
      }
    }
    if (start >= 0) {
      add(start, end, lineEnd >= 0);
    }
    return List.copyOf(pieces);
  }

  private int endOfLine(int from) {
    return IntStream.range(from, script.length())
        .filter(at -> script.charAt(at) == '\n' || script.charAt(at) == '\r')
        .findFirst()
        .orElse(-1);
  }

  private void add(int start, int end, boolean complete) {
    for (; linesCountedTo < start; linesCountedTo++) {
      line += script.charAt(linesCountedTo) == '\n' ? 1 : 0;
    }
    pieces.add(new Piece(script.substring(start, end), start, end, line, complete));
  }
}
