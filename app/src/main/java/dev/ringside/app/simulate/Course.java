package dev.ringside.app.simulate;

import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.function.ToDoubleFunction;

/**
 * What became of one table in a simulation.
 *
 * @param points in order of time; the last is the end
 */
public record Course(
    Table table, boolean isMeasured, List<Point> points, Hot hotWrites, Hot hotReads) {
  /**
   * The table at one time.
   *
   * @param second since the start
   * @param largestKey as CQL literals; empty if there is no partition
   * @param cost not a number if the workload does not read the table
   */
  public record Point(
      double second,
      long liveRows,
      long partitions,
      SortedMap<NodeId, Long> disk,
      long largestBytes,
      String largestKey,
      Cost cost,
      double writeAmplification) {
    public long fullestDisk() {
      return disk.values().stream().mapToLong(Long::longValue).max().orElse(0);
    }

    /** The fullest node's disk, over the mean of those that hold any of the table. */
    public double imbalance() {
      return fullestDisk()
          / disk.values().stream()
              .filter(bytes -> bytes > 0)
              .mapToLong(Long::longValue)
              .average()
              .orElse(1);
    }
  }

  /** What a replica passes for one read, on average. */
  public record Cost(double sstables, double tombstones) {}

  /** The partition that gets most of a table's writes, or of its reads. */
  public record Hot(String key, double share, double perSecond) {}

  public Point end() {
    return points.getLast();
  }

  /** The mean over the last tenth, as each compaction makes it jump. */
  public Cost finalCost() {
    List<Cost> last =
        points.stream()
            .filter(point -> point.second() > 0.9 * end().second())
            .map(Point::cost)
            .toList();
    return new Cost(
        last.stream().mapToDouble(Cost::sstables).average().orElseThrow(),
        last.stream().mapToDouble(Cost::tombstones).average().orElseThrow());
  }

  /** The second at which a figure first passes a limit, if it does. */
  OptionalDouble passes(ToDoubleFunction<Point> figure, double limit) {
    double second = 0;
    double before = 0;
    for (Point point : points) {
      double now = figure.applyAsDouble(point);
      if (now >= limit) {
        return OptionalDouble.of(
            second + (point.second() - second) * (limit - before) / (now - before));
      }
      second = point.second();
      before = now;
    }
    return OptionalDouble.empty();
  }
}
