package dev.ringside.engine.lab.inspect;

import dev.ringside.engine.observe.SourceSize;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.storage.sstable.SSTable;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Measures a table's memtables and SSTables in Cassandra's bytes. It reads each SSTable once. */
public final class SourceSizes {
  /** A file that begins with a queue's tombstones is unlike its start, so it is walked far. */
  private static final long MOST_WALKED = 1_000_000;

  private final Map<SSTable, SourceSize> known = new WeakHashMap<>();

  public List<SourceSize> of(TableStore store) {
    return store.sources().stream()
        .map(source ->
            source instanceof SSTable file
                ? known.computeIfAbsent(file, _ -> CassandraDisk.of(store, file, MOST_WALKED))
                : CassandraDisk.of(store, source, MOST_WALKED))
        .toList();
  }
}
