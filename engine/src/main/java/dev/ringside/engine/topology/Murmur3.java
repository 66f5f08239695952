package dev.ringside.engine.topology;

import dev.ringside.engine.base.Bytes;

/** Cassandra's token: the first half of MurmurHash3 x64-128, with its tail bytes sign-extended. */
public final class Murmur3 {
  private static final long C1 = 0x87c37b91114253d5L;
  private static final long C2 = 0x4cf5ad432745937fL;

  private Murmur3() {}

  /** The smallest long is the ring's origin: only the empty key has it. */
  public static long token(byte[] key) {
    if (key.length == 0) {
      return Long.MIN_VALUE;
    }
    long hash = hash(key, 0);
    return hash == Long.MIN_VALUE ? Long.MAX_VALUE : hash;
  }

  public static long hash(byte[] bytes, long seed) {
    return hash(bytes, seed, false);
  }

  /** The other half of the 128 bits, with no seed. */
  public static long secondHash(byte[] bytes) {
    return hash(bytes, 0, true);
  }

  private static long hash(byte[] bytes, long seed, boolean second) {
    long h1 = seed;
    long h2 = seed;
    int tail = bytes.length & ~15;
    for (int at = 0; at < tail; at += 16) {
      h1 ^= mixLow(Long.reverseBytes(Bytes.getLong(bytes, at)));
      h1 = (Long.rotateLeft(h1, 27) + h2) * 5 + 0x52dce729;
      h2 ^= mixHigh(Long.reverseBytes(Bytes.getLong(bytes, at + 8)));
      h2 = (Long.rotateLeft(h2, 31) + h1) * 5 + 0x38495ab5;
    }
    h1 ^= mixLow(signedWord(bytes, tail)) ^ bytes.length;
    h2 ^= mixHigh(signedWord(bytes, tail + 8)) ^ bytes.length;
    h1 += h2;
    h2 += h1;
    return avalanche(h1) + avalanche(h2) * (second ? 2 : 1);
  }

  /** Spreads every bit of a number over all the others. */
  public static long avalanche(long value) {
    long mixed = (value ^ (value >>> 33)) * 0xff51afd7ed558ccdL;
    mixed = (mixed ^ (mixed >>> 33)) * 0xc4ceb9fe1a85ec53L;
    return mixed ^ (mixed >>> 33);
  }

  private static long signedWord(byte[] bytes, int start) {
    long word = 0;
    for (int at = start; at < Math.min(bytes.length, start + 8); at++) {
      word ^= (long) bytes[at] << (8 * (at - start));
    }
    return word;
  }

  private static long mixLow(long word) {
    return Long.rotateLeft(word * C1, 31) * C2;
  }

  private static long mixHigh(long word) {
    return Long.rotateLeft(word * C2, 33) * C1;
  }
}
