package dev.ringside.engine.cluster.gossip;

import dev.ringside.engine.messaging.Heartbeat;
import dev.ringside.engine.topology.NodeId;
import org.jspecify.annotations.Nullable;

/**
 * What one node believes of another.
 *
 * @param heartbeat null if it has heard nothing since it started
 */
public record Belief(NodeId node, boolean up, @Nullable Heartbeat heartbeat, double phi) {}
