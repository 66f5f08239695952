package dev.ringside.engine.config;

import dev.ringside.engine.language.Message;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a setting takes. Times are nanoseconds, and sizes bytes.
 *
 * @param choices what a form may offer; empty for free text
 * @param reader empty for a text that it does not take
 */
public record Kind<T>(Message wanted, List<String> choices, Function<String, Optional<T>> reader) {
  /** The value of a threshold that is not set. */
  public static final long OFF = -1;

  private static final Pattern AMOUNT = Pattern.compile("(\\d{1,15})\\s*(\\p{L}*)");
  private static final Map<String, Long> NANOS =
      Map.of(
          "ns",
          1L,
          "us",
          1000L,
          "µs",
          1000L,
          "ms",
          1_000_000L,
          "s",
          1_000_000_000L,
          "m",
          60_000_000_000L,
          "h",
          3_600_000_000_000L,
          "d",
          86_400_000_000_000L);
  private static final Map<String, Long> BYTES =
      Map.of("b", 1L, "kib", 1L << 10, "mib", 1L << 20, "gib", 1L << 30);

  static final Kind<String> TEXT =
      new Kind<>(SettingMessage.ONE_VALUE.of(), List.of(), Optional::of);
  static final Kind<List<String>> TEXTS =
      new Kind<>(SettingMessage.ONE_VALUE.of(), List.of(), text -> Optional.of(items(text)));
  static final Kind<Boolean> FLAG =
      new Kind<>(
          SettingMessage.ONE_OF.of("true, false"),
          List.of("true", "false"),
          text ->
              switch (text.toLowerCase(Locale.ROOT)) {
                case "true", "yes", "on" -> Optional.of(true);
                case "false", "no", "off" -> Optional.of(false);
                default -> Optional.empty();
              });
  static final Kind<Long> COUNT =
      new Kind<>(
          SettingMessage.WHOLE_NUMBER.of(),
          List.of(),
          text ->
              Optional.of(text.replace("_", ""))
                  .filter(digits -> digits.matches("\\d{1,10}"))
                  .map(Long::valueOf)
                  .filter(count -> count <= Integer.MAX_VALUE));
  public static final Kind<Long> TIME =
      new Kind<>(SettingMessage.A_TIME.of(), List.of(), text -> amount(text, NANOS));
  static final Kind<Long> TIMEOUT =
      TIME.where(nanos -> nanos >= 1_000_000, SettingMessage.A_TIMEOUT.of());
  static final Kind<Long> SIZE =
      new Kind<>(SettingMessage.A_SIZE.of(), List.of(), text -> amount(text, BYTES));

  /** A class may be given with its package. */
  static Kind<String> oneOf(String... words) {
    return new Kind<>(
        SettingMessage.ONE_OF.of(String.join(", ", words)),
        List.of(words),
        text ->
            among(text.replaceFirst("^org\\.apache\\.cassandra\\.[a-z.]+", ""), List.of(words)));
  }

  static Kind<List<String>> someOf(List<String> words) {
    return new Kind<>(
        SettingMessage.SOME_OF.of(String.join(", ", words)),
        List.of(),
        text ->
            Optional.of(items(text).stream().flatMap(item -> among(item, words).stream()).toList())
                .filter(known -> known.size() == items(text).size()));
  }

  /** Takes no text, and -1, as {@link #OFF}. */
  static Kind<Long> orOff(Kind<Long> kind) {
    return new Kind<>(
        kind.wanted,
        List.of(),
        text -> text.isEmpty() || text.equals("-1") ? Optional.of(OFF) : kind.reader.apply(text));
  }

  Kind<T> where(Predicate<T> test, Message narrower) {
    return new Kind<>(narrower, choices, text -> reader.apply(text).filter(test));
  }

  private static Optional<String> among(String word, List<String> words) {
    return words.stream().filter(word::equalsIgnoreCase).findFirst();
  }

  private static List<String> items(String text) {
    return Stream.of(text.replaceAll("[\\[\\]'\"]", "").split(",", -1))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .toList();
  }

  private static Optional<Long> amount(String text, Map<String, Long> units) {
    Matcher amount = AMOUNT.matcher(text);
    Long unit = amount.matches() ? units.get(amount.group(2).toLowerCase(Locale.ROOT)) : null;
    return unit == null || Long.parseLong(amount.group(1)) > Long.MAX_VALUE / 4 / unit
        ? Optional.empty()
        : Optional.of(Long.parseLong(amount.group(1)) * unit);
  }
}
