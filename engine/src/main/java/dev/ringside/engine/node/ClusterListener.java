package dev.ringside.engine.node;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.figures.Clients;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.topology.NodeId;
import java.net.InetSocketAddress;

/**
 * What the native protocol's server is told, so that it can open and close ports and tell its
 * clients.
 */
public interface ClusterListener extends Clients {
  ClusterListener NONE = new ClusterListener() {};

  /** Where that client reaches a node. */
  default InetSocketAddress addressOf(NodeId node, ClientState client) {
    return node.at(9042);
  }

  /** START NODE waits for the promise. */
  default Promise<Done> nodeStarted(NodeId node) {
    return Promise.done();
  }

  default void nodeStopped(NodeId node) {}

  /** As for a stop, but the promise waits until the ports could be opened again. */
  default Promise<Done> closePorts(NodeId node) {
    return Promise.done();
  }

  /** Whether the node's ports are open. nodetool closes and opens them as a stop and a start do. */
  default boolean isServing(NodeId node) {
    return false;
  }

  /** One node's opinion of another has changed. */
  default void beliefChanged(NodeId observer, NodeId subject, boolean up) {}

  default void ringChanged(NodeId node, boolean joined) {}

  default void schemaChanged(Result.SchemaChanged change) {}
}
