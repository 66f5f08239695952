package dev.ringside.engine.server;

import dev.ringside.engine.node.ClientState;
import dev.ringside.engine.topology.NodeId;
import org.jspecify.annotations.Nullable;

/** The client at the other end of one connection. Each is equal only to itself. */
final class Client {
  private final @Nullable NodeId node;
  private final ClientState state;

  Client(@Nullable NodeId node, ClientState state) {
    this.state = state;
    this.node = node;
  }

  /** Null on the port that takes only lab statements. */
  @Nullable NodeId node() {
    return node;
  }

  ClientState state() {
    return state;
  }
}
