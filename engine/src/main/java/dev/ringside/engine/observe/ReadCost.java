package dev.ringside.engine.observe;

import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What the replicas read for one request, and what came of it.
 *
 * @param table null if no table was read
 * @param replicas each node that read, once
 */
public record ReadCost(@Nullable Table table, List<Share> replicas, int rowsReturned) {
  public static final ReadCost NONE = new ReadCost(null, List.of(), 0);

  /**
   * One replica's part.
   *
   * @param rows the live ones, before any filter
   * @param sstables the most that one read of a partition merged
   * @param partitions how many reads of one partition it made
   * @param ranges how many reads of a range of tokens it made
   */
  public record Share(
      NodeId node, long rows, long tombstones, int sstables, int partitions, int ranges) {
    public Share plus(Share more) {
      return new Share(
          node,
          rows + more.rows,
          tombstones + more.tombstones,
          Math.max(sstables, more.sstables),
          partitions + more.partitions,
          ranges + more.ranges);
    }
  }

  public long total(ToLongFunction<Share> measure) {
    return replicas.stream().mapToLong(measure).sum();
  }

  /** The replica that has most of something. Empty if none read. */
  public Optional<Share> most(ToLongFunction<Share> measure) {
    return replicas.stream().max(Comparator.comparingLong(measure));
  }
}
