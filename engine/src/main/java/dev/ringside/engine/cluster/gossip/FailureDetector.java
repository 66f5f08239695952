package dev.ringside.engine.cluster.gossip;

import java.util.Arrays;

/**
 * Phi accrual for one peer: suspicion grows with the silence, measured in mean intervals between
 * its heartbeats.
 */
final class FailureDetector {

  private static final int WINDOW = 1000;

  /** Also the first interval assumed. Longer gaps are outages, and would spoil the mean. */
  private static final int MAX_INTERVAL_MILLIS = 2000;

  private short[] intervals = {MAX_INTERVAL_MILLIS};
  private long count = 1;
  private long sumMillis = MAX_INTERVAL_MILLIS;
  private long lastNanos;

  FailureDetector(long nowNanos) {
    lastNanos = nowNanos;
  }

  void heard(long nowNanos) {
    long millis = (nowNanos - lastNanos) / 1_000_000;
    lastNanos = nowNanos;
    if (millis > MAX_INTERVAL_MILLIS) {
      return;
    }
    int slot = (int) (count++ % WINDOW);
    if (slot >= intervals.length) {
      intervals = Arrays.copyOf(intervals, Math.min(WINDOW, slot * 2));
    }
    sumMillis += millis - intervals[slot];
    intervals[slot] = (short) millis;
  }

  double phi(long nowNanos) {
    double meanNanos = 1e6 * sumMillis / Math.min(count, WINDOW);
    return (nowNanos - lastNanos) / meanNanos / Math.log(10);
  }
}
