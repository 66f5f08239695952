package dev.ringside.engine.storage.sstable;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.observe.SSTableParts;
import dev.ringside.engine.topology.Murmur3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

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
    for (int probe = 0; probe < probes; probe++) {
      long bit = bit(token, probe);
      words[(int) (bit >>> 6)] |= 1L << bit;
    }
  }

  public boolean mayContain(long token) {
    for (int probe = 0; probe < probes; probe++) {
      if (!isSet(bit(token, probe))) {
        return false;
      }
    }
    return true;
  }

  List<SSTableParts.Bit> bitsOf(long token) {
    return IntStream.range(0, probes)
        .mapToLong(probe -> bit(token, probe))
        .mapToObj(bit -> new SSTableParts.Bit(bit, isSet(bit)))
        .toList();
  }

  SSTableParts.Filter describe() {
    return new SSTableParts.Filter(
        words.length * 64L,
        probes,
        Arrays.stream(words).map(Long::bitCount).sum() / (words.length * 64.0),
        BitSet.valueOf(Arrays.copyOf(words, Math.min(words.length, 32))));
  }

  private boolean isSet(long bit) {
    return (words[(int) (bit >>> 6)] & 1L << bit) != 0;
  }

  private long bit(long token, int probe) {
    long step = Murmur3.avalanche(token);
    return Math.unsignedMultiplyHigh(Murmur3.avalanche(step) + probe * step, words.length * 64L);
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
