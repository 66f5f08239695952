package dev.ringside.engine.query.system;

import static dev.ringside.engine.types.NativeType.BIGINT;
import static dev.ringside.engine.types.NativeType.BLOB;
import static dev.ringside.engine.types.NativeType.INET;
import static dev.ringside.engine.types.NativeType.INT;
import static dev.ringside.engine.types.NativeType.TEXT;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Release;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.SetType;
import java.util.List;

/**
 * The tables of the keyspace {@code system}, by which a driver finds the nodes and their tokens.
 */
final class NodeTables {
  private NodeTables() {}

  static List<SystemTable> all() {
    return List.of(
        aboutNode(SystemTable.define("system", "local", "key"))
            .columns(
                TEXT,
                "bootstrapped",
                "cluster_name",
                "cql_version",
                "native_protocol_version",
                "partitioner")
            .columns(INET, "broadcast_address", "listen_address", "rpc_address")
            .columns(INT, "broadcast_port", "gossip_generation", "listen_port", "rpc_port")
            .columns(new MapType(NativeType.UUID, BLOB, false), "truncated_at")
            .filledBy(NodeTables::local),
        aboutNode(
                SystemTable.define("system", "peers_v2")
                    .key("peer", INET)
                    .clustering(INT, "peer_port"))
            .columns(INET, "native_address", "preferred_ip")
            .columns(INT, "native_port", "preferred_port")
            .filledBy(NodeTables::peers),
        aboutNode(SystemTable.define("system", "peers").key("peer", INET))
            .columns(INET, "preferred_ip", "rpc_address")
            .filledBy(NodeTables::oldPeers),
        SystemTable.define("system", "size_estimates", "keyspace_name")
            .clustering(TEXT, "table_name", "range_start", "range_end")
            .columns(BIGINT, "mean_partition_size", "partitions_count")
            .reported(),
        SystemTable.define("system", "table_estimates", "keyspace_name")
            .clustering(TEXT, "table_name", "range_type", "range_start", "range_end")
            .columns(BIGINT, "mean_partition_size", "partitions_count")
            .reported());
  }

  private static SystemTable.Definition aboutNode(SystemTable.Definition table) {
    return table
        .columns(TEXT, "data_center", "rack", "release_version")
        .columns(NativeType.UUID, "host_id", "schema_version")
        .columns(new SetType(TEXT, false), "tokens");
  }

  private static SystemRows.Entry describe(SystemRows.Entry row, Member node, Executor executor) {
    node.tokens()
        .forEach(token -> row.element("tokens", Bytes.ofText(token.toString()), Bytes.EMPTY));
    return row.set("data_center", node.datacenter())
        .set("rack", node.rack())
        .set("release_version", Release.CASSANDRA)
        .set("host_id", node.hostId())
        .set("schema_version", executor.schema().version());
  }

  private static void local(SystemRows rows) {
    Executor executor = rows.executor();
    Member self = executor.topology().member(executor.coordinator());
    describe(rows.add("local"), self, executor)
        .set("bootstrapped", self.standing().ownsNow() ? "COMPLETED" : "IN_PROGRESS")
        .set("cluster_name", executor.topology().clusterName())
        .set("cql_version", "3.4.7")
        .set("native_protocol_version", "5")
        .set("partitioner", "org.apache.cassandra.dht.Murmur3Partitioner")
        .set("gossip_generation", executor.gossipGeneration())
        .set("broadcast_address", self.id().addressBytes())
        .set("broadcast_port", SystemKeyspaces.STORAGE_PORT)
        .set("listen_address", self.id().addressBytes())
        .set("listen_port", SystemKeyspaces.STORAGE_PORT)
        .set("rpc_address", nativeAddress(self, executor))
        .set("rpc_port", executor.nativeAddress(self.id()).getPort());
  }

  private static void peers(SystemRows rows) {
    Executor executor = rows.executor();
    for (Member peer : executor.peers()) {
      describe(
              rows.add(peer.id().addressBytes(), Bytes.ofInt(SystemKeyspaces.STORAGE_PORT)),
              peer,
              executor)
          .set("native_address", nativeAddress(peer, executor))
          .set("native_port", executor.nativeAddress(peer.id()).getPort());
    }
  }

  private static void oldPeers(SystemRows rows) {
    for (Member peer : rows.executor().peers()) {
      describe(rows.add(peer.id().addressBytes()), peer, rows.executor())
          .set("rpc_address", nativeAddress(peer, rows.executor()));
    }
  }

  private static byte[] nativeAddress(Member node, Executor executor) {
    return executor.nativeAddress(node.id()).getAddress().getAddress();
  }
}
