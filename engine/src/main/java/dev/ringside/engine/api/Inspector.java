package dev.ringside.engine.api;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.Differences;
import dev.ringside.engine.observe.Event;
import dev.ringside.engine.observe.Opinion;
import dev.ringside.engine.observe.ReplicasSnapshot;
import dev.ringside.engine.observe.SSTableParts;
import dev.ringside.engine.observe.StorageSnapshot;
import dev.ringside.engine.observe.StoredEntry;
import dev.ringside.engine.observe.TombstonesSnapshot;
import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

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
   * The first rows of one source ({@code memtable} or {@code sstable-3}), with their fate likewise
   * or if it were compacted {@code alone}.
   */
  CompletableFuture<List<StoredEntry>> contents(
      UUID table, NodeId node, String source, boolean alone, int rowLimit);

  CompletableFuture<SSTableParts> parts(UUID table, NodeId node, String sstable);

  /** Asks an SSTable's Bloom filter about a key. */
  CompletableFuture<SSTableParts.Probe> probe(
      UUID table, NodeId node, String sstable, PartitionKey key);

  /** The worst partitions are those of the table, if one is given. */
  CompletableFuture<TombstonesSnapshot> tombstones(@Nullable UUID table);

  /** Searches one short stretch of the ring. Begin at {@link Differences#START}. */
  CompletableFuture<Differences> differences(UUID table, PartitionKey from);

  /** Heartbeats do not count as {@link #changes}. */
  CompletableFuture<List<Opinion>> gossip();

  /** Of the latest traced requests, newest first, those that failed or are under way too. */
  CompletableFuture<List<Trace>> traces(int count);
}
