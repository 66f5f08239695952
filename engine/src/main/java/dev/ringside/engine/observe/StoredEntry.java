package dev.ringside.engine.observe;

import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.topology.NodeId;
import org.jspecify.annotations.Nullable;

/**
 * An entry in one memtable or SSTable, and what a compaction would now do with it.
 *
 * @param partition the key, as CQL literals
 * @param source {@code memtable}, or {@code sstable-} and its number
 * @param cause the source that shadows it or that blocks its purge, if the fate names one
 */
public record StoredEntry(
    NodeId node,
    String source,
    PartitionKey key,
    String partition,
    Entry entry,
    Fate fate,
    @Nullable String cause) {
  public enum Fate {
    /** It is live. */
    KEPT,
    /** A newer version or a deletion hides it, so it goes when they are compacted together. */
    SHADOWED,
    /**
     * It is hidden too, but only one of the two is repaired, so they are not compacted together.
     */
    APART,
    /** It is a tombstone or has expired, and gc_grace_seconds is not over. */
    IN_GRACE,
    /** Grace is over, but a source outside the compaction may hold older data for the partition. */
    BLOCKED,
    PURGED;

    public boolean isHidden() {
      return this == SHADOWED || this == APART;
    }
  }
}
