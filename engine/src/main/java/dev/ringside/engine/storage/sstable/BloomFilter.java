package dev.ringside.engine.storage.sstable;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.observe.SSTableParts;
import dev.ringside.engine.topology.Murmur3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/**
 * Says that a token is surely absent, or may be there.
 *
 * <p>A large one has equal sections, each for a run of the tokens. Filling it in ring order then
 * stays within the processor's cache.
 */
public final class BloomFilter {
  /** About 300 kB at the default chance. */
  static final int MOST_KEYS_IN_SECTION = 1 << 18;

  private final int probes;
  private final long[] words;

  /** The last token of each section but the last. */
  private final long[] bounds;

  private final long sectionBits;

  private BloomFilter(int probes, long[] words, long[] bounds) {
    this.probes = probes;
    this.words = words;
    this.bounds = bounds;
    sectionBits = words.length / (bounds.length + 1) * 64L;
  }

  /**
   * The smallest filter that gives this chance of a false positive, for so many tokens in ring
   * order. A chance of 1 gives one that rules nothing out.
   */
  static BloomFilter of(long keys, double chance, Consumer<LongConsumer> tokens) {
    double bitsPerKey = -Math.log(chance) / (Math.log(2) * Math.log(2));
    int probes = chance >= 1 ? 0 : (int) Math.max(1, Math.round(bitsPerKey * Math.log(2)));
    int sections = (int) Math.ceilDiv(keys, MOST_KEYS_IN_SECTION);
    long keysInSection = Math.ceilDiv(keys, sections);
    int wordsInSection = (int) Math.ceil(keysInSection * bitsPerKey / 64) + 1;
    BloomFilter filter =
        new BloomFilter(probes, new long[sections * wordsInSection], new long[sections - 1]);
    long[] added = {0};
    tokens.accept(token -> filter.add((int) (added[0]++ / keysInSection), token));
    return filter;
  }

  private void add(int section, long token) {
    if (section < bounds.length) {
      bounds[section] = token;
    }
    for (int probe = 0; probe < probes; probe++) {
      long bit = bit(section, token, probe);
      words[(int) (bit >>> 6)] |= 1L << bit;
    }
  }

  public boolean mayContain(long token) {
    int section = sectionOf(token);
    for (int probe = 0; probe < probes; probe++) {
      if (!isSet(bit(section, token, probe))) {
        return false;
      }
    }
    return true;
  }

  List<SSTableParts.Bit> bitsOf(long token) {
    return IntStream.range(0, probes)
        .mapToLong(probe -> bit(sectionOf(token), token, probe))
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

  /** Keys with one token may straddle two sections; the first then has it. */
  private int sectionOf(long token) {
    int found = Arrays.binarySearch(bounds, token);
    return found < 0 ? -found - 1 : found;
  }

  private long bit(int section, long token, int probe) {
    long step = Murmur3.avalanche(token);
    return section * sectionBits
        + Math.unsignedMultiplyHigh(Murmur3.avalanche(step) + probe * step, sectionBits);
  }

  public long bytes() {
    return words.length * 8L;
  }

  void write(ByteWriter out) {
    out.writeVarint(probes).writeVarint(words.length);
    Arrays.stream(words).forEach(out::writeLong);
    Arrays.stream(bounds).forEach(out::writeLong);
  }

  /** Takes all that is left. */
  static BloomFilter read(ByteReader in) {
    int probes = in.readCount();
    long[] words = in.readLongs(in.readCount());
    return new BloomFilter(probes, words, in.readLongs(in.remaining() / Long.BYTES));
  }
}
