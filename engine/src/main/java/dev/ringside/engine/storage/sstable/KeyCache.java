package dev.ringside.engine.storage.sstable;

import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Remembers where partitions start, so that a read can skip the summary and the index. Each key has
 * one slot, and the newest takes it.
 */
public final class KeyCache {
  private static final int SLOTS = 1 << 15;

  record Entry(SSTableFile file, long token, long position, long rowIndex) {}

  private @Nullable Entry[] slots = new Entry[0];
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
    if (slots.length == 0) {
      slots = new Entry[SLOTS];
    }
    slots[slot(entry.file(), entry.token())] = entry;
  }

  public void clear() {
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

  private static int slot(SSTableFile file, long token) {
    return (int) (token + file.parts().statistics().offset()) & (SLOTS - 1);
  }
}
