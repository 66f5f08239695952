package dev.ringside.engine.cluster.figures;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.observe.history.Origin;
import dev.ringside.engine.query.system.SystemRows;
import dev.ringside.engine.query.system.SystemRows.Entry;
import dev.ringside.engine.storage.TableMetrics.Samples;
import dev.ringside.engine.types.MapType;
import org.jspecify.annotations.Nullable;

/** The rows that tell of a node's clients and their requests. */
record ClientRows(NodeFigures node, SystemRows rows) {
  Promise<Done> connections() {
    return node.clients()
        .connectedTo(node.peers().self())
        .then(all -> {
          all.forEach(this::connection);
          return Promise.done();
        });
  }

  private void connection(Clients.Connected client) {
    Entry row =
        rows.add(client.from().getAddress().getAddress(), Bytes.ofInt(client.from().getPort()))
            .set("hostname", client.from().getAddress().getHostAddress())
            .set("connection_stage", client.stage())
            .set("request_count", client.requests())
            .set("ssl_enabled", client.encryption() != null);
    if (client.protocolVersion() != 0) {
      row.set("protocol_version", client.protocolVersion())
          .set("client_options", MapType.ofTexts(client.options()));
    }
    if (client.encryption() != null) {
      row.set("ssl_protocol", client.encryption().protocol())
          .set("ssl_cipher_suite", client.encryption().cipherSuite());
    }
    setIfKnown(
        row,
        "username",
        client.role() != null || !client.stage().equals("ready") ? client.role() : "anonymous");
    setIfKnown(row, "keyspace_name", client.keyspace());
    setIfKnown(row, "driver_name", client.options().get("DRIVER_NAME"));
    setIfKnown(row, "driver_version", client.options().get("DRIVER_VERSION"));
  }

  private static void setIfKnown(Entry row, String column, @Nullable String text) {
    if (text != null) {
      row.set(column, text);
    }
  }

  Promise<Done> preparedStatements() {
    return node.clients()
        .preparedAt(node.peers().self())
        .then(all -> {
          all.forEach(prepared ->
              setIfKnown(
                  rows.add(prepared.id()).set("query_string", prepared.text()),
                  "logged_keyspace",
                  prepared.keyspace()));
          return Promise.done();
        });
  }

  Promise<Done> preparedCount() {
    return node.clients()
        .preparedAt(node.peers().self())
        .then(all -> {
          rows.add("prepared_statements_count").set("value", (double) all.size());
          return Promise.done();
        });
  }

  /** No request has a thread of its own, so they are numbered from the oldest. */
  void queries() {
    int number = 0;
    for (Coordinated.Request request : node.coordinated().underWay()) {
      Origin origin = requireNonNull(request.recorder().origin());
      rows.add("Native-Transport-Requests-" + ++number)
          .set("running_micros", request.recorder().elapsedNanos() / 1000)
          .set("task", "QUERY " + origin.statement() + " at consistency " + origin.level());
    }
  }

  void batches() {
    batches("counter", node.writes().counterBatches);
    batches("logged", node.writes().loggedBatches);
    batches("unlogged", node.writes().unloggedBatches);
  }

  private void batches(String kind, Samples partitions) {
    rows.add("partitions_per_" + kind + "_batch")
        .set("max", partitions.percentile(100))
        .set("p50th", (double) partitions.percentile(50))
        .set("p99th", (double) partitions.percentile(99))
        .set("p999th", (double) partitions.percentile(99.9));
  }
}
