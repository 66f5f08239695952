package dev.ringside.app.generate;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the patterns of one statement draw on. It is used again for the next statement. */
public final class Draw {
  private SplittableRandom random;
  private @Nullable Long event;
  private final Map<Object, Object> remembered = new HashMap<>();
  private long count;
  private boolean even;
  private long micros = Plausible.FIRST_MILLI * 1000;
  private long lastTicks;

  public Draw(long seed) {
    random = new SplittableRandom(seed);
  }

  /** Begins a statement. The count is what the pattern {@code i} gives. */
  public Draw begin(long number) {
    count = number;
    even = false;
    remembered.clear();
    return this;
  }

  /**
   * In the statements to come, a pattern's value rests on this seed and on the pattern alone. So
   * two designs get the same events, whatever else their statements draw.
   */
  public void forEvent(long seed) {
    event = new SplittableRandom(seed).nextLong();
  }

  Draw from(long stream) {
    if (event != null) {
      random = new SplittableRandom(event ^ stream);
    }
    return this;
  }

  /** Sets the time of the statements to come. */
  public void at(long nowMicros) {
    micros = nowMicros;
  }

  /** As with now(), no two are the same. */
  Values.Moment moment() {
    lastTicks = Math.max(lastTicks + 1, micros * 10);
    return new Values.Moment(lastTicks, random.nextLong() >>> 2 | Long.MIN_VALUE);
  }

  LocalDate today() {
    return LocalDate.ofEpochDay(Math.floorDiv(micros, TimeUnit.DAYS.toMicros(1)));
  }

  /** Until the next statement, skewed patterns draw evenly, and so reach their rare values. */
  void withoutSkew() {
    even = true;
  }

  boolean isEven() {
    return even;
  }

  SplittableRandom random() {
    return random;
  }

  long count() {
    return count;
  }

  /** The same value for the same key, throughout the statement. */
  Object once(Object key, Supplier<Object> make) {
    Object value = remembered.get(key);
    if (value == null) {
      value = make.get();
      remembered.put(key, value);
    }
    return value;
  }
}
