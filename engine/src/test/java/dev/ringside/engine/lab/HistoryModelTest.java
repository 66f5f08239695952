package dev.ringside.engine.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.lab.inspect.Inspection;
import dev.ringside.engine.observe.Entry;
import dev.ringside.engine.observe.HistorySnapshot;
import dev.ringside.engine.sim.SimulatedCluster;
import dev.ringside.engine.topology.NodeId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** After random statements and faults, each lane ends with what its replica really holds. */
class HistoryModelTest {
  /** A ? stands for a row, and a # for a new value. */
  private static final List<String> STATEMENTS =
      List.of(
          "INSERT INTO t (k, c, v) VALUES (1, ?, #)",
          "INSERT INTO t (k, c, v, s, m) VALUES (1, ?, #, #, {1: #})",
          "UPDATE t USING TTL 100 SET v = # WHERE k = 1 AND c = ?",
          "UPDATE t SET m[?] = # WHERE k = 1 AND c = ?",
          "DELETE v, m FROM t WHERE k = 1 AND c = ?",
          "DELETE FROM t WHERE k = 1 AND c = ?",
          "DELETE FROM t WHERE k = 1 AND c >= ?",
          "DELETE FROM t WHERE k = 1",
          "SELECT * FROM t WHERE k = 1",
          "SELECT * FROM t WHERE k = 1 ORDER BY c ASC LIMIT 1",
          "NODETOOL flush",
          "NODETOOL compact ks t",
          "NODETOOL garbagecollect ks t",
          "NODETOOL disablehandoff",
          "ADVANCE TIME BY 6d");

  private final List<String> script = new ArrayList<>();

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 8));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theLanesEndWithWhatTheReplicasHold(int seed) {
    Random random = new Random(seed);
    SimulatedCluster cluster =
        SimulatedCluster.of(
            3,
            3,
            "CREATE TABLE t (k int, c int, s int STATIC, v int, m map<int, int>, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC)",
            "FOLLOW t WHERE k = 1");
    int down = 0;
    for (int i = 0; i < 80; i++) {
      String statement = STATEMENTS.get(random.nextInt(STATEMENTS.size()));
      if (random.nextInt(6) == 0) {
        statement = down == 0 ? "STOP NODE node" : "START NODE node" + down;
        down = down == 0 ? 2 + random.nextInt(2) : 0;
        statement += down == 0 ? "" : down;
      } else if (down == 0 && random.nextInt(10) == 0) {
        statement = "NODETOOL repair ks";
      }
      script.add(statement.replace("?", "" + random.nextInt(3)).replace("#", "" + i));
      cluster.execute(
          SimulatedCluster.request(script.getLast(), Consistency.QUORUM, 1).typedAt(i + 1));
      cluster.simulation().runFor(Duration.ofMillis(20));
      if (i % 10 == 9) {
        compare(cluster);
      }
    }
  }

  private void compare(SimulatedCluster cluster) {
    List<String> held =
        cluster.columns(
            "INSPECT REPLICAS t WHERE k = 1",
            "node",
            "clustering",
            "cell",
            "value",
            "kind",
            "verdict");
    for (int row = 0; row < 3; row++) {
      HistorySnapshot history =
          new Inspection(cluster.surroundings(), cluster.machines())
              .history(cluster.table("t").id(), PartitionKey.of(Bytes.ofInt(1)), "" + row);
      assertThat(history.stories())
          .as("no clock is wrong in %s", script)
          .noneMatch(story -> story.kind() == HistorySnapshot.Kind.LOST_TO_OLDER_CLOCK);
      for (NodeId node : history.nodes()) {
        String place = node + " | " + row + " | ";
        assertThat(
                history.lanes().rows().contains("" + row)
                    ? lastOf(history, node)
                    : List.<String>of())
            .as("%s after %s", place, script)
            .containsExactlyInAnyOrderElementsOf(
                held.stream()
                    .filter(line -> line.startsWith(place) && line.matches(".* live . (?!miss).*"))
                    .map(line -> line.substring(place.length(), line.indexOf(" | live")))
                    .toList());
      }
    }
  }

  private static List<String> lastOf(HistorySnapshot history, NodeId node) {
    return history.lanes().holdings().reversed().stream()
        .filter(holding -> holding.node().equals(node))
        .limit(1)
        .flatMap(holding -> holding.entries().stream())
        .filter(entry -> entry.kind() == Entry.Kind.LIVE)
        .map(entry -> entry.cell() + " | " + entry.value())
        .toList();
  }
}
