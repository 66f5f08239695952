package dev.ringside.engine.api;

import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.Event;
import dev.ringside.engine.observe.ReplicasSnapshot;
import dev.ringside.engine.observe.StorageSnapshot;
import dev.ringside.engine.observe.StoredEntry;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * Looks inside the cluster, round the coordinator and with no side effects. It reads a stopped
 * node's files. A future fails with a {@link CqlException} if its table or SSTable is gone.
 */
public interface Inspector {
  /**
   * A number that rises whenever what a view shows may have changed, time apart. It does not wait,
   * so a view can poll it and ask for snapshots only then.
   */
  long changes();

  CompletableFuture<ClusterSnapshot> cluster();

  /** Those of the latest thousand events that came after this sequence number, oldest first. */
  CompletableFuture<List<Event>> eventsAfter(long sequence);

  /** The partition's first rows on each of its replicas. */
  CompletableFuture<ReplicasSnapshot> replicas(UUID table, PartitionKey key, int rowLimit);

  CompletableFuture<StorageSnapshot> storage(UUID table);

  /**
   * Every version in the partition's first rows, in every memtable and SSTable of every replica,
   * with its fate if all the node's SSTables were compacted now.
   */
  CompletableFuture<List<StoredEntry>> versions(UUID table, PartitionKey key, int rowLimit);

  /**
   * The first rows of one source ({@code memtable} or {@code sstable-3}), with their fate likewise.
   */
  CompletableFuture<List<StoredEntry>> contents(
      UUID table, NodeId node, String source, int rowLimit);
}
