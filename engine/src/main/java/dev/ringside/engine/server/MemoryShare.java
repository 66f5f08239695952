package dev.ringside.engine.server;

import java.util.function.LongSupplier;

/**
 * What all connections together may hold in large requests, or in large responses. It belongs to
 * the network thread.
 */
final class MemoryShare {
  private final LongSupplier limit;
  private long used;

  MemoryShare(LongSupplier limit) {
    this.limit = limit;
  }

  /** One taker is always served, however much it needs. */
  boolean tryTake(long bytes) {
    if (used > 0 && used + bytes > limit.getAsLong()) {
      return false;
    }
    used += bytes;
    return true;
  }

  void take(long bytes) {
    used += bytes;
  }

  boolean isSpent() {
    return used >= limit.getAsLong();
  }

  void give(long bytes) {
    used -= bytes;
  }
}
