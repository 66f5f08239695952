package dev.ringside.engine.cql.text;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.cql.parse.Lexer;
import dev.ringside.engine.cql.tree.SyntaxMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

  /** The first words of the shell's own commands, which no cluster is sent. */
  public static final List<String> COMMANDS =
      List.of(
          "ASYNC",
          "AWAIT",
          "CAPTURE",
          "CLEAR",
          "CLS",
          "CONSISTENCY",
          "COORDINATOR",
          "COPY",
          "ELAPSED",
          "EXIT",
          "EXPAND",
          "FILL",
          "HELP",
          "HISTORY",
          "LOGIN",
          "LOGOUT",
          "PAGING",
          "QUIT",
          "RUN",
          "SAVE",
          "SERIAL",
          "SHOW",
          "SIMULATE",
          "SOURCE",
          "TRACING");

  /** As in cqlsh, these end with their line if they have no semicolon. */
  static final List<String> LINE_COMMANDS =
      Stream.concat(
              COMMANDS.stream()
                  .filter(
                      word -> !List.of("ASYNC", "COPY", "FILL", "RUN", "SIMULATE").contains(word)),
              Stream.of("DESC", "DESCRIBE"))
          .toList();

  private static final String SHORT_HELP = "?";
  private static final Pattern END_OF_DATA =
      Pattern.compile("(?<=[\r\n])\\\\\\.(?=[ \\t]*(?:[\r\n]|\\z))");

  /** A token of a command. A string or a quoted name is given without its quotes. */
  public record Word(String text, char quote) {
    /** Whether it is this keyword or symbol, in any case. */
    public boolean is(String word) {
      return quote == 0 && text.equalsIgnoreCase(word);
    }
  }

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

  /** Whether the piece is one of the shell's own commands. */
  public static boolean isCommand(String piece) {
    Lexer lexer = Lexer.ofScript(piece);
    lexer.next();
    return lexer.is(SHORT_HELP)
        || COMMANDS.stream().anyMatch(lexer::is)
        || beginsWorkload(piece, lexer);
  }

  /** The lexer is at a statement's first word, and stays there. */
  private static boolean beginsWorkload(String script, Lexer lexer) {
    if (!lexer.is("BEGIN")) {
      return false;
    }
    Lexer ahead = new Lexer(script, lexer.end());
    while (ahead.next() == Lexer.Kind.COMMENT) {
      // Only the next word tells.
    }
    return ahead.is("WORKLOAD");
  }

  /** What follows a piece's first word, from the next token that is no comment. */
  public static String afterFirstWord(String piece) {
    Lexer lexer = Lexer.ofScript(piece);
    lexer.next();
    Lexer.Kind kind = lexer.next();
    while (kind == Lexer.Kind.COMMENT) {
      kind = lexer.next();
    }
    return kind == Lexer.Kind.END ? "" : piece.substring(lexer.start());
  }

  /** A command's tokens, up to its semicolon. */
  public static List<Word> words(String command) {
    List<Word> words = new ArrayList<>();
    Lexer lexer = Lexer.ofScript(command);
    for (Lexer.Kind kind = lexer.next();
        kind != Lexer.Kind.END && !lexer.is(";");
        kind = lexer.next()) {
      String token = lexer.token();
      if (lexer.isOpen()) {
        throw CqlException.syntax(SyntaxMessage.NOT_CLOSED.of());
      } else if (kind == Lexer.Kind.STRING && token.startsWith("$$")) {
        words.add(new Word(token.substring(2, token.length() - 2), '\''));
      } else if (kind == Lexer.Kind.STRING || kind == Lexer.Kind.QUOTED_NAME) {
        String quote = token.substring(0, 1);
        words.add(
            new Word(
                token.substring(1, token.length() - 1).replace(quote + quote, quote),
                token.charAt(0)));
      } else if (kind != Lexer.Kind.COMMENT) {
        words.add(new Word(token, '\0'));
      }
    }
    return words;
  }

  /**
   * COPY FROM STDIN is followed by its rows, up to a line that holds only a backslash and a point,
   * and they are part of its piece. This is the offset after its semicolon, or -1 for any other
   * piece.
   */
  public static int endBeforeData(String piece) {
    Lexer lexer = Lexer.ofScript(piece);
    lexer.next();
    boolean readsInput = false;
    if (lexer.is("COPY")) {
      for (boolean afterFrom = false;
          lexer.next() != Lexer.Kind.END && !lexer.is(";");
          afterFrom = lexer.is("FROM")) {
        readsInput |= afterFrom && lexer.is("STDIN");
      }
    }
    return readsInput && lexer.is(";") ? lexer.end() : -1;
  }

  private List<Piece> pieces() {
    Lexer lexer = Lexer.ofScript(script);
    int start = -1;
    int end = 0;
    boolean inBatch = false;
    boolean inWorkload = false;
    boolean afterEnd = false;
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
        inWorkload = beginsWorkload(script, lexer);
        inBatch = lexer.is("BEGIN") && !inWorkload;
        lineEnd =
            lexer.is(SHORT_HELP) || LINE_COMMANDS.stream().anyMatch(lexer::is)
                ? endOfLine(start)
                : -1;
      }
      inBatch &= !lexer.is("APPLY");
      end = lexer.end();
      inWorkload &= !(afterEnd && lexer.is("WORKLOAD"));
      afterEnd = lexer.is("END");
      if (!inBatch && !inWorkload && lexer.is(";")) {
        if (script.regionMatches(true, start, "COPY", 0, 4)
            && endBeforeData(script.substring(start, end)) >= 0) {
          Matcher marker = END_OF_DATA.matcher(script);
          end = marker.find(end) ? marker.end() : script.length();
          lexer = new Lexer(script, end);
        }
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
