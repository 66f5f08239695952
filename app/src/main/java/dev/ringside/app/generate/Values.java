package dev.ringside.app.generate;

import dev.ringside.engine.assist.Literals;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Temporals;
import dev.ringside.engine.types.Uuids;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What generators give, as text and as a value of a type: a Long, a BigDecimal, a LocalDate, a
 * YearMonth, a UUID, a String that is plain text, or one of the classes here.
 */
final class Values {
  private Values() {}

  /** One of a pattern's choices, as its author wrote it: CQL, or the inside of a string. */
  static final class Choice {
    private final String source;
    private final boolean inString;
    private final Map<CqlType, Optional<byte[]>> parsed = new HashMap<>();

    Choice(String source, boolean inString) {
      this.source = source;
      this.inString = inString;
    }

    private byte @Nullable [] as(CqlType type) {
      return parsed.computeIfAbsent(type, _ -> Optional.ofNullable(parse(type))).orElse(null);
    }

    /** Text needs no quotes. */
    private byte @Nullable [] parse(CqlType type) {
      String term = source.strip();
      if (inString) {
        return ofText(text(this), type);
      }
      boolean plain =
          type instanceof NativeType
              && !term.startsWith("'")
              && !term.endsWith(")")
              && !term.equalsIgnoreCase("null");
      return plain ? ofText(term, type) : Literals.parse(term, type);
    }
  }

  /** A time in tenths of a microsecond, and what makes a timeuuid of it. */
  record Moment(long ticks, long clockAndNode) {
    long millis() {
      return Math.floorDiv(ticks, 10_000);
    }
  }

  /** Whatever suits the column that it goes into, which only a {@link Slot} knows. */
  record Any(long seed, long millis) {}

  /** A value from a table. */
  static final class Stored {
    private final CqlType type;
    private final byte[] bytes;

    Stored(CqlType type, byte[] bytes) {
      this.type = type;
      this.bytes = bytes;
    }
  }

  static String text(Object value) {
    return switch (value) {
      case Moment moment -> Instant.ofEpochMilli(moment.millis()).toString();
      case BigDecimal number -> number.toPlainString();
      case Choice choice -> choice.inString ? choice.source.replace("''", "'") : choice.source;
      case Any _ -> throw CqlException.invalid(GenerateMessage.ANY_ALONE.of());
      case Stored stored -> stored.type.display(stored.bytes);
      default -> value.toString();
    };
  }

  /** As it stands in CQL, where text stays text. */
  static String cql(Object value, boolean inString) {
    if (value instanceof Choice choice && choice.inString == inString) {
      return choice.source;
    } else if (inString) {
      return text(value).replace("'", "''");
    }
    return switch (value) {
      case Stored stored -> stored.type.literal(stored.bytes);
      case String _, LocalDate _, YearMonth _, Moment _, Choice _ ->
          "'" + cql(text(value), true) + "'";
      default -> text(value);
    };
  }

  /** Throws a {@link CqlException} if the type cannot hold it. */
  static byte @Nullable [] bytes(Object value, CqlType type) {
    return switch (value) {
      case Choice choice -> choice.as(type);
      case Stored stored when stored.type.freeze().equals(type.freeze()) -> stored.bytes;
      case Long number when type == NativeType.BIGINT || type == NativeType.COUNTER ->
          Bytes.ofLong(number);
      case Long number when type == NativeType.INT && number == number.intValue() ->
          Bytes.ofInt(number.intValue());
      case Long number when type == NativeType.UUID -> Bytes.ofUuid(uuidOf(number));
      case Long number when type == NativeType.TIMEUUID ->
          Uuids.first(Plausible.FIRST_MILLI + number);
      case Moment moment when type == NativeType.TIMEUUID || type == NativeType.UUID ->
          Uuids.timeUuid(moment.ticks(), moment.clockAndNode());
      case Moment moment when type == NativeType.TIMESTAMP || type == NativeType.BIGINT ->
          Bytes.ofLong(moment.millis());
      case Moment moment when type == NativeType.DATE ->
          Temporals.ofEpochDay(Math.floorDiv(moment.millis(), 86_400_000));
      case YearMonth month when type == NativeType.DATE || type == NativeType.TIMESTAMP ->
          bytes(month.atDay(1), type);
      case LocalDate day when type == NativeType.TIMESTAMP ->
          Bytes.ofLong(day.toEpochDay() * 86_400_000);
      case LocalDate _, YearMonth _ when type == NativeType.INT || type == NativeType.BIGINT ->
          ofText(text(value).replace("-", ""), type);
      default -> ofText(text(value), type);
    };
  }

  /**
   * A number stands for the same UUID in every table, so that ranges and skew serve such keys too.
   */
  static UUID uuidOf(long number) {
    return Uuids.random(new SplittableRandom(number));
  }

  private static byte @Nullable [] ofText(String text, CqlType type) {
    return type instanceof NativeType scalar ? scalar.parse(text) : Literals.parse(text, type);
  }
}
