package dev.ringside.engine.storage.sstable;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Remembers where partitions start, so that a read can skip the summary and the index. Each key has
 * one slot, and the newest takes it.
 */
public final class KeyCache {
  private static final int MAX_SLOTS = 1 << 16;

  record Entry(SSTableFile file, long token, long position, long rowIndex) {}

  private @Nullable Entry[] slots = new Entry[0];
  private long puts;
  private long requests;
  private long hits;

  @Nullable Entry get(SSTableFile file, long token) {
    requests++;
    Entry entry = slots.length == 0 ? null : slots[slot(file, token)];
    if (entry == null || entry.token() != token || entry.file() != file) {
      return null;
    }
    hits++;
    return entry;
  }

  void put(Entry entry) {
    if (++puts > slots.length && slots.length < MAX_SLOTS) {
      List<Entry> kept = Arrays.stream(slots).filter(Objects::nonNull).toList();
      slots = new Entry[Math.max(64, 4 * slots.length)];
      kept.forEach(old -> slots[slot(old.file(), old.token())] = old);
    }
    slots[slot(entry.file(), entry.token())] = entry;
  }

  public void clear() {
    puts = 0;
    slots = new Entry[0];
  }

  /** Lets go of files that were compacted away. */
  public void forget(Collection<SSTableFile> files) {
    for (int i = 0; i < slots.length; i++) {
      Entry entry = slots[i];
      if (entry != null && files.contains(entry.file())) {
        slots[i] = null;
      }
    }
  }

  public long entries() {
    return Arrays.stream(slots).filter(Objects::nonNull).count();
  }

  public long requests() {
    return requests;
  }

  public long hits() {
    return hits;
  }

  private int slot(SSTableFile file, long token) {
    return (int) (token + file.parts().statistics().offset()) & (slots.length - 1);
  }
}
