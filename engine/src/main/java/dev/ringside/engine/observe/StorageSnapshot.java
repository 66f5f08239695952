package dev.ringside.engine.observe;

import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one table's data lies on each node. */
public record StorageSnapshot(Table table, long wallMicros, List<OnNode> nodes) {
  /**
   * One node. For a node that is down, the memtable is what its commit log will replay.
   *
   * @param failure why its files could not be read, if so
   * @param sstables oldest first
   * @param snapshots oldest first
   */
  public record OnNode(
      NodeId node,
      boolean running,
      @Nullable Message failure,
      List<LogSegment> commitLog,
      MemtableState memtable,
      List<SSTableState> sstables,
      @Nullable CompactionState compaction,
      List<Backup> snapshots) {}

  /** One of nodetool's snapshots of a table of this name. Its times are in microseconds. */
  public record Backup(String tag, long takenAt, long bytes, String path) {}

  /**
   * The log is shared by the node's tables; {@code holdsTable} says whether this one has unflushed
   * writes in the segment.
   */
  public record LogSegment(long number, long bytes, long capacity, boolean holdsTable) {}

  /** It is flushed at about {@code capacity} bytes. */
  public record MemtableState(
      long partitions, long rows, long tombstones, long bytes, long capacity) {}

  /** {@code window} is the second at which its time window starts, under TWCS. */
  public record SSTableState(
      long number,
      String path,
      int level,
      @Nullable Long window,
      Size size,
      Counts counts,
      Garbage garbage,
      Timestamps timestamps,
      boolean repaired) {}

  public record Size(long bytes, long uncompressedBytes) {}

  /** {@code cells} counts values and row markers. */
  public record Counts(long partitions, long rows, long cells, long tombstones) {}

  /**
   * Estimates of what a compaction could drop.
   *
   * @param shadowed cells that newer data hides
   * @param expired cells that have outlived their TTL
   * @param purgeable tombstones and expired cells that are past gc_grace_seconds
   */
  public record Garbage(long shadowed, long expired, long purgeable) {}

  public record Timestamps(long min, long max) {}

  /** Progress goes from 0 to 1. */
  public record CompactionState(List<Long> inputs, double progress, long purged) {}
}
