package dev.ringside.engine.types;

import dev.ringside.engine.base.Bytes;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The spellings of timestamps, dates and times. A timestamp without a zone is in UTC. */
public final class Temporals {
  /** The stored value of 1970-01-01. */
  private static final long EPOCH_DATE = 1L << 31;

  private static final long NANOS_PER_DAY = 86_400_000_000_000L;
  private static final Pattern NUMBER = Pattern.compile("-?\\d+");
  private static final String ZONE =
      "(?: ?(?<offset>Z|[+-]\\d\\d(?::?\\d\\d)?)| (?<zone>[A-Za-z].*))?";
  private static final Pattern DATE_AND_TIME =
      Pattern.compile(
          "(?<year>0*[1-9]\\d*)-(?<month>\\d+)-(?<day>\\d+)[T ](?<hour>\\d+):(?<minute>\\d+)"
              + "(?::(?<second>\\d+)(?:\\.(?<fraction>\\d{0,9}))?)?"
              + ZONE);
  private static final Pattern DATE_ALONE =
      Pattern.compile("(?<year>\\d{4}|-\\d{4,}|\\+\\d{5,})-(?<month>\\d\\d)-(?<day>\\d\\d)" + ZONE);
  private static final Pattern TIME =
      Pattern.compile("([+-]?\\d+):([+-]?\\d+):([+-]?\\d+)(?:\\.(\\d{1,9}))?");

  /** No spelling is nearly this long, and the patterns need not be tried on a longer text. */
  private static final int MAX_LENGTH = 200;

  private Temporals() {}

  public static LocalDate toDate(byte[] value) {
    return LocalDate.ofEpochDay(Integer.toUnsignedLong(Bytes.getInt(value, 0)) - EPOCH_DATE);
  }

  public static byte[] ofEpochDay(long day) {
    return Bytes.ofInt((int) (day + EPOCH_DATE));
  }

  static long parseTimestamp(String text) {
    if (NUMBER.matcher(text).matches()) {
      return Long.parseLong(text);
    }
    Matcher parts = DATE_ALONE.matcher(text);
    if (parts.matches()) {
      return date(parts).atStartOfDay(zone(parts)).toInstant().toEpochMilli();
    }
    parts = DATE_AND_TIME.matcher(text);
    if (text.length() > MAX_LENGTH || !parts.matches()) {
      throw new DateTimeException(text);
    }
    return localTime(parts).atZone(zone(parts)).toInstant().toEpochMilli();
  }

  /** The 30th of February is the last day of that month. */
  private static LocalDate date(Matcher parts) {
    int day = number(parts.group("day"));
    LocalDate month = LocalDate.of(number(parts.group("year")), number(parts.group("month")), 1);
    return month.withDayOfMonth(day > 31 ? day : Math.min(day, month.lengthOfMonth()));
  }

  /** 24:00 is the start of the next day. */
  private static LocalDateTime localTime(Matcher parts) {
    LocalDate date = date(parts);
    int hour = number(parts.group("hour"));
    LocalTime rest =
        LocalTime.of(
            0,
            number(parts.group("minute")),
            number(parts.group("second")),
            nanos(parts.group("fraction")));
    return hour == 24 && rest.equals(LocalTime.MIDNIGHT)
        ? date.plusDays(1).atStartOfDay()
        : date.atTime(rest.withHour(hour));
  }

  private static ZoneId zone(Matcher parts) {
    if (parts.group("zone") != null) {
      return DateTimeFormatter.ofPattern("z", Locale.US).parse(parts.group("zone"), ZoneId::from);
    }

    return parts.group("offset") == null ? ZoneOffset.UTC : ZoneOffset.of(parts.group("offset"));
  }

  static byte[] parseDate(String text) {
    long day =
        NUMBER.matcher(text).matches()
            ? Long.parseLong(text) - EPOCH_DATE
            : LocalDate.parse(text).toEpochDay();
    if (day != (int) day) {
      throw new DateTimeException(text);
    }
    return ofEpochDay(day);
  }

  static long parseTime(String text) {
    if (NUMBER.matcher(text).matches()) {
      return LocalTime.ofNanoOfDay(Long.parseLong(text)).toNanoOfDay();
    }
    Matcher parts = TIME.matcher(text.trim());
    if (!parts.matches()) {
      throw new DateTimeException(text);
    }
    return LocalTime.of(
            number(parts.group(1)),
            number(parts.group(2)),
            number(parts.group(3)),
            nanos(parts.group(4)))
        .toNanoOfDay();
  }

  /** The date, the separator, then the time in UTC to the millisecond, without a zone. */
  static String printTimestamp(long millis, char separator) {
    LocalDateTime time = LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC);
    // Cassandra prints a year before 1 as its number BC, and without saying so.
    String year =
        time.getYear() > 9999 ? "+" + time.getYear() : padded(time.get(ChronoField.YEAR_OF_ERA), 4);
    return year
        + '-'
        + padded(time.getMonthValue(), 2)
        + '-'
        + padded(time.getDayOfMonth(), 2)
        + separator
        + printTime(time.toLocalTime().toNanoOfDay()).substring(0, 12);
  }

  static String printTime(long nanos) {
    long seconds = nanos / 1_000_000_000;
    return padded(seconds / 3600, 2)
        + ':'
        + padded(seconds / 60 % 60, 2)
        + ':'
        + padded(seconds % 60, 2)
        + '.'
        + padded(nanos % 1_000_000_000, 9);
  }

  /** Whether the instant is in the years 1 to 9999, which every client can read. */
  static boolean hasPlainYear(long millis) {
    return millis >= -62_135_596_800_000L && millis < 253_402_300_800_000L;
  }

  static boolean isTimeOfDay(long nanos) {
    return nanos >= 0 && nanos < NANOS_PER_DAY;
  }

  private static String padded(long number, int width) {
    String digits = Long.toString(number);
    return "0".repeat(Math.max(0, width - digits.length())) + digits;
  }

  private static int number(@Nullable String digits) {
    return digits == null ? 0 : Integer.parseInt(digits);
  }

  private static int nanos(@Nullable String fraction) {
    return fraction == null ? 0 : number((fraction + "000000000").substring(0, 9));
  }
}
