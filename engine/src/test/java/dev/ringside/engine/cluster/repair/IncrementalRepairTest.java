package dev.ringside.engine.cluster.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.sim.SimulatedCluster;
import dev.ringside.engine.storage.compaction.CompactionRecord;
import dev.ringside.engine.storage.sstable.SSTable;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IncrementalRepairTest {
  private static final String TABLE = "CREATE TABLE t (k int PRIMARY KEY, v int)";

  private static SimulatedCluster filled(int nodes, int factor, String table) {
    SimulatedCluster cluster = SimulatedCluster.of(nodes, factor, table, "NODETOOL disablehandoff");
    IntStream.range(0, 200).forEach(k -> cluster.run("INSERT INTO t (k, v) VALUES (" + k + ", 0)"));
    cluster.run("SETTLE");
    return cluster;
  }

  private static List<String> sets(SimulatedCluster cluster) {
    return cluster.columns("INSPECT SSTABLES t", "node", "repair");
  }

  @Test
  void theSetsAreKeptApartAndOutlastARestart() {
    SimulatedCluster cluster = filled(2, 2, TABLE);
    cluster.run("NODETOOL repair -full");
    assertThat(sets(cluster)).isEmpty();
    cluster.run(
        "NODETOOL ON node1 repair",
        "DELETE FROM t WHERE k = 1",
        "SETTLE",
        "ADVANCE TIME BY 11d",
        "NODETOOL flush",
        "NODETOOL compact");
    cluster = cluster.reopened();
    assertThat(sets(cluster))
        .containsExactly(
            "node1 | repaired", "node1 | unrepaired", "node2 | repaired", "node2 | unrepaired");
    assertThat(cluster.columns("INSPECT STORAGE t WHERE k = 1", "at_compaction"))
        .anyMatch(fate -> fate.startsWith("kept: blocked by sstable-"))
        .anyMatch(fate -> fate.startsWith("kept until repaired: shadowed by sstable-"));
    assertThat(cluster.rows("NODETOOL tablestats ks.t"))
        .anyMatch(line -> line.matches("\\s*Percent repaired: 9\\d\\.\\d+"));
    cluster.run("NODETOOL repair", "NODETOOL compact");
    assertThat(cluster.rows("INSPECT STORAGE t WHERE k = 1")).isEmpty();
  }

  @Test
  void repairedFilesAreNotReadAgain() {
    SimulatedCluster cluster = filled(3, 3, TABLE);
    cluster.run(
        "NODETOOL repair",
        "STOP NODE node3",
        "INSERT INTO t (k, v) VALUES (1, 1)",
        "START NODE node3");
    cluster = cluster.reopened();
    cluster.disk().overwrite(cluster.store(1, "t").sstables().getFirst().path(), new byte[100]);
    assertThat(cluster.rows("NODETOOL ON node2 repair ks t").getFirst())
        .contains("1 partitions were sent");
    assertThat(sets(cluster)).hasSize(6).allMatch(set -> set.endsWith("| repaired"));
    assertThat(cluster.failure("NODETOOL ON node2 repair -full ks t"))
        .hasMessageContaining("damaged");
  }

  @Test
  void aFileThatIsPartlyRepairedIsSplit() {
    SimulatedCluster cluster = filled(3, 3, TABLE);
    cluster.run("NODETOOL ON node1 repair -pr");
    assertThat(cluster.store(2, "t").sstables())
        .map(SSTable::isRepaired)
        .containsExactlyInAnyOrder(true, false);
    assertThat(cluster.store(2, "t").partitionEstimate()).isEqualTo(200);
    assertThat(cluster.node(2).storage().history())
        .map(CompactionRecord::kind)
        .containsExactly("Anticompaction after repair");
    cluster.run("NODETOOL repair -pr");
    assertThat(sets(cluster)).allMatch(set -> set.endsWith("| repaired"));
  }

  @Test
  void aReplicaThatIsWipedOrCleanedUpGetsRepairedDataToo() {
    SimulatedCluster cluster = filled(3, 3, TABLE);
    String factor =
        "ALTER KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': %d}";
    cluster.run(
        "NODETOOL repair",
        "STOP NODE node2",
        "WIPE NODE node2",
        "START NODE node2",
        "NODETOOL ON node1 repair");
    assertThat(cluster.store(2, "t").partitionEstimate()).isEqualTo(200);
    cluster.run(
        factor.formatted(1), "NODETOOL cleanup", factor.formatted(3), "NODETOOL ON node1 repair");
    assertThat(cluster.store(3, "t").partitionEstimate()).isEqualTo(200);
    assertThat(sets(cluster)).allMatch(set -> set.endsWith("| repaired"));
  }

  @Test
  void nothingIsMarkedWithoutEveryReplica() {
    SimulatedCluster cluster = filled(3, 3, TABLE);
    cluster.run("NODETOOL flush", "STOP NODE node3", "NODETOOL repair -force");
    assertThat(sets(cluster)).hasSize(3).allMatch(set -> set.endsWith("unrepaired"));
  }

  @Test
  void aPausedCompactionDoesNotHoldItUp() {
    SimulatedCluster cluster = filled(2, 2, TABLE);
    cluster.run("NODETOOL pausecompaction");
    IntStream.range(0, 4)
        .forEach(k -> cluster.run("INSERT INTO t (k, v) VALUES (1, 2)", "NODETOOL flush"));
    cluster.run("NODETOOL ON node1 repair", "NODETOOL resumecompaction", "SETTLE");
    assertThat(sets(cluster)).containsExactly("node1 | repaired", "node2 | repaired");
  }

  @Test
  void aTombstoneThatMustWaitForARepairLetsNoRowComeBack() {
    SimulatedCluster cluster =
        filled(
            3,
            3,
            TABLE
                + " WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'only_purge_repaired_tombstones': true}");
    cluster.run(
        "STOP NODE node3",
        "DELETE FROM t WHERE k = 1",
        "START NODE node3",
        "ADVANCE TIME BY 11d",
        "NODETOOL flush",
        "NODETOOL compact");
    assertThat(cluster.columns("INSPECT STORAGE t WHERE k = 1", "at_compaction"))
        .contains("kept: blocked by only_purge_repaired_tombstones");
    assertThat(cluster.rows("SELECT * FROM t WHERE k = 1", Consistency.ALL, 3)).isEmpty();
    cluster.run("NODETOOL repair", "NODETOOL compact");
    assertThat(cluster.rows("INSPECT STORAGE t WHERE k = 1")).isEmpty();
  }
}
