package dev.ringside.engine.storage.compaction;

import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Purge;
import dev.ringside.engine.storage.sstable.DataSource;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The memtables and SSTables outside a compaction. A tombstone must stay while one of them may hold
 * its partition and holds anything that is no newer.
 */
public record PurgeBlockers(List<Blocker> blockers) {
  public record Blocker(String name, long minTimestamp, Predicate<PartitionKey> mayHold) {
    public static Blocker of(DataSource source) {
      return new Blocker(source.name(), source.minTimestamp(), source::mayHold);
    }
  }

  /** The name of a source that keeps a tombstone from being purged, if there is one. */
  public @Nullable String of(PartitionKey key, long timestamp) {
    for (Blocker blocker : blockers) {
      if (blocker.minTimestamp() <= timestamp && blocker.mayHold().test(key)) {
        return blocker.name();
      }
    }
    return null;
  }

  public Purge restrict(Purge overdue, PartitionKey key) {
    return overdue.unless(timestamp -> of(key, timestamp) != null);
  }
}
