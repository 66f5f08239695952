package dev.ringside.app.course;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.generate.Blanks;
import dev.ringside.app.generate.Draw;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.engine.cql.text.ScriptSplitter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A block of CQL in a lesson.
 *
 * @param shown its text without the claims
 */
public record LessonScript(String shown, List<Entry> entries) {
  static final LessonScript EMPTY = new LessonScript("", List.of());

  private static final int MOST_REPEATS = 100_000;
  private static final Pattern CLAIM = Pattern.compile("(?m)^[ \\t]*-->(.*)\\n?");
  private static final Pattern REPEAT = Pattern.compile("(?im)^--\\s*repeat\\s+(\\d+)\\s*$");

  /**
   * A statement, and what the lesson says will come of it.
   *
   * @param repeats 0 for a statement that is run once, as it is written
   */
  public record Entry(String statement, int line, int repeats, Claims claims) {
    public boolean isAnsweredBy(Execution execution) {
      return statement.equals(execution.statement())
          || (ScriptRunner.isAwait(statement) && execution instanceof Execution.Answered);
    }

    /** With the values of its patterns. Throws a {@link CqlException} if one is bad. */
    Stream<String> repeated() {
      Blanks blanks = Blanks.of(statement);
      Draw draw = new Draw(statement.hashCode());
      return IntStream.rangeClosed(1, repeats).mapToObj(count -> blanks.cql(draw.begin(count)));
    }
  }

  static LessonScript read(String text, int firstLine) throws LessonFault {
    List<ScriptSplitter.Piece> pieces = ScriptSplitter.split(text);
    List<Entry> entries = new ArrayList<>();
    for (int i = 0; i < pieces.size(); i++) {
      ScriptSplitter.Piece piece = pieces.get(i);
      int line = firstLine + piece.line() - 1;
      String above = text.substring(i == 0 ? 0 : pieces.get(i - 1).end(), piece.start());
      String below =
          text.substring(
              piece.end(), i + 1 < pieces.size() ? pieces.get(i + 1).start() : text.length());
      List<String> claims =
          CLAIM.matcher(below).results().map(claim -> claim.group(1).strip()).toList();
      entries.add(new Entry(piece.text(), line, repeats(above, line), new Claims(claims)));
    }
    return new LessonScript(CLAIM.matcher(text).replaceAll("").strip(), List.copyOf(entries));
  }

  LessonScript followedBy(LessonScript next) {
    return new LessonScript(
        (shown + "\n" + next.shown).strip(),
        Stream.concat(entries.stream(), next.entries.stream()).toList());
  }

  private static int repeats(String above, int line) throws LessonFault {
    Matcher repeat = REPEAT.matcher(above);
    if (!repeat.find()) {
      return 0;
    }
    if (repeat.group(1).length() > 6 || Integer.parseInt(repeat.group(1)) > MOST_REPEATS) {
      throw new LessonFault(line, CourseMessage.TOO_MANY_REPEATS.of(MOST_REPEATS));
    }
    return Integer.parseInt(repeat.group(1));
  }
}
