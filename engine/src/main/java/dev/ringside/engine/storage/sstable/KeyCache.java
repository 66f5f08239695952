package dev.ringside.engine.storage.sstable;

import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Remembers where partitions start, so that a read can skip the summary and the index. Each key has
 * one slot, and the newest takes it. Slots are plain numbers, which the collector never copies.
 */
public final class KeyCache {
  private static final int MAX_SLOTS = 1 << 18;

  /**
   * The file's number here, which is 0 in an empty slot; the token; the position; and the row
   * index's position, or minus the size of a narrow partition.
   */
  private static final int LONGS_PER_SLOT = 4;

  private final IdentityHashMap<SSTableFile, Long> numbers = new IdentityHashMap<>();
  private long[] slots = new long[LONGS_PER_SLOT];
  private long lastNumber;
  private long puts;
  private long requests;
  private long hits;
  private final long mostSlots;

  public KeyCache(long mostBytes) {
    mostSlots = Math.min(MAX_SLOTS, mostBytes / (LONGS_PER_SLOT * Long.BYTES));
  }

  @Nullable IndexEntry get(SSTableFile file, long token) {
    requests++;
    long number = numberOf(file);
    int at = slot(number, token);
    if (slots[at] != number || slots[at + 1] != token) {
      return null;
    }
    hits++;
    return new IndexEntry(
        token, slots[at + 2], Math.max(0, slots[at + 3]), Math.max(0, -slots[at + 3]));
  }

  void put(SSTableFile file, IndexEntry entry) {
    if (mostSlots == 0) {
      return;
    }
    int size = slots.length / LONGS_PER_SLOT;
    if (++puts > size / 2 && 4L * size <= mostSlots) {
      long[] old = slots;
      slots = new long[Math.max(64, 4 * size) * LONGS_PER_SLOT];
      for (int at = 0; at < old.length; at += LONGS_PER_SLOT) {
        if (old[at] != 0) {
          System.arraycopy(old, at, slots, slot(old[at], old[at + 1]), LONGS_PER_SLOT);
        }
      }
    }
    long number = numberOf(file);
    int at = slot(number, entry.token());
    slots[at] = number;
    slots[at + 1] = entry.token();
    slots[at + 2] = entry.position();
    slots[at + 3] = entry.rowIndex() != 0 ? entry.rowIndex() : -entry.bytes();
  }

  public void clear() {
    puts = 0;
    slots = new long[LONGS_PER_SLOT];
  }

  /**
   * Lets go of files that were compacted away. No number is used twice, so their slots are dead.
   */
  public void forget(Collection<StoredFile> files) {
    files.forEach(numbers::remove);
  }

  public long entries() {
    Set<Long> live = new HashSet<>(numbers.values());
    return IntStream.range(0, slots.length / LONGS_PER_SLOT)
        .filter(slot -> live.contains(slots[slot * LONGS_PER_SLOT]))
        .count();
  }

  public long bytes() {
    return entries() * LONGS_PER_SLOT * Long.BYTES;
  }

  public long capacity() {
    return mostSlots * LONGS_PER_SLOT * Long.BYTES;
  }

  public long requests() {
    return requests;
  }

  public long hits() {
    return hits;
  }

  private long numberOf(SSTableFile file) {
    return numbers.computeIfAbsent(file, _ -> ++lastNumber);
  }

  private int slot(long number, long token) {
    return (int) (token + number) * LONGS_PER_SLOT & (slots.length - 1);
  }
}
