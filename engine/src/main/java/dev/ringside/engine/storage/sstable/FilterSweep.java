package dev.ringside.engine.storage.sstable;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.engine.data.PartitionKey;
import java.util.List;

/**
 * Asks the Bloom filters of a table's SSTables about one key, in their order.
 *
 * <p>Most of a filter's cost is the wait for memory. The first question therefore tries one bit in
 * each of the next few filters too, and the processor waits for them all at once.
 */
public final class FilterSweep {
  private static final int AT_ONCE = 16;

  private final List<SSTable> sstables;
  private final PartitionKey key;
  private int triedFrom;
  private int triedTo;
  private int ruledOut;

  public FilterSweep(List<SSTable> sstables, PartitionKey key) {
    this.sstables = sstables;
    this.key = key;
  }

  /** The index must rise from one question to the next. */
  public boolean mayContain(int index) {
    if (index >= triedTo) {
      tryFrom(index);
    }
    return (ruledOut >> (index - triedFrom) & 1) == 0
        && sstables.get(index).file().filter().mayContain(key.token());
  }

  private void tryFrom(int first) {
    triedFrom = first;
    triedTo = Math.min(sstables.size(), first + AT_ONCE);
    BloomFilter[] filters = new BloomFilter[triedTo - first];
    for (int index = first; index < triedTo; index++) {
      // The read may never get to this file, so it is not opened for this.
      filters[index - first] =
          requireNonNullElse(sstables.get(index).file().filterIfOpen(), BloomFilter.PASSES_ALL);
    }
    ruledOut = BloomFilter.ruledOutByFirstBits(filters, key.token());
  }
}
