package dev.ringside.app.values;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/** Reads one scalar from a file's text. Every refusal is an Invalid error. */
final class ScalarReader {
  private static final Set<String> TRUE = Set.of("true", "t", "yes", "y", "1");
  private static final Set<String> FALSE = Set.of("false", "f", "no", "n", "0");
  private static final Pattern ZERO_FRACTION = Pattern.compile("\\.0{1,2}$");

  private static final Pattern ANY_ZERO_FRACTION = Pattern.compile("\\.0+$");

  private final Spelling spelling;
  private final NumberSpellings numbers;
  private final DateSpellings dates;

  ScalarReader(Spelling spelling, Habits habits) {
    this.spelling = spelling;
    this.numbers = new NumberSpellings(spelling, habits);
    this.dates = new DateSpellings(spelling, habits);
  }

  /**
   * A number that is {@code plain} has a decimal point and no grouping, whatever the file's habits.
   */
  byte[] read(NativeType type, String written, boolean plain) {
    if (type.isText()) {
      return type.parse(written);
    }
    // Full-width digits and no-break spaces become plain. A duration's micro sign must stay.
    String text =
        (type == NativeType.DURATION
                ? written
                : Normalizer.normalize(written, Normalizer.Form.NFKC))
            .strip();
    if (text.startsWith("blob_as_" + type.cql() + "(") && text.endsWith(")")) {
      byte[] value =
          NativeType.BLOB.parse(text.substring(text.indexOf('(') + 1, text.length() - 1));
      type.validate(value);
      return value;
    }
    if (text.isEmpty() && type != NativeType.BLOB) {
      throw mismatch(type, text, SpellingMessage.IS_EMPTY.of());
    }
    try {
      return switch (type) {
        case TINYINT, SMALLINT, INT, BIGINT, COUNTER, VARINT -> parsed(type, whole(text, plain));
        case FLOAT, DOUBLE, DECIMAL -> fractional(type, plain ? text : numbers.plain(text, false));
        case BOOLEAN -> Numbers.ofBoolean(truth(text));
        case TIMESTAMP -> Bytes.ofLong(dates.timestamp(text));
        case DATE -> type.parse(dates.date(text).toString());
        case TIME -> Bytes.ofLong(dates.time(text).toNanoOfDay());
        default -> parsed(type, text);
      };
    } catch (DateTimeException | ArithmeticException | NumberFormatException e) {
      throw mismatch(
          type,
          text,
          type == NativeType.TIME
              ? SpellingMessage.WRITE_TIME.of()
              : SpellingMessage.WRITE_DATE.of());
    }
  }

  /** Unlike the engine's own refusal, this one says how to write the value. */
  private static byte[] parsed(NativeType type, String text) {
    try {
      return type.parse(text);
    } catch (CqlException refusal) {
      throw mismatch(
          type,
          text,
          switch (type) {
            case TINYINT -> SpellingMessage.WRITE_RANGE.of(Byte.MIN_VALUE, Byte.MAX_VALUE);
            case SMALLINT -> SpellingMessage.WRITE_RANGE.of(Short.MIN_VALUE, Short.MAX_VALUE);
            case INT -> SpellingMessage.WRITE_RANGE.of(Integer.MIN_VALUE, Integer.MAX_VALUE);
            case BIGINT, COUNTER -> SpellingMessage.WRITE_RANGE.of(Long.MIN_VALUE, Long.MAX_VALUE);
            case VARINT -> SpellingMessage.WRITE_VARINT.of();
            case BLOB -> SpellingMessage.WRITE_BLOB.of();
            case UUID -> SpellingMessage.WRITE_UUID.of();
            case TIMEUUID -> SpellingMessage.WRITE_TIMEUUID.of();
            case INET -> SpellingMessage.WRITE_ADDRESS.of();
            case DURATION -> SpellingMessage.WRITE_DURATION.of();
            default -> throw refusal;
          });
    }
  }

  private String whole(String text, boolean plain) {
    if (text.chars().allMatch(c -> c >= '0' && c <= '9')) {
      return text;
    }
    // Programs that hold all numbers as doubles write 12.0.
    return plain
        ? ANY_ZERO_FRACTION.matcher(text).replaceFirst("")
        : ZERO_FRACTION.matcher(numbers.plain(text, true)).replaceFirst("");
  }

  private static byte[] fractional(NativeType type, String text) {
    if (!NumberSpellings.isPlain(text)) {
      return type.parse(
          switch (text.toLowerCase(Locale.ROOT)) {
            case "nan" -> "NaN";
            case "inf", "infinity", "+inf", "+infinity" -> "Infinity";
            case "-inf", "-infinity" -> "-Infinity";
            default -> throw mismatch(type, text, SpellingMessage.WRITE_NUMBER.of());
          });
    }
    byte[] value = type.parse(text);
    if ((type == NativeType.FLOAT && Float.isInfinite(Numbers.toFloat(value)))
        || (type == NativeType.DOUBLE && Double.isInfinite(Numbers.toDouble(value)))) {
      throw mismatch(type, text, SpellingMessage.TOO_LARGE.of());
    }
    return value;
  }

  private boolean truth(String text) {
    String word = text.toLowerCase(Locale.ROOT);
    if (text.equalsIgnoreCase(spelling.trueWord()) || text.equalsIgnoreCase(spelling.falseWord())) {
      return text.equalsIgnoreCase(spelling.trueWord());
    } else if (TRUE.contains(word) || FALSE.contains(word)) {
      return TRUE.contains(word);
    }
    throw mismatch(NativeType.BOOLEAN, text, SpellingMessage.WRITE_BOOLEAN.of());
  }

  static CqlException mismatch(CqlType type, String text, Message advice) {
    String shown = text.length() > 60 ? text.substring(0, 60) + "..." : text;
    return CqlException.invalid(SpellingMessage.MISMATCH.of(shown, type.cql(), advice));
  }
}
