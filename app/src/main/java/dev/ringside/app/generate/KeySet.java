package dev.ringside.app.generate;

/**
 * The keys that have been made, each as a hash of 64 bits. Two that collide only cost another draw.
 */
final class KeySet {
  static final int MOST = 10_000_000;

  private final long[] slots;

  KeySet(long keys) {
    slots = new long[Integer.highestOneBit((int) (keys + keys / 2)) * 2];
  }

  /** False if it was there already. */
  boolean add(long hash) {
    long mark = hash == 0 ? 1 : hash;
    for (int at = (int) (hash >>> 32) & (slots.length - 1);
        slots[at] != mark;
        at = (at + 1) & (slots.length - 1)) {
      if (slots[at] == 0) {
        slots[at] = mark;
        return true;
      }
    }
    return false;
  }

  /** Takes another value into a hash. */
  static long mix(long hash, byte[] value) {
    long mixed = hash ^ value.length;
    for (byte each : value) {
      mixed = (Long.rotateLeft(mixed, 23) + each + 129) * 0x9E3779B97F4A7C15L;
    }
    return mixed * 0x9E3779B97F4A7C15L;
  }
}
