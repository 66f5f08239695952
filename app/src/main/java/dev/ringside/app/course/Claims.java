package dev.ringside.app.course;

import dev.ringside.app.backend.Execution;
import dev.ringside.engine.language.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines under a statement that say what comes of it. With none, it must succeed. */
public record Claims(List<String> lines) {
  private static final int MOST_SPELLED = 12;
  private static final Pattern SPELLABLE = Pattern.compile("\\S(.{0,200}\\S)?");

  /** Two runs may well agree on these by chance. */
  private static final Pattern TIMED = Pattern.compile("(?i)\\b(ttl|now|current_?\\w+)\\s*\\(");

  private static final Pattern ERROR = Pattern.compile("(?i)error (\\w+)");
  private static final Pattern SAYS = Pattern.compile("(?i)(never )?says (.+)");
  private static final Pattern COUNT =
      Pattern.compile("(?i)(no|some|\\d{1,9}) rows?(?: with (.+))?");
  private static final Pattern DEED =
      Pattern.compile("(?i)after running (?:(\\d{1,3}) times )?(.+)");

  /**
   * The first claim that does not hold, with what happened instead; empty if all hold.
   *
   * @param tried what the student has run for the task that this checks
   */
  public Optional<Message> brokenBy(Execution execution, List<Execution> tried) {
    Observed seen = Observed.of(execution);
    if (execution instanceof Execution.Failed failed
        && lines.stream().noneMatch(ERROR.asMatchPredicate())) {
      return Optional.of(CourseMessage.FAILED.of(failed.description()));
    }
    List<String> rows = new ArrayList<>();
    for (String line : lines) {
      Matcher deed = DEED.matcher(line);
      if (deed.matches()) {
        if (!wasDone(deed, tried)) {
          return Optional.of(CourseMessage.NEVER_RUN.of(line));
        }
        continue;
      }
      Boolean holds = holds(line, seen);
      if (holds == null) {
        rows.add(line);
      } else if (!holds) {
        return Optional.of(CourseMessage.UNEXPECTED.of(line, seen));
      }
    }
    return rows.isEmpty() || areTheRows(rows, seen)
        ? Optional.empty()
        : Optional.of(CourseMessage.UNEXPECTED.of(rows.toString(), seen));
  }

  /** The most that can be said of how a statement answers, from two runs of it. */
  static Claims fitting(Execution first, Execution second) {
    Observed seen = Observed.of(first);
    List<List<String>> candidates = new ArrayList<>();
    if (first instanceof Execution.Failed) {
      candidates.add(List.of("error " + seen.error()));
    } else if (!seen.columns().isEmpty()
        && !first.statement().regionMatches(true, 0, "NODETOOL", 0, 8)) {
      List<String> rows = seen.rows().stream().map(row -> String.join(" | ", row)).toList();
      if (!rows.isEmpty()
          && rows.size() <= MOST_SPELLED
          && !TIMED.matcher(first.statement()).find()
          && rows.stream()
              .allMatch(row -> SPELLABLE.matcher(row).matches() && holds(row, seen) == null)) {
        candidates.add(rows);
      }
      candidates.add(
          List.of(rows.isEmpty() ? "no rows" : rows.size() == 1 ? "1 row" : rows.size() + " rows"));
      candidates.add(List.of("some rows"));
    }
    return candidates.stream()
        .map(Claims::new)
        .filter(claims ->
            Stream.of(first, second).allMatch(run -> claims.brokenBy(run, List.of()).isEmpty()))
        .findFirst()
        .orElse(new Claims(List.of()));
  }

  /** For a task that is about how something is written, which the rows do not show. */
  private static boolean wasDone(Matcher deed, List<Execution> tried) {
    List<String> parts = List.of(loosely(deed.group(2)).split(" and ", -1));
    return tried.stream()
            .filter(execution -> !(execution instanceof Execution.Failed))
            .map(execution -> loosely(execution.statement() + " " + Observed.of(execution).words()))
            .filter(text -> parts.stream().allMatch(text::contains))
            .count()
        >= (deed.group(1) == null ? 1 : Integer.parseInt(deed.group(1)));
  }

  private static String loosely(String text) {
    return text.toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
  }

  /** Null for a line that spells out a row. */
  private static @Nullable Boolean holds(String line, Observed seen) {
    Matcher error = ERROR.matcher(line);
    Matcher says = SAYS.matcher(line);
    Matcher count = COUNT.matcher(line);
    if (error.matches()) {
      return seen.error().equalsIgnoreCase(error.group(1));
    } else if (says.matches()) {
      return seen.words().contains(says.group(2)) == (says.group(1) == null);
    } else if (!count.matches()) {
      return null;
    }
    List<String[]> tests =
        Stream.ofNullable(count.group(2))
            .flatMap(all -> Stream.of(all.split(" and ", -1)))
            .map(test -> test.split("\\s*=\\s*", 2))
            .toList();
    if (tests.stream().anyMatch(test -> test.length < 2 || !seen.columns().contains(test[0]))) {
      return false;
    }
    long found =
        seen.rows().stream()
            .filter(row ->
                tests.stream()
                    .allMatch(test -> fits(test[1], row.get(seen.columns().indexOf(test[0])))))
            .count();
    return switch (count.group(1).toLowerCase(Locale.ROOT)) {
      case "no" -> found == 0;
      case "some" -> found > 0;
      case String number -> found == Integer.parseInt(number);
    };
  }

  private static boolean areTheRows(List<String> claimed, Observed seen) {
    return claimed.size() == seen.rows().size()
        && IntStream.range(0, claimed.size())
            .allMatch(i -> isTheRow(claimed.get(i), seen.rows().get(i)));
  }

  private static boolean isTheRow(String claimed, List<String> row) {
    String[] values = claimed.split("\\s*\\|\\s*", -1);
    return values.length == row.size()
        && IntStream.range(0, values.length).allMatch(i -> fits(values[i], row.get(i)));
  }

  /** A star at the end stands for any further text, but not for null. */
  private static boolean fits(String claimed, String value) {
    return claimed.endsWith("*")
        ? !value.equals("null") && value.startsWith(claimed.substring(0, claimed.length() - 1))
        : value.equals(claimed);
  }
}
