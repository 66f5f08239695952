package dev.ringside.engine.observe;

import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One stretch of a search for partitions whose replicas differ.
 *
 * @param next where the search goes on, or null at the end of the ring
 */
public record Differences(List<Found> found, int searched, @Nullable PartitionKey next) {
  public static final PartitionKey START = PartitionKey.firstOf(Long.MIN_VALUE);

  /**
   * One partition.
   *
   * @param missedDeletion the replicas that still hold what the others have deleted
   * @param returnsAt the second from which that data can come back, if there is any
   */
  public record Found(
      PartitionKey key,
      List<NodeId> behind,
      List<NodeId> missedDeletion,
      @Nullable Long returnsAt) {}
}
