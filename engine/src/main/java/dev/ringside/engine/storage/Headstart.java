package dev.ringside.engine.storage;

import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.log.CommitLog;
import dev.ringside.engine.storage.memtable.Memtable;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Copies of a node's memtables at a position of its log. A node that is loaded from a later moment
 * of the same life replays only what came after. It is in memory alone, and gives way when the heap
 * is short; the whole log is then replayed.
 */
public final class Headstart {
  private record Copy(long flushedUpTo, Memtable memtable) {}

  private final CommitLog.Place place;
  private final SoftReference<Map<UUID, Copy>> copies;

  /** No memtable may be waiting for its flush, and every record must be in the log's file. */
  Headstart(CommitLog.Place place, List<TableStore> stores) {
    this.place = place;
    copies =
        new SoftReference<>(
            stores.stream()
                .filter(store -> !store.memtable().isEmpty())
                .collect(
                    Collectors.toMap(
                        store -> store.table().id(),
                        store -> new Copy(store.flushedUpTo(), store.memtable().copy()))));
  }

  /** Returns the place up to which the log need not be replayed. */
  CommitLog.Place giveTo(NodeStorage storage, Function<UUID, @Nullable Table> tables) {
    Map<UUID, Copy> held = copies.get();
    if (held == null) {
      return CommitLog.Place.START;
    }
    held.forEach((id, copy) -> {
      Table table = tables.apply(id);
      // A table that has been flushed or truncated since needs nothing from before.
      if (table != null && storage.store(table).flushedUpTo() == copy.flushedUpTo()) {
        storage.store(table).beginWith(copy.memtable().continuation());
      }
    });
    return place;
  }

  boolean isGone() {
    return copies.refersTo(null);
  }

  public void discard() {
    copies.clear();
  }
}
