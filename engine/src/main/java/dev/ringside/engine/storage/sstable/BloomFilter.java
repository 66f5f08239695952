package dev.ringside.engine.storage.sstable;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.topology.Murmur3;
import java.util.Arrays;

/** Says that a token is surely absent, or may be there. */
public final class BloomFilter {
  private final int probes;
  private final long[] words;

  private BloomFilter(int probes, long[] words) {
    this.probes = probes;
    this.words = words;
  }

  /**
   * The smallest filter that gives this chance of a false positive. A chance of 1 gives one that
   * rules nothing out.
   */
  static BloomFilter sized(long keys, double chance) {
    double bitsPerKey = -Math.log(chance) / (Math.log(2) * Math.log(2));
    int probes = chance >= 1 ? 0 : (int) Math.max(1, Math.round(bitsPerKey * Math.log(2)));
    return new BloomFilter(probes, new long[(int) Math.ceil(keys * bitsPerKey / 64) + 1]);
  }

  void add(long token) {
    long step = Murmur3.avalanche(token);
    long hash = Murmur3.avalanche(step);
    for (int i = 0; i < probes; i++, hash += step) {
      long bit = bit(hash);
      words[(int) (bit >>> 6)] |= 1L << bit;
    }
  }

  public boolean mayContain(long token) {
    long step = Murmur3.avalanche(token);
    long hash = Murmur3.avalanche(step);
    for (int i = 0; i < probes; i++, hash += step) {
      long bit = bit(hash);
      if ((words[(int) (bit >>> 6)] & 1L << bit) == 0) {
        return false;
      }
    }
    return true;
  }

  private long bit(long hash) {
    return Math.unsignedMultiplyHigh(hash, words.length * 64L);
  }

  public long bytes() {
    return words.length * 8L;
  }

  void write(ByteWriter out) {
    out.writeVarint(probes).writeVarint(words.length);
    for (long word : words) {
      out.writeLong(word);
    }
  }

  static BloomFilter read(ByteReader in) {
    BloomFilter filter = new BloomFilter(in.readCount(), new long[in.readCount()]);
    Arrays.setAll(filter.words, _ -> in.readLong());
    return filter;
  }
}
