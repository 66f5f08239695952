package dev.ringside.engine.foreign.tools;

import java.time.LocalDate;
import java.util.concurrent.TimeUnit;

/**
 * Times as ISO 8601 in UTC, or as plain numbers. Most of a file's fall on few days, so it keeps the
 * last.
 */
final class Dates {
  private static final int DAY = 86_400;

  private final boolean raw;
  private final StringBuilder text = new StringBuilder();
  private long day = Long.MIN_VALUE;
  private int dayLength;

  Dates(boolean raw) {
    this.raw = raw;
  }

  /** Cassandra takes the fraction from a count of nanoseconds, which overflows after 292 years. */
  String ofMicros(long micros) {
    return raw
        ? Long.toString(micros)
        : spell(
            micros / 1_000_000,
            Math.floorMod(TimeUnit.MICROSECONDS.toNanos(micros), 1_000_000_000));
  }

  String ofSeconds(long seconds) {
    return raw ? Long.toString(seconds) : spell(seconds, 0);
  }

  private String spell(long seconds, int nanos) {
    if (Math.floorDiv(seconds, DAY) != day) {
      day = Math.floorDiv(seconds, DAY);
      text.setLength(0);
      dayLength = text.append(LocalDate.ofEpochDay(day)).length();
    }
    text.setLength(dayLength);
    int second = Math.floorMod(seconds, DAY);
    digits('T', second / 3600, 100);
    digits(':', second / 60 % 60, 100);
    digits(':', second % 60, 100);
    if (nanos != 0) {
      int unit = nanos % 1_000_000 == 0 ? 1_000_000 : nanos % 1000 == 0 ? 1000 : 1;
      digits('.', nanos / unit, 1_000_000_000 / unit);
    }
    return text.append('Z').toString();
  }

  /** The leading 1 of the sum pads the number, and gives way to the mark. */
  private void digits(char mark, int number, int power) {
    int at = text.length();
    text.append(power + number).setCharAt(at, mark);
  }
}
