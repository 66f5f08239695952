package dev.ringside.engine.sandbox.values;

import dev.ringside.engine.types.CqlDuration;
import dev.ringside.engine.types.NativeType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A value of type duration. */
public final class Duration {
  private final CqlDuration duration;

  Duration(CqlDuration duration) {
    this.duration = duration;
  }

  /** The three parts must have one sign. */
  public static Duration newInstance(int months, int days, long nanoseconds) {
    Duration made = new Duration(new CqlDuration(months, days, nanoseconds));
    NativeType.DURATION.validate(made.toBytes());
    return made;
  }

  public static Duration from(String text) {
    return new Duration(CqlDuration.parse(text));
  }

  public int getMonths() {
    return duration.months();
  }

  public int getDays() {
    return duration.days();
  }

  public long getNanoseconds() {
    return duration.nanos();
  }

  byte[] toBytes() {
    return duration.toBytes();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Duration that && duration.equals(that.duration);
  }

  @Override
  public int hashCode() {
    return Objects.hash(getDays(), getMonths(), getNanoseconds());
  }

  @Override
  public String toString() {
    return duration.toString();
  }
}
