package dev.ringside.engine.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.env.Settings;
import dev.ringside.engine.node.ClusterLayout;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.sim.SimulatedCluster;
import dev.ringside.engine.sim.SimulatedDisk;
import dev.ringside.engine.sim.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Cuts the power before every single disk operation of a workload, and again during each recovery,
 * and opens what is left.
 */
class CrashTest {
  private static final Settings SMALL = SimulatedCluster.SETTINGS.withSizes(1 << 20, 300, 1 << 20);

  /**
   * The state of every table after the statements that were acknowledged, and after the one under
   * way.
   */
  private record Crash(SimulatedDisk disk, int acknowledged, long realMicros) {}

  private static List<String> workload() {
    List<String> statements =
        new ArrayList<>(
            List.of(
                "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}",
                "CREATE TABLE a (k int, c int, v int, PRIMARY KEY (k, c)) WITH gc_grace_seconds = 60",
                "CREATE TABLE b (k int PRIMARY KEY, v int)"));
    for (int round = 0; round < 5; round++) {
      statements.addAll(
          List.of(
              "INSERT INTO a (k, c, v) VALUES (1, " + round + ", 7)",
              "INSERT INTO b (k, v) VALUES (" + round + ", 7)",
              "DELETE FROM a WHERE k = 1 AND c = " + (round - 2),
              "BEGIN BATCH UPDATE a SET v = 7 WHERE k = 2 AND c = "
                  + round
                  + "; UPDATE b SET v = "
                  + round
                  + " WHERE k = 2; APPLY BATCH",
              "NODETOOL flush ks a"));
      statements.addAll(
          switch (round) {
            case 0 -> List.of("CREATE INDEX ON a (v)", "CHECKPOINT early");
            case 1 -> List.of("TRUNCATE b", "ALTER TABLE a ADD w int");
            case 2 ->
                List.of(
                    "NODETOOL flush", "DROP TABLE b", "CREATE TABLE b (k int PRIMARY KEY, v int)");
            case 3 -> List.of("SETTLE", "STOP NODE node1", "START NODE node1");
            default ->
                List.of(
                    "ADVANCE TIME BY 1h",
                    "NODETOOL compact",
                    "CHECKPOINT late",
                    "REWIND TO early",
                    "INSERT INTO b (k, v) VALUES (9, 9)",
                    "DROP CHECKPOINT early",
                    "REWIND TO late",
                    "TRUNCATE a",
                    "INSERT INTO a (k, c, v) VALUES (3, 3, 7)");
          });
    }
    return statements;
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void nothingAcknowledgedIsLostAndNothingDeletedComesBack(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<List<String>> states = expectedStates();
    List<Crash> crashes = new ArrayList<>();
    SimulatedDisk disk = new SimulatedDisk();
    int[] acknowledged = {0};
    disk.beforeEachChange(() ->
        crashes.add(
            new Crash(
                disk.afterPowerLoss(random),
                acknowledged[0],
                Simulation.START_MICROS + 30_000_000)));
    SimulatedCluster cluster =
        new SimulatedCluster(seed, ClusterLayout.of(1), SMALL, disk, Simulation.START_MICROS);
    for (String statement : workload()) {
      cluster.run(statement);
      acknowledged[0]++;
    }
    cluster.close();
    assertThat(crashes.size()).isGreaterThan(workload().size() * 4);
    for (Crash crash : crashes) {
      List<List<String>> allowed =
          states.subList(crash.acknowledged(), Math.min(crash.acknowledged() + 2, states.size()));
      List<Crash> duringRecovery = new ArrayList<>();
      crash
          .disk()
          .beforeEachChange(() ->
              duringRecovery.add(
                  new Crash(
                      crash.disk().afterPowerLoss(random),
                      crash.acknowledged(),
                      crash.realMicros())));
      assertThat(recover(crash)).as("after statement %d", crash.acknowledged()).isIn(allowed);
      if (seed <= 2) {
        checkCheckpoints(crash, states);
      }
      duringRecovery.forEach(again ->
          assertThat(recover(again))
              .as("in recovery after statement %d", crash.acknowledged())
              .isIn(allowed));
    }
  }

  /** One that was acknowledged and not dropped is there, and each that is there is whole. */
  private static void checkCheckpoints(Crash crash, List<List<String>> states) {
    SimulatedCluster cluster =
        new SimulatedCluster(
            0, ClusterLayout.of(1), SMALL, crash.disk().copy(), crash.realMicros());
    for (String name : List.of("early", "late")) {
      int made = workload().indexOf("CHECKPOINT " + name);
      int dropped = workload().indexOf("DROP CHECKPOINT " + name);
      if (cluster.moments().snapshot().moments().stream()
          .anyMatch(moment -> moment.name().equals(name))) {
        cluster.run("REWIND TO " + name, "SETTLE", "NODETOOL verify");
        assertThat(state(cluster))
            .as("%s after statement %d", name, crash.acknowledged())
            .isEqualTo(states.get(made));
      } else {
        assertThat(crash.acknowledged())
            .as(name)
            .matches(done -> done <= made || (dropped >= 0 && done >= dropped));
      }
    }
  }

  /** From a run without crashes: before the first statement, and after each. */
  private static List<List<String>> expectedStates() {
    SimulatedCluster cluster =
        SimulatedCluster.of(0, ClusterLayout.of(1), SimulatedCluster.SETTINGS);
    List<List<String>> states = new ArrayList<>(List.of(state(cluster)));
    for (String statement : workload()) {
      cluster.run(statement);
      states.add(statement.startsWith("STOP") ? states.getLast() : state(cluster));
    }
    assertThat(states.getLast()).contains("a: 3 | 3 | 7 | null", "by index: 3 | 3").hasSize(7);
    return states;
  }

  private static List<String> recover(Crash crash) {
    SimulatedCluster cluster =
        new SimulatedCluster(0, ClusterLayout.of(1), SMALL, crash.disk(), crash.realMicros());
    assertThat(cluster.machines().all().getFirst().failure()).isNull();
    cluster.run("SETTLE", "NODETOOL verify");
    return state(cluster);
  }

  private static List<String> state(SimulatedCluster cluster) {
    List<String> state = new ArrayList<>();
    for (Keyspace keyspace : cluster.catalog().schema().keyspaces()) {
      for (Table table : keyspace.tables()) {
        state.add(
            table.name()
                + " has "
                + table.columns().size()
                + " columns and "
                + table.indexes().size()
                + " indexes");
        cluster
            .rows("SELECT * FROM " + table.name())
            .forEach(row -> state.add(table.name() + ": " + row));
        if (!table.indexes().isEmpty()) {
          cluster
              .rows("SELECT k, c FROM a WHERE v = 7")
              .forEach(row -> state.add("by index: " + row));
        }
      }
    }
    return state;
  }
}
