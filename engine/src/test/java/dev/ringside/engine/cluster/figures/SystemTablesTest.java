package dev.ringside.engine.cluster.figures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.config.Setting;
import dev.ringside.engine.query.system.SystemKeyspaces;
import dev.ringside.engine.sim.SimulatedCluster;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SystemTablesTest {
  private static final String OF_T = " WHERE keyspace_name = 'ks' AND table_name = 't'";

  private final SimulatedCluster cluster =
      SimulatedCluster.of(3, 3, "CREATE TABLE t (k int, c int, v int, PRIMARY KEY (k, c))");

  private List<String> on(int node, String statement) {
    return cluster.rows(statement, Consistency.ONE, node);
  }

  private void insert(int from, int to) {
    IntStream.range(from, to)
        .forEach(k -> cluster.run("INSERT INTO t (k, c, v) VALUES (" + k + ", 0, 0)"));
    cluster.run("SETTLE");
  }

  @Test
  void everySystemTableCanBeRead() {
    insert(0, 3);
    cluster.run("nodetool snapshot -t kept ks", "CREATE INDEX by_v ON t (v) USING 'sai'");
    SystemKeyspaces.all(cluster.catalog().schema()).stream()
        .flatMap(keyspace -> keyspace.tables().stream())
        .forEach(table ->
            assertThat(cluster.rows("SELECT count(*) FROM " + table.cql()))
                .containsExactly(
                    String.valueOf(cluster.rows("SELECT * FROM " + table.cql()).size())));
    assertThat(
            cluster.rows(
                "SELECT name, table_name, true_size, expires_at FROM system_views.snapshots"))
        .singleElement()
        .asString()
        .matches("kept \\| t \\| \\d+ \\| null");
    assertThat(cluster.rows("SELECT index_name, column_name FROM system_views.sai_column_indexes"))
        .containsExactly("by_v | v");
    assertThat(cluster.failure("SELECT * FROM system_views.caches WHERE token(name) > 5").code())
        .isEqualTo(ErrorCode.INVALID);
  }

  @Test
  void theEstimatesOfAllNodesCountEachFlushedPartitionInItsRange() {
    insert(0, 1500);
    cluster.run("nodetool flush ks", "nodetool refreshsizeestimates");
    List<Long> tokens = cluster.rows("SELECT token(k) FROM t").stream().map(Long::valueOf).toList();
    insert(1500, 1510);
    String columns = "SELECT range_start, range_end, partitions_count, mean_partition_size FROM ";
    long total = 0;
    for (int node = 1; node <= 3; node++) {
      List<String> ranges = on(node, columns + "system.size_estimates" + OF_T);
      for (String range : ranges) {
        long[] cells = List.of(range.split(" \\| ")).stream().mapToLong(Long::parseLong).toArray();
        assertThat(tokens)
            .filteredOn(
                token -> token > cells[0] && (token <= cells[1] || cells[1] == Long.MIN_VALUE))
            .hasSize((int) cells[2]);
        assertThat(cells[3] > 0).isEqualTo(cells[2] > 0);
        total += cells[2];
      }
      for (String type : List.of("primary", "local_primary")) {
        assertThat(
                on(
                    node,
                    columns + "system.table_estimates" + OF_T + " AND range_type = '" + type + "'"))
            .isEqualTo(ranges);
      }
    }
    assertThat(total).isEqualTo(1500);
  }

  @Test
  void aNodeCountsWhatItCoordinatesApartFromWhatItStores() {
    insert(0, 20);
    cluster.run(
        "INSERT INTO t (k, c) VALUES (1, 1)",
        "DELETE FROM t WHERE k = 1 AND c = 2",
        "BEGIN BATCH INSERT INTO t (k, c) VALUES (2, 1); INSERT INTO t (k, c) VALUES (3, 1); APPLY BATCH",
        "SETTLE");
    on(2, "SELECT * FROM t WHERE k = 1");
    on(3, "SELECT * FROM t");
    Map.of(
            "coordinator_write", "23 0 0",
            "coordinator_read", "0 1 0",
            "coordinator_scan", "0 0 1",
            "local_write", "24 24 24",
            "local_read", "0 1 0",
            "local_scan", "0 0 1")
        .forEach((view, counts) ->
            assertThat(
                    IntStream.rangeClosed(1, 3)
                        .mapToObj(node ->
                            on(node, "SELECT count FROM system_views." + view + "_latency" + OF_T)
                                .getFirst()))
                .as(view)
                .containsExactly(counts.split(" ")));
    assertThat(on(2, "SELECT max FROM system_views.rows_per_read" + OF_T)).containsExactly("2.0");
    assertThat(on(2, "SELECT max FROM system_views.tombstones_per_read" + OF_T))
        .containsExactly("1.0");
    assertThat(on(1, "SELECT max FROM system_views.batch_metrics")).containsExactly("0", "2", "0");
    assertThat(cluster.rows("nodetool ON node2 tpstats"))
        .anyMatch(line -> line.matches("ReadStage +0 +0 +1 +0 +0"));
  }

  @Test
  void aSlowReplicaShowsInTheLatenciesInTheirUnits() {
    cluster.run("DELAY NODE node2 BY 100ms");
    cluster.rows("SELECT * FROM t WHERE k = 1", Consistency.ALL, 1);
    assertThat(
            Double.valueOf(
                on(1, "SELECT max_ms FROM system_views.coordinator_read_latency" + OF_T)
                    .getFirst()))
        .isBetween(100.0, 250.0);
    cluster.run("DROP TABLE t");
    assertThat(cluster.rows("nodetool proxyhistograms"))
        .anyMatch(line -> line.matches("Max +[12]\\d{5}\\.\\d\\d( +0\\.00){4}"));
  }

  @Test
  void aRequestIsListedWhileItWaits() {
    cluster.run("PAUSE NETWORK");
    var waiting = cluster.submit(Request.of("SELECT * FROM t WHERE k = 7").at(Consistency.ALL));
    assertThat(cluster.rows("SELECT task FROM system_views.queries"))
        .contains("QUERY SELECT * FROM t WHERE k = 7 at consistency ALL");
    cluster.run("RESUME NETWORK", "SETTLE");
    assertThat(waiting.isDone()).isTrue();
    assertThat(cluster.rows("SELECT task FROM system_views.queries")).hasSize(1);
  }

  @Test
  void aCompactionIsATaskAndThenHistory() {
    cluster.run("nodetool pausecompaction");
    for (int file = 0; file < 4; file++) {
      insert(0, 5);
      cluster.run("nodetool flush ks");
    }
    assertThat(cluster.rows("SELECT table_name, kind, sstables FROM system_views.sstable_tasks"))
        .containsExactly("t | compaction | 4");
    cluster.run("nodetool resumecompaction", "SETTLE");
    assertThat(cluster.rows("SELECT * FROM system_views.sstable_tasks")).isEmpty();
    assertThat(cluster.rows("SELECT bytes_out, rows_merged FROM system.compaction_history"))
        .containsExactly(cluster.store(1, "t").sstables().getFirst().bytes() + " | {4: 5}");
    assertThat(cluster.rows("SELECT mebibytes FROM system_views.disk_usage" + OF_T))
        .containsExactly("1");
  }

  @Test
  void aStoppedNodeShowsInGossipAndInHints() {
    cluster.run("STOP NODE node3", "INSERT INTO t (k, c) VALUES (1, 1)", "SETTLE");
    assertThat(cluster.rows("SELECT address, status FROM system_views.pending_hints"))
        .containsExactly("127.0.0.3 | DOWN");
    assertThat(
            cluster.rows(
                "SELECT address FROM system_views.gossip_info WHERE status = 'shutdown,true'"))
        .containsExactly("127.0.0.3");
  }

  @Test
  void settingsAreListedByNameWithoutSecrets() {
    cluster
        .surroundings()
        .clusterSettings()
        .change(
            Map.of(
                "tombstone_warn_threshold",
                "7",
                "client_encryption_options.keystore_password",
                "hidden"));
    assertThat(cluster.rows("SELECT name FROM system_views.settings"))
        .isEqualTo(Setting.all().stream().map(Setting::key).sorted().toList());
    assertThat(cluster.rows("SELECT * FROM system_views.settings"))
        .contains(
            "tombstone_warn_threshold | 7",
            "client_encryption_options.keystore | <REDACTED>",
            "client_encryption_options.keystore_password | <REDACTED>");
  }
}
