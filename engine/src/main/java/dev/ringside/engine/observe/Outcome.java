package dev.ringside.engine.observe;

import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a statement touched, for the editor's margin and for the views that follow it.
 *
 * @param key the first partition that it named, if any
 * @param replicas that partition's replicas, in placement order
 * @param reached the nodes that were sent the read or the write
 * @param hinted the replicas for which the coordinator stored a hint
 * @param tombstones how many it wrote, or the most that one replica read past
 */
public record Outcome(
    @Nullable NodeId coordinator,
    @Nullable Table table,
    @Nullable PartitionKey key,
    boolean wrote,
    List<NodeId> replicas,
    List<NodeId> reached,
    List<NodeId> hinted,
    int tombstones,
    boolean readRepaired,
    long elapsedNanos) {}
