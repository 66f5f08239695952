package dev.ringside.engine.api;

import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.DoubleConsumer;

/** What a cluster of Cassandra's own SSTables offers beside its session. Each method waits. */
public interface MountedFiles {
  /**
   * One node's files of one table.
   *
   * @param largest the first few, by their size before compression
   * @param mostDeleted the first few, by their tombstones and expired cells
   * @param spread the most files that one partition lies in, and that partition
   * @param keptShare of the bytes before compression, what a major compaction would leave
   */
  record Audit(
      NodeId node,
      Table table,
      List<File> files,
      long partitions,
      List<Counted> largest,
      List<Counted> mostDeleted,
      List<Counted> spread,
      double keptShare) {}

  record Counted(PartitionKey key, long amount) {}

  /**
   * One SSTable.
   *
   * @param dead its tombstones and expired cells
   * @param droppable those of them that are past gc_grace_seconds
   * @param keptBy if all of it is, the files that keep it from being dropped
   */
  record File(
      String name,
      long bytes,
      long cells,
      long dead,
      long droppable,
      long maxTimestamp,
      List<String> keptBy) {}

  /** For each file that could not be read whole so far, the cause. It does not wait. */
  List<Message> faults();

  /**
   * Reads all the files twice. The listener is told the share that is done, and may throw to stop
   * it.
   */
  List<Audit> audit(DoubleConsumer progress);

  /**
   * Makes a lab in a new folder, with a node for each of these, in which each file is one of
   * Ringside's own. Its tables do not compact until they are told to.
   *
   * @param only if it is not empty, the partitions to take, by their tables
   */
  void copyToLab(Path folder, Map<UUID, List<PartitionKey>> only);
}
