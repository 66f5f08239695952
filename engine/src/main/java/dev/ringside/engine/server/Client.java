package dev.ringside.engine.server;

import dev.ringside.engine.topology.NodeId;
import org.jspecify.annotations.Nullable;

/**
 * What a connection's statements depend on. The event loop sets the keyspace, and the network
 * thread reads it.
 */
final class Client {
  private final @Nullable NodeId node;
  private volatile @Nullable String keyspace;

  Client(@Nullable NodeId node) {
    this.node = node;
  }

  /** Null on the port that takes only lab statements. */
  @Nullable NodeId node() {
    return node;
  }

  @Nullable String keyspace() {
    return keyspace;
  }

  void use(String name) {
    keyspace = name;
  }
}
