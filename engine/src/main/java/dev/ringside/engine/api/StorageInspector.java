package dev.ringside.engine.api;

import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.observe.Differences;
import dev.ringside.engine.observe.PartitionsSnapshot;
import dev.ringside.engine.observe.SSTableParts;
import dev.ringside.engine.observe.StorageSnapshot;
import dev.ringside.engine.observe.StoredEntry;
import dev.ringside.engine.observe.TombstonesSnapshot;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Shows memtables and SSTables, down to each version of a cell. */
public interface StorageInspector {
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

  /**
   * Measures the table's partitions in Cassandra's bytes, and keeps the {@code limit} greatest by
   * each measure. It reads the running nodes in steps, and gives up after {@code mostRows}.
   */
  CompletableFuture<PartitionsSnapshot> partitions(UUID table, int limit, long mostRows);

  /**
   * An estimate of the bytes that the table's files would take on each node in Cassandra, after a
   * flush and with no further compaction.
   */
  CompletableFuture<Map<NodeId, Long>> cassandraDisk(UUID table);

  /** Searches one short stretch of the ring. Begin at {@link Differences#START}. */
  CompletableFuture<Differences> differences(UUID table, PartitionKey from);
}
