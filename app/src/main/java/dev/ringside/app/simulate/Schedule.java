package dev.ringside.app.simulate;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/**
 * When a simulation flushes and looks. Cassandra flushes a memtable when it is full, and here that
 * is at 64 MB or after a day.
 *
 * @param flushSeconds how often the busiest table would be flushed
 */
record Schedule(long startMicros, double seconds, double stepSeconds, double flushSeconds) {
  private static final double MEMTABLE_BYTES = 64e6;
  private static final int DAY = 86_400;
  private static final int MOST_STEPS = 400;
  private static final int LOOKS = 30;

  /** They divide a day, so that each look finds a partition of one day in the same state. */
  private static final int[] ROUND_SECONDS = {
    1, 5, 15, 60, 300, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200, DAY
  };

  static long nextMidnight(long micros) {
    return Math.ceilDiv(micros + 1_000_000, DAY * 1_000_000L) * DAY * 1_000_000L;
  }

  /** The function gives the bytes that one node takes in so many seconds. */
  static Schedule of(long startMicros, double seconds, DoubleUnaryOperator bytes) {
    double flush = DAY;
    while (flush > 1 && bytes.applyAsDouble(flush) > MEMTABLE_BYTES) {
      flush /= 1.1;
    }
    double wanted = Math.max(seconds / MOST_STEPS, Math.min(flush, seconds / LOOKS) * 0.7);
    double step =
        Arrays.stream(ROUND_SECONDS)
            .asDoubleStream()
            .filter(round -> round >= wanted)
            .findFirst()
            .orElse(Math.ceil(wanted / DAY) * DAY);
    return new Schedule(startMicros, seconds, step, flush);
  }

  int steps() {
    return (int) Math.ceil(seconds / stepSeconds);
  }

  /** Steps count from 1. */
  double endOf(int step) {
    return Math.min(seconds, step * stepSeconds);
  }

  long micros(double second) {
    return startMicros + (long) (second * 1e6);
  }

  boolean flushesAfter(int step) {
    return step % Math.max(1, Math.round(flushSeconds / stepSeconds)) == 0 || step == steps();
  }

  boolean looksAfter(int step) {
    return step * LOOKS / steps() > (step - 1) * LOOKS / steps();
  }
}
