package dev.ringside.engine.messaging;

import dev.ringside.engine.topology.NodeId;
import org.jspecify.annotations.Nullable;

/**
 * What gossip knows of a node. The generation rises with each start, and the version each second.
 */
public record Heartbeat(NodeId node, long generation, long version, boolean shutDown) {
  public boolean isNewerThan(@Nullable Heartbeat other) {
    return other == null
        || (generation != other.generation
            ? generation > other.generation
            : version > other.version);
  }
}
