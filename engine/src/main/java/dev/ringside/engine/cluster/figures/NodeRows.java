package dev.ringside.engine.cluster.figures;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Release;
import dev.ringside.engine.cluster.hints.HintFiles;
import dev.ringside.engine.config.Setting;
import dev.ringside.engine.env.Settings;
import dev.ringside.engine.messaging.Heartbeat;
import dev.ringside.engine.query.system.SystemKeyspaces;
import dev.ringside.engine.query.system.SystemRows;
import dev.ringside.engine.query.system.SystemRows.Entry;
import dev.ringside.engine.storage.cache.RowCache;
import dev.ringside.engine.storage.sstable.KeyCache;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.NodeId;
import java.net.InetSocketAddress;
import java.util.Locale;

/** The rows that tell of a node as a whole. */
record NodeRows(NodeFigures node, SystemRows rows) {
  private static final String REDACTED = "<REDACTED>";

  void settings() {
    for (Setting<?> setting : Setting.all()) {
      String text = textOf(setting);
      Entry row = rows.add(setting.key());
      if (!text.isEmpty()) {
        row.set("value", text);
      }
    }
  }

  /** Some can be set in other ways than by their keys. */
  private String textOf(Setting<?> setting) {
    Settings settings = node.peers().settings();
    if (setting.isSecret()
        || setting == Setting.TLS_KEYSTORE
        || setting == Setting.TLS_TRUSTSTORE) {
      return REDACTED;
    } else if (setting == Setting.CLUSTER_NAME) {
      return rows.executor().topology().clusterName();
    } else if (setting == Setting.NUM_TOKENS) {
      return String.valueOf(member(node.peers().self()).tokens().size());
    } else if (setting == Setting.HINTED_HANDOFF_ENABLED) {
      return String.valueOf(node.hints().isEnabled());
    } else if (setting == Setting.COMMITLOG_SYNC) {
      return settings.commitLog().sync().name().toLowerCase(Locale.ROOT);
    }
    return settings.config().text(setting);
  }

  void caches() {
    KeyCache keys = node.storage().caches().keys();
    cache("keys", keys.hits(), keys.requests())
        .set("capacity_bytes", keys.capacity())
        .set("size_bytes", keys.bytes())
        .set("entry_count", (int) keys.entries());
    RowCache heads = node.storage().caches().rows();
    cache("rows", heads.hits(), heads.requests())
        .set("capacity_bytes", heads.capacity())
        .set("size_bytes", heads.bytes())
        .set("entry_count", (int) heads.entries());
  }

  private Entry cache(String name, long hits, long requests) {
    return rows.add(name)
        .set("hit_count", hits)
        .set("request_count", requests)
        .set("hit_ratio", requests == 0 ? Double.NaN : (double) hits / requests)
        .set("recent_hit_rate_per_second", (long) node.perSecond(hits))
        .set("recent_request_rate_per_second", (long) node.perSecond(requests));
  }

  void pools() {
    node.pools()
        .forEach(pool ->
            rows.add(pool.name())
                .set("active_tasks", pool.active())
                .set("pending_tasks", pool.pending())
                .set("completed_tasks", pool.completed())
                .set("blocked_tasks", 0L)
                .set("blocked_tasks_all_time", 0L));
  }

  void gossip() {
    for (Heartbeat beat : node.heartbeats()) {
      Member member = member(beat.node());
      InetSocketAddress forDrivers = rows.executor().nativeAddress(beat.node());
      String address = forDrivers.getAddress().getHostAddress();
      rows.add(beat.node().addressBytes(), Bytes.ofInt(SystemKeyspaces.STORAGE_PORT))
          .set("hostname", beat.node().address())
          .set("generation", (int) beat.generation())
          .set("heartbeat", (int) beat.version())
          .set("status", NodeFigures.status(beat, member))
          .set("status_with_port", NodeFigures.status(beat, member))
          .set("dc", member.datacenter())
          .set("rack", member.rack())
          .set("host_id", member.hostId().toString())
          .set("release_version", Release.CASSANDRA)
          .set("schema", rows.executor().schema().version().toString())
          .set("rpc_address", address)
          .set("native_address_and_port", address + ":" + forDrivers.getPort());
    }
  }

  void hints() {
    for (HintFiles files : node.pendingHints()) {
      Member target = member(files.target());
      rows.add(Bytes.ofUuid(target.hostId()))
          .set("address", target.id().addressBytes())
          .set("port", SystemKeyspaces.STORAGE_PORT)
          .set("dc", target.datacenter())
          .set("rack", target.rack())
          .set("status", node.peers().gossiper().isAlive(target.id()) ? "UP" : "DOWN")
          .set("files", files.files())
          .set("oldest", files.oldest() / 1000)
          .set("newest", files.newest() / 1000);
    }
  }

  private Member member(NodeId id) {
    return rows.executor().topology().member(id);
  }
}
