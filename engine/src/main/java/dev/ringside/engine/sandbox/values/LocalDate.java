package dev.ringside.engine.sandbox.values;

import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A value of type date. */
public final class LocalDate {
  private static final long MILLIS_PER_DAY = 86_400_000;

  private final java.time.LocalDate date;

  private LocalDate(int days) {
    date = java.time.LocalDate.ofEpochDay(days);
  }

  public static LocalDate fromDaysSinceEpoch(int days) {
    return new LocalDate(days);
  }

  /** As in Cassandra, it rounds towards 1970. */
  public static LocalDate fromMillisSinceEpoch(long millis) {
    return new LocalDate(Math.toIntExact(millis / MILLIS_PER_DAY));
  }

  public int getDaysSinceEpoch() {
    return (int) date.toEpochDay();
  }

  public int getYear() {
    return date.getYear();
  }

  public int getMonth() {
    return date.getMonthValue();
  }

  public int getDay() {
    return date.getDayOfMonth();
  }

  /** The field is one of those of {@link Calendar}. */
  public LocalDate add(int field, int amount) {
    Calendar calendar = GregorianCalendar.from(date.atStartOfDay(java.time.ZoneOffset.UTC));
    calendar.add(field, amount);
    return fromMillisSinceEpoch(calendar.getTimeInMillis());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LocalDate that && date.equals(that.date);
  }

  @Override
  public int hashCode() {
    return getDaysSinceEpoch();
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%d-%02d-%02d", getYear(), getMonth(), getDay());
  }
}
