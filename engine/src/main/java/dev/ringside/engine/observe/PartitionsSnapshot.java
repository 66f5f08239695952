package dev.ringside.engine.observe;

import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.Map;

/**
 * A table's partitions, each counted once however many replicas it has. Sizes are those of a
 * Cassandra 5.0 SSTable before compression.
 *
 * @param greatest for each measure, the greatest first
 * @param sizes at index n, how many partitions have at least 2^n bytes, but not twice as many
 * @param leftOut the nodes that are down, and so were not read
 * @param truncated whether it stopped at its limit of rows, short of the end of the ring
 */
public record PartitionsSnapshot(
    Table table,
    Totals totals,
    Map<Measure, List<Line>> greatest,
    List<Long> sizes,
    List<NodeId> leftOut,
    boolean truncated) {

  public enum Measure {
    BYTES,
    TOMBSTONES,
    READS,
    WRITES
  }

  /** {@code partitions} includes those that hold only tombstones, and {@code rows} dead rows. */
  public record Totals(
      long partitions,
      long livePartitions,
      long rows,
      long liveRows,
      long bytes,
      long tombstones) {}

  /**
   * One partition.
   *
   * @param tombstones expired cells count too
   * @param reads by all replicas together, since they started
   * @param writes by the replica that took the most, since it started
   */
  public record Line(
      PartitionKey key, long liveRows, long bytes, long tombstones, long reads, long writes) {
    public long of(Measure measure) {
      return switch (measure) {
        case BYTES -> bytes;
        case TOMBSTONES -> tombstones;
        case READS -> reads;
        case WRITES -> writes;
      };
    }
  }

  public List<Line> by(Measure measure) {
    return greatest.getOrDefault(measure, List.of());
  }
}
