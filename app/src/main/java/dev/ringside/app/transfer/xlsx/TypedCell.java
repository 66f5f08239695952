package dev.ringside.app.transfer.xlsx;

import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import dev.ringside.engine.types.Temporals;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * A value as a number in a cell, which {@link CellReader} turns into the same bytes again.
 *
 * @param format how a spreadsheet shows it; empty for its usual way
 */
record TypedCell(Number number, String format) {
  /** What a spreadsheet keeps of a number that is written in decimals. */
  static final int DIGITS = 15;

  private static final double DAY_MILLIS = 86_400_000;
  private static final LocalDate DAY_0 = LocalDate.of(1899, 12, 30);

  /** Spreadsheets disagree about earlier days, as some know a 29 February 1900. */
  private static final LocalDate FIRST_DAY = LocalDate.of(1900, 3, 1);

  private static final int LAST_YEAR = 9999;
  private static final int MOST_DECIMALS = 20;
  private static final double LARGEST = 9.99999999999999e307;

  /** Null if no cell holds the value exactly. */
  static @Nullable TypedCell of(NativeType type, byte[] value, ZoneId zone) {
    if (value.length == 0) {
      return null;
    }
    return switch (type) {
      case TINYINT, SMALLINT, INT, BIGINT, COUNTER ->
          decimal(BigDecimal.valueOf(Numbers.toLong(value)));
      case VARINT -> decimal(new BigDecimal(new BigInteger(value)));
      case DECIMAL -> decimal(Numbers.toDecimal(value));
      case FLOAT -> binary(Double.parseDouble(Float.toString(Numbers.toFloat(value))));
      case DOUBLE -> binary(Numbers.toDouble(value));
      case TIMESTAMP -> timestamp(Instant.ofEpochMilli(Numbers.toLong(value)).atZone(zone));
      case DATE -> moment(Temporals.toDate(value).atStartOfDay(), "yyyy-mm-dd");
      case TIME -> time(Numbers.toLong(value));
      default -> null;
    };
  }

  /**
   * The format keeps the zeros at the end, and keeps a long number from being shown with an
   * exponent.
   */
  private static @Nullable TypedCell decimal(BigDecimal number) {
    if (number.precision() > DIGITS || number.scale() < 0 || number.scale() > MOST_DECIMALS) {
      return null;
    }
    return number.scale() > 0
        ? new TypedCell(number, "0." + "0".repeat(number.scale()))
        : new TypedCell(number, number.precision() > 9 ? "0" : "");
  }

  private static @Nullable TypedCell binary(double number) {
    boolean held =
        Double.doubleToRawLongBits(number) == 0
            || (Math.abs(number) >= Double.MIN_NORMAL && Math.abs(number) <= LARGEST);
    return held ? new TypedCell(number, "") : null;
  }

  /** A cell has no zone, so it cannot tell the two hours apart when clocks go back. */
  private static @Nullable TypedCell timestamp(ZonedDateTime moment) {
    return moment.equals(moment.withEarlierOffsetAtOverlap())
        ? moment(moment.toLocalDateTime(), "yyyy-mm-dd hh:mm:ss.000")
        : null;
  }

  private static @Nullable TypedCell moment(LocalDateTime moment, String format) {
    return moment.toLocalDate().isBefore(FIRST_DAY) || moment.getYear() > LAST_YEAR
        ? null
        : new TypedCell(
            ChronoUnit.MILLIS.between(DAY_0.atStartOfDay(), moment) / DAY_MILLIS, format);
  }

  private static @Nullable TypedCell time(long nanos) {
    long millis = nanos / 1_000_000;
    return nanos < 0 || nanos % 1_000_000 != 0 || millis >= DAY_MILLIS
        ? null
        : new TypedCell(millis / DAY_MILLIS, "hh:mm:ss.000");
  }
}
