package dev.ringside.engine.topology;

/** The tokens from {@code first} to {@code last}, both included. It never wraps round the ring. */
public record TokenRange(long first, long last) {
  public static final TokenRange ALL = new TokenRange(Long.MIN_VALUE, Long.MAX_VALUE);

  public boolean contains(long token) {
    return first <= token && token <= last;
  }

  /** Its share of the whole ring, from 0 to 1. */
  public double share() {
    return ((double) last - (double) first + 1) / 0x1p64;
  }
}
