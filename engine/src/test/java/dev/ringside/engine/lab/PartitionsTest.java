package dev.ringside.engine.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.census.HotPartitions;
import dev.ringside.engine.lab.inspect.Inspection;
import dev.ringside.engine.observe.PartitionsSnapshot;
import dev.ringside.engine.sim.SimulatedCluster;
import org.junit.jupiter.api.Test;

class PartitionsTest {
  private final SimulatedCluster cluster =
      SimulatedCluster.of(3, 2, "CREATE TABLE t (k text, c int, v int, PRIMARY KEY (k, c))");

  private void insert(String key, int rows) {
    for (int c = 0; c < rows; c++) {
      cluster.run("INSERT INTO t (k, c, v) VALUES ('%s', %d, 0)".formatted(key, c));
    }
  }

  private PartitionsSnapshot survey(long mostRows) {
    Inspection inspection = new Inspection(cluster.surroundings(), cluster.machines());
    return cluster.simulation().await(inspection.partitions(cluster.table("t").id(), 3, mostRows));
  }

  @Test
  void eachMeasureHasItsOwnOrderAndLookingCountsForNothing() {
    insert("big", 9);
    insert("dead", 2);
    cluster.run("NODETOOL flush", "DELETE FROM t WHERE k = 'dead' AND c = 0");
    cluster.run("INSERT INTO t (k, c, v) VALUES ('dead', 7, 0) USING TTL 1", "ADVANCE TIME BY 5s");
    cluster.run("SELECT * FROM t WHERE k = 'absent'", "SELECT * FROM t", "SETTLE");

    assertThat(
            cluster.columns(
                "INSPECT PARTITIONS t", "partition", "live_rows", "tombstones", "writes"))
        .containsExactly("'big' | 9 | 0 | 9", "'dead' | 1 | 3 | 4");
    assertThat(cluster.columns("INSPECT PARTITIONS t ORDER BY tombstones LIMIT 1", "partition"))
        .containsExactly("'dead'");
    assertThat(cluster.columns("INSPECT PARTITIONS t ORDER BY reads", "partition", "reads"))
        .containsExactly("'absent' | 1", "'big' | 0", "'dead' | 0");
    assertThat(cluster.failure("INSPECT PARTITIONS t LIMIT 0"))
        .hasMessageContaining("from 1 to 10,000");
  }

  @Test
  void aPartitionThatTakesSeveralStepsIsCountedOnceAndSoIsTheRangeOverIt() {
    cluster.run("DELETE FROM t USING TIMESTAMP 1 WHERE k = 'wide' AND c >= 0");
    insert("wide", 2500);
    cluster.run("NODETOOL flush");
    for (int k = 0; k < 1200; k++) {
      insert("k" + k, 1);
    }
    cluster.run("SETTLE", "STOP NODE node3");

    PartitionsSnapshot all = survey(Long.MAX_VALUE);
    assertThat(all.totals().partitions()).isEqualTo(1201);
    assertThat(all.totals().liveRows()).isEqualTo(3700);
    assertThat(all.totals().tombstones()).isEqualTo(1);
    assertThat(all.sizes().stream().mapToLong(count -> count).sum()).isEqualTo(1201);
    assertThat(all.by(PartitionsSnapshot.Measure.WRITES).getFirst().writes()).isEqualTo(2501);
    assertThat(all.leftOut()).hasSize(1);
    assertThat(all.truncated()).isFalse();
    assertThat(survey(100).truncated()).isTrue();
    assertThat(survey(100).totals().rows()).isBetween(99L, 100L);
  }

  @Test
  void aHotPartitionOutlastsManyColdOnesInBoundedRoom() {
    HotPartitions counts = new HotPartitions(256);
    for (int i = 0; i < 100_000; i++) {
      counts.count(PartitionKey.of(Bytes.ofInt(i % 100 == 99 ? -1 : i)));
    }
    assertThat(counts.list()).hasSize(256);
    assertThat(counts.list().getFirst().key()).isEqualTo(PartitionKey.of(Bytes.ofInt(-1)));
    assertThat(counts.list().getFirst().certain()).isBetween(950L, 1000L);
  }

  @Test
  void toppartitionsCountsOnlyWhatHappensWhileItWatches() {
    SimulatedCluster one = SimulatedCluster.of(1, 1, "CREATE TABLE t (k text PRIMARY KEY)");
    String keyspace = one.table("t").keyspace();
    one.run("INSERT INTO t (k) VALUES ('before')");
    var report =
        one.submit(
            SimulatedCluster.request(
                "NODETOOL toppartitions -k 1 " + keyspace + " t 5000", Consistency.ONE, 1));
    one.run(
        "INSERT INTO t (k) VALUES ('a')",
        "INSERT INTO t (k) VALUES ('b')",
        "INSERT INTO t (k) VALUES ('b')");

    assertThat(SimulatedCluster.rows(one.simulation().await(report), "output"))
        .map(line -> line.strip().replaceAll("\\s+", " "))
        .containsExactly(
            "Frequency of reads by partition:",
            "Nothing recorded during sampling period...",
            "",
            "Frequency of writes by partition:",
            "Table Partition Count +/-",
            keyspace + ".t b 2 0",
            "");
    assertThat(one.failure("NODETOOL toppartitions -a nonsense"))
        .hasMessageContaining("no sampler nonsense");
    assertThat(one.failure("NODETOOL toppartitions soon")).hasMessageContaining("whole number");
  }
}
