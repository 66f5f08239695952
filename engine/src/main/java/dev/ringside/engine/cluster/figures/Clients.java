package dev.ringside.engine.cluster.figures;

import dev.ringside.engine.base.Promise;
import dev.ringside.engine.topology.NodeId;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the native protocol's server knows of a node's clients. Without ports there are none. */
public interface Clients {
  /**
   * One connection.
   *
   * @param protocolVersion 0 until it has started
   * @param options those that it started with
   */
  record Connected(
      InetSocketAddress from,
      String stage,
      int protocolVersion,
      Map<String, String> options,
      @Nullable String role,
      @Nullable String keyspace,
      long requests,
      @Nullable Encryption encryption) {}

  record Encryption(String protocol, String cipherSuite) {}

  /** The text holds no password. */
  record PreparedText(byte[] id, @Nullable String keyspace, String text) {}

  default Promise<List<Connected>> connectedTo(NodeId node) {
    return Promise.of(List.of());
  }

  default Promise<List<PreparedText>> preparedAt(NodeId node) {
    return Promise.of(List.of());
  }
}
