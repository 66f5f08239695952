package dev.ringside.engine.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.sim.SimulatedCluster;
import org.junit.jupiter.api.Test;

class ExplainTest {
  private final SimulatedCluster cluster =
      SimulatedCluster.of(
          3,
          3,
          "CREATE TABLE t (k int, c int, v int, w int, l list<int>, PRIMARY KEY (k, c))",
          "CREATE INDEX by_v ON t (v) USING 'sai'");

  @Test
  void namesThePartitionItsReplicasAndItsRows() {
    assertThat(cluster.rows("EXPLAIN SELECT * FROM t WHERE k = 1 AND c > 5 ORDER BY c DESC"))
        .contains(
            "partitions | 1",
            "replicas | node1, node2, node3",
            "rows | after (5) to the last, backwards",
            "filtering | none")
        .anyMatch(row -> row.startsWith("partition | 1: token -4069959284402364209, on node"));
  }

  @Test
  void tellsAnIndexFromAFilter() {
    assertThat(cluster.rows("EXPLAIN SELECT * FROM t WHERE v > 1 AND w = 2 ALLOW FILTERING"))
        .contains(
            "partitions | all",
            "index | by_v on v, storage-attached",
            "filtering | rows are read, then tested on w");
  }

  @Test
  void doesNotRunAWrite() {
    assertThat(cluster.rows("EXPLAIN UPDATE t SET v = 1, l = l - [1] WHERE k = 1 AND c = 1"))
        .contains("reads first | the elements of l");
    assertThat(cluster.rows("SELECT * FROM t")).isEmpty();
  }

  @Test
  void aRefusalPointsAtTheNameThatCausedIt() {
    assertThat(cluster.failure("EXPLAIN SELECT k, nope FROM t").detail())
        .isEqualTo(new ErrorDetail.Position(1, 19, 18, 4));
  }
}
