package dev.ringside.app.generate;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.types.Uuids;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the patterns of one statement, each the text between a dollar's braces. */
final class Patterns {
  private static final Pattern NAMING = Pattern.compile("(?s)\\s*([A-Za-z_]\\w*)\\s*=\\s*([^=]*)");
  private static final Pattern SKEWED =
      Pattern.compile("(?is)\\s*(zipf|normal)\\s*(?:\\(([^)]*)\\)\\s*|\\s)(.*)");
  private static final Pattern WRITTEN = Pattern.compile("(?is)\\s*(recent|oldest)\\s+([^|]*)");
  private static final Pattern RANGE = Pattern.compile("([-+\\d.]+?)\\s*\\.\\.\\s*([-+\\d.]+)");
  private static final Pattern TEXT = Pattern.compile("(\\w+)(?:\\s+(en|zh|ko))?");
  private static final int MOST_DIGITS = 30;
  private static final long MOST_VALUES = 1_000_000_000_000_000_000L;

  private final Map<String, Generator> names = new HashMap<>();
  private final Map<String, Vocabulary> vocabularies = new HashMap<>();
  private final Map<String, Integer> seen = new HashMap<>();
  private final String language;
  private final @Nullable SourceTables tables;

  /** Without tables, no pattern can pick from one. */
  Patterns(String language, @Nullable SourceTables tables) {
    this.language = language;
    this.tables = tables;
  }

  Vocabulary vocabulary(String wanted) {
    return vocabularies.computeIfAbsent(wanted, Vocabulary::new);
  }

  /** A number that the same pattern has in any statement, unless it stands there once more. */
  long streamOf(String pattern) {
    Matcher naming = NAMING.matcher(pattern);
    String bare = (naming.matches() ? naming.group(2) : pattern).replaceAll("\\s", "");
    return Factor.Choice.numberOf(bare + "#" + seen.merge(bare, 1, Integer::sum));
  }

  /** Throws a {@link CqlException} that has no position. */
  Generator read(String pattern, boolean inString) {
    Matcher naming = NAMING.matcher(pattern);
    if (!naming.matches()) {
      return unnamed(pattern, inString);
    }
    String name = naming.group(1).toLowerCase(Locale.ROOT);
    Generator named = new Generator.Named(name, unnamed(naming.group(2), inString));
    if (names.putIfAbsent(name, named) != null) {
      throw CqlException.invalid(GenerateMessage.NAMED_TWICE.of(name));
    }
    return named;
  }

  private Generator unnamed(String pattern, boolean inString) {
    Matcher written = WRITTEN.matcher(pattern);
    if (written.matches()) {
      if (tables == null) {
        throw CqlException.invalid(GenerateMessage.ONLY_IN_WORKLOADS.of());
      }
      return tables.written(written.group(2), written.group(1).equalsIgnoreCase("oldest"));
    }
    Matcher skewed = SKEWED.matcher(pattern);
    if (skewed.matches()) {
      Skew skew =
          skewed.group(1).equalsIgnoreCase("normal")
              ? new Skew.Normal()
              : new Skew.Zipf(exponent(skewed.group(2)));
      return picking(skewed.group(3), skew, inString)
          .orElseThrow(() -> CqlException.invalid(GenerateMessage.CANNOT_SKEW.of(skewed.group(1))));
    }
    return picking(pattern, new Skew.Even(), inString)
        .orElseGet(() -> word(pattern.strip().toLowerCase(Locale.ROOT)));
  }

  private static double exponent(@Nullable String given) {
    String text = requireNonNullElse(given, "1").strip();
    double exponent = text.matches("\\d{1,2}(\\.\\d{1,6})?") ? Double.parseDouble(text) : 0;
    if (exponent <= 0 || exponent > 10) {
      throw CqlException.invalid(GenerateMessage.BAD_EXPONENT.of(text));
    }
    return exponent;
  }

  private Optional<Generator> picking(String pattern, Skew skew, boolean inString) {
    if (pattern.contains("|")) {
      List<Object> choices =
          Stream.of(pattern.split("\\|", -1))
              .<Object>map(choice -> new Values.Choice(choice, inString))
              .toList();
      return Optional.of(
          new Generator.Pick(
              choices.size(),
              i -> choices.get((int) i),
              skew,
              choices,
              Factor.Choice.of(choices, List.of(pattern.split("\\|", -1)), skew)));
    } else if (pattern.contains("..")) {
      return Optional.of(range(pattern.strip(), skew));
    } else if (!pattern.contains(".")) {
      return Optional.empty();
    } else if (tables == null) {
      throw CqlException.invalid(GenerateMessage.NO_TABLES_HERE.of());
    }
    return Optional.of(tables.column(pattern, skew));
  }

  private static Generator range(String pattern, Skew skew) {
    Matcher ends = RANGE.matcher(pattern);
    try {
      if (pattern.length() <= 2 * MOST_DIGITS && ends.matches()) {
        return ends.group(1).matches("\\d{4}-.*")
            ? days(LocalDate.parse(ends.group(1)), LocalDate.parse(ends.group(2)), skew)
            : numbers(new BigDecimal(ends.group(1)), new BigDecimal(ends.group(2)), skew);
      }
    } catch (ArithmeticException | DateTimeException | NumberFormatException _) {
      // The message below says what a range needs.
    }
    throw CqlException.invalid(GenerateMessage.BAD_RANGE.of(pattern));
  }

  private static Generator days(LocalDate first, LocalDate last, Skew skew) {
    return steps(first.toEpochDay(), last.toEpochDay(), LocalDate::ofEpochDay, skew);
  }

  /** In steps of the last digit that either end has. */
  private static Generator numbers(BigDecimal low, BigDecimal high, Skew skew) {
    int scale = Math.max(low.scale(), high.scale());
    return steps(
        low.movePointRight(scale).longValueExact(),
        high.movePointRight(scale).longValueExact(),
        step -> scale == 0 ? (Object) step : BigDecimal.valueOf(step, scale),
        skew);
  }

  private static Generator steps(long first, long last, LongFunction<Object> value, Skew skew) {
    long steps = Math.subtractExact(last, first);
    if (steps < 0 || steps > MOST_VALUES) {
      throw new ArithmeticException();
    }
    return new Generator.Pick(
        steps + 1,
        i -> value.apply(first + i),
        skew,
        List.of(value.apply(first), value.apply(last)),
        Factor.Choice.ofRange(first, steps + 1, skew));
  }

  private Generator word(String word) {
    Generator named = names.get(word);
    if (named != null) {
      return named;
    }
    Matcher text = TEXT.matcher(word);
    Optional<Vocabulary.Kind> kind =
        Stream.of(Vocabulary.Kind.values())
            .filter(each -> text.matches() && each.word().equals(text.group(1)))
            .findFirst();
    if (kind.isPresent()) {
      Vocabulary.Phrase phrase =
          vocabulary(requireNonNullElse(text.group(2), language)).of(kind.get());
      return new Generator.Pick(
          phrase.size(),
          phrase.text()::apply,
          new Skew.Even(),
          List.of(phrase.text().apply(0)),
          Factor.Choice.ofRange(0, phrase.size(), new Skew.Even()).within(word));
    }
    return switch (word) {
      case "i" -> Generator.Count.OF_STATEMENTS;
      case "uuid" -> draw -> Uuids.random(draw.random());
      case "now" -> new Generator.Timed(Draw::moment, Factor.Fresh.TIMED);
      case "today" -> new Generator.Timed(Draw::today, Factor.Period.DAY);
      case "month" ->
          new Generator.Timed(draw -> YearMonth.from(draw.today()), Factor.Period.MONTH);
      case "any" -> draw -> new Values.Any(draw.random().nextLong(), draw.moment().millis());
      case "price" -> range("0.99..499.99", new Skew.Even());
      default ->
          throw CqlException.invalid(
              GenerateMessage.UNKNOWN_PATTERN.of(
                  "${" + word + "}",
                  Stream.concat(
                          Stream.of("i", "uuid", "now", "today", "month", "price", "any"),
                          Stream.of(Vocabulary.Kind.values()).map(Vocabulary.Kind::word))
                      .collect(joining(", "))));
    };
  }
}
