package dev.ringside.engine.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.sim.SimulatedCluster;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReplacementTest {
  private static SimulatedCluster filled(int nodes, int factor) {
    SimulatedCluster cluster =
        SimulatedCluster.of(nodes, factor, "CREATE TABLE t (k int PRIMARY KEY, v int)");
    IntStream.range(0, 100).forEach(k -> cluster.run("INSERT INTO t (k, v) VALUES (" + k + ", 0)"));
    cluster.run("SETTLE");
    return cluster;
  }

  @Test
  void aNewNodeTakesTheTokensAndTheDataOfADeadOne() {
    SimulatedCluster cluster = filled(4, 2);
    List<Long> tokens = cluster.node(3).member().tokens();
    long held = cluster.store(3, "t").partitionEstimate();
    long beside = cluster.store(1, "t").partitionEstimate();
    assertThat(cluster.failure("ADD NODE WITH replace = 'node3'"))
        .hasMessageContaining("node3 is running");
    cluster.run("CRASH NODE node3");
    assertThat(cluster.failure("ADD NODE node3 WITH replace = 'node3'"))
        .hasMessageContaining("WIPE NODE node3");
    assertThat(cluster.failure("ADD NODE WITH replace = 'node3' AND dc = 'other'"))
        .hasMessageContaining("Leave those options out");
    cluster.run("ADD NODE node5 WITH replace = 'node3'");
    assertThat(cluster.catalog().topology().contains(new NodeId(3))).isFalse();
    assertThat(cluster.node(5).member().tokens()).isEqualTo(tokens);
    assertThat(cluster.store(5, "t").partitionEstimate()).isEqualTo(held);
    assertThat(cluster.store(1, "t").partitionEstimate()).isEqualTo(beside);

    cluster.run("ADD NODE node3");
    assertThat(cluster.node(3).member().tokens()).doesNotContainAnyElementsOf(tokens);
    assertThat(cluster.rows("SELECT count(*) FROM t", Consistency.ALL, 5)).containsExactly("100");
  }

  @Test
  void aReplacementThatFailsLeavesTheDeadNodeInItsPlace() {
    SimulatedCluster cluster = filled(3, 2);
    cluster.run("STOP NODE node2", "STOP NODE node3");
    cluster.failure("ADD NODE WITH replace = 'node3'");
    assertThat(cluster.catalog().topology().members())
        .map(Member::standing)
        .hasSize(3)
        .containsOnly(Member.Standing.NORMAL);
  }

  @Test
  void aRebuildFillsANewDatacenter() {
    SimulatedCluster cluster = filled(2, 2);
    cluster.run(
        "ALTER KEYSPACE ks WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 2}",
        "ADD NODE WITH dc = 'dc2'",
        "ALTER KEYSPACE ks WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 2, 'dc2': 1}");
    assertThat(cluster.failure("NODETOOL ON node3 rebuild dc9"))
        .hasMessageContaining("no datacenter dc9");
    assertThat(cluster.failure("NODETOOL ON node3 rebuild dc2"))
        .hasMessageContaining("has no source");
    assertThat(cluster.failure("NODETOOL ON node3 rebuild -ts '(0,1]'"))
        .hasMessageContaining("need a keyspace");
    cluster.run("NODETOOL ON node3 rebuild -ks ks -ts '(0,-9223372036854775808]' -s 127.0.0.2");
    assertThat(cluster.store(3, "t").partitionEstimate()).isBetween(20L, 80L);
    cluster.run("NODETOOL ON node3 rebuild -- datacenter1");
    assertThat(cluster.rows("SELECT count(*) FROM t", Consistency.LOCAL_ONE, 3))
        .containsExactly("100");
  }
}
