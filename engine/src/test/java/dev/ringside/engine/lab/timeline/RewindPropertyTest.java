package dev.ringside.engine.lab.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.env.Settings;
import dev.ringside.engine.lab.inspect.Inspection;
import dev.ringside.engine.node.ClusterLayout;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.Moment;
import dev.ringside.engine.sim.SimulatedCluster;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs random statements and faults, keeps a moment after each, and goes back to every one. */
class RewindPropertyTest {
  private static final int KEYS = 4;

  static LongStream seeds() {
    return LongStream.rangeClosed(1, Integer.getInteger("seeds", 8));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aRewindToEachStepGivesWhatInspectShowedThere(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Settings settings =
        SimulatedCluster.SETTINGS
            .withSizes(1 << 20, 400, 1 << 20)
            .withSync(seed % 2 == 0 ? Settings.Sync.BATCH : Settings.Sync.PERIODIC);
    SimulatedCluster cluster =
        SimulatedCluster.of(seed, ClusterLayout.of(3), settings)
            .withKeyspace(
                3,
                "CREATE TABLE t (k int, c int, v int, PRIMARY KEY (k, c)) WITH gc_grace_seconds = 7200",
                "CREATE TABLE n (k int PRIMARY KEY, n counter)",
                "CREATE KEYSPACE fast WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 2} AND durable_writes = false",
                "CREATE TABLE fast.u (k int PRIMARY KEY, v int)");
    cluster.run("FOLLOW t WHERE k = 1", "FOLLOW fast.u WHERE k = 1");
    Map<Long, List<String>> shown = new LinkedHashMap<>();
    for (int step = 0; step < 45; step++) {
      attempt(cluster, statement(random, step));
      cluster.run("SETTLE");
      List<String> before = inspect(cluster);
      // Counting a read changes no file, so only a name makes sure of a moment of its own.
      cluster.run("CHECKPOINT s" + step);
      assertThat(inspect(cluster)).as("a checkpoint changes nothing").isEqualTo(before);
      shown.put(cluster.moments().snapshot().now().parent(), before);
      if (random.nextInt(8) == 0) {
        check(cluster, List.copyOf(shown.keySet()).get(random.nextInt(shown.size())), shown);
      }
    }
    // A process that made a moment spares its nodes most of their replay, and the next one does
    // not.
    List<Long> order = new ArrayList<>(shown.keySet());
    order.reversed().subList(0, 12).forEach(moment -> check(cluster, moment, shown));
    SimulatedCluster reopened = cluster.reopened();
    Collections.shuffle(order, random);
    order.forEach(moment -> check(reopened, moment, shown));
    reopened.close();
    assertThat(reopened.disk().openFiles()).isZero();
  }

  private static void check(SimulatedCluster cluster, long moment, Map<Long, List<String>> shown) {
    cluster.simulation().await(cluster.moments().rewindTo(moment));
    assertThat(inspect(cluster))
        .as("moment %d", moment)
        .containsExactlyElementsOf(shown.get(moment));
    Moment kept = cluster.moments().snapshot().find(moment).orElseThrow();
    assertThat(cluster.surroundings().clock().micros() - kept.wallMicros())
        .isBetween(0L, 5_000_000L);
  }

  private static String statement(SplittableRandom random, int step) {
    int k = random.nextInt(KEYS);
    int c = random.nextInt(3);
    String node = "node" + random.nextInt(1, 4);
    return switch (random.nextInt(34)) {
      case 0, 1, 2, 3, 4 -> "INSERT INTO t (k, c, v) VALUES (%d, %d, %d)".formatted(k, c, step);
      case 5 -> "INSERT INTO t (k, c, v) VALUES (%d, %d, %d) USING TTL 5400".formatted(k, c, step);
      case 6 -> "UPDATE t SET v = %d WHERE k = %d AND c = %d IF EXISTS".formatted(step, k, c);
      case 7 -> "DELETE FROM t WHERE k = %d AND c >= %d".formatted(k, c);
      case 8 -> "DELETE FROM t WHERE k = " + k;
      case 9 -> "UPDATE n SET n = n + 1 WHERE k = " + k;
      case 10, 11 ->
          step % 3 == 0
              ? "INSERT INTO fast.u (k, v) VALUES (%d, %d)".formatted(k, step)
              : "SELECT * FROM t WHERE v = " + (step - 1);
      case 12 -> "SELECT * FROM t WHERE k = " + k;
      case 13, 14, 15 -> "NODETOOL flush";
      case 16 -> "NODETOOL compact";
      case 17 -> "NODETOOL repair";
      case 18 -> "STOP NODE " + node;
      case 19 -> "CRASH NODE " + node + (c == 0 ? "" : " WITH POWER LOSS");
      case 20, 21, 22 -> "START NODE " + node;
      case 23 -> "WIPE NODE " + node;
      case 24 -> "CUT NETWORK BETWEEN (node1) AND (node2, node3)";
      case 25 -> "HEAL NETWORK";
      case 26 -> "DELAY NODE " + node + " BY 20ms";
      case 27 -> "SKEW NODE " + node + " BY " + (c - 1) + "h";
      case 28 -> "ADVANCE TIME BY 1h";
      case 29 -> List.of("ALTER TABLE t ADD w int", "ALTER TABLE t DROP w", "TRUNCATE t").get(c);
      case 30 -> c == 0 ? "DROP INDEX by_v" : "CREATE INDEX by_v ON t (v)";
      case 31 -> c == 0 ? "NODETOOL ON node4 decommission" : "ADD NODE node4";
      default ->
          "NODETOOL ON "
              + node
              + " "
              + List.of(
                      "disablehandoff",
                      "enablehandoff",
                      "pausehandoff",
                      "resumehandoff",
                      "disableautocompaction",
                      "disablegossip",
                      "enablegossip")
                  .get(random.nextInt(7));
    };
  }

  private static void attempt(SimulatedCluster cluster, String statement) {
    try {
      cluster.execute(
          Request.of(statement)
              .at(statement.startsWith("SELECT") ? Consistency.QUORUM : Consistency.ONE));
    } catch (CqlException refused) {
      assertThat(refused.getCause()).as(statement).isNull();
    }
  }

  /** The seconds that a TTL has left run on, and are left out. */
  private static List<String> inspect(SimulatedCluster cluster) {
    List<String> lines = new ArrayList<>();
    for (String table : List.of("t", "n", "fast.u")) {
      for (int k = 0; k < KEYS; k++) {
        String where = table + " WHERE k = " + k;
        lines.addAll(
            cluster.columns(
                "INSPECT REPLICAS " + where,
                "node",
                "clustering",
                "cell",
                "value",
                "writetime",
                "kind",
                "verdict"));
        lines.addAll(
            cluster.columns(
                "INSPECT STORAGE " + where,
                "node",
                "source",
                "clustering",
                "cell",
                "value",
                "writetime",
                "kind",
                "verdict",
                "at_compaction"));
      }
      lines.addAll(cluster.rows("INSPECT SSTABLES " + table));
      lines.addAll(cluster.rows("INSPECT HISTORY " + table + " WHERE k = 1"));
      if (!cluster.machines().runningNodes().isEmpty()) {
        lines.addAll(cluster.rows("INSPECT PARTITIONS " + table));
      }
    }
    ClusterSnapshot whole = new Inspection(cluster.surroundings(), cluster.machines()).cluster();
    whole
        .nodes()
        .forEach(node ->
            lines.add(List.of(node.id(), node.running(), node.hints(), node.faults()).toString()));
    lines.add(
        whole.network().cuts() + " " + whole.topology().members() + " " + whole.schema().epoch());
    return lines;
  }
}
