package dev.ringside.engine.observe;

import java.util.BitSet;
import java.util.List;

/** The insides of one SSTable. Each list holds only the first few hundred of its kind. */
public record SSTableParts(
    List<SummaryEntry> summary,
    int pages,
    List<IndexEntry> index,
    List<Chunk> chunks,
    int chunkCount,
    Filter filter) {
  /** The summary has one for each page of the index. */
  public record SummaryEntry(int page, long lastToken, long fileOffset) {}

  /**
   * The position is in the data before compression; pages and chunks count from 1. A wide partition
   * has a row index.
   */
  public record IndexEntry(
      int page, String key, long token, long position, int chunk, boolean hasRowIndex) {}

  public record Chunk(int number, long position, long bytes, long fileOffset, long storedBytes) {}

  /**
   * {@code sharePassed} is about how many absent keys it lets through, and {@code firstBits} are
   * its first few thousand.
   */
  public record Filter(
      long bits, int probes, double shareSet, double sharePassed, BitSet firstBits) {}

  /** What the Bloom filter says of one key, and whether the file really has it. */
  public record Probe(List<Bit> bits, boolean holdsKey) {
    public boolean saysMaybe() {
      return bits.stream().allMatch(Bit::set);
    }
  }

  public record Bit(long position, boolean set) {}
}
