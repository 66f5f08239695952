package dev.ringside.engine.lab.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.env.Settings;
import dev.ringside.engine.lab.inspect.Inspection;
import dev.ringside.engine.node.ClusterLayout;
import dev.ringside.engine.observe.Moment;
import dev.ringside.engine.observe.ReplicasSnapshot;
import dev.ringside.engine.observe.TimelineSnapshot;
import dev.ringside.engine.sim.SimulatedCluster;
import dev.ringside.engine.topology.NodeId;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MomentsTest {
  private static final String TABLE = "CREATE TABLE t (k int PRIMARY KEY, v text)";

  private SimulatedCluster cluster = SimulatedCluster.of(3, 3, TABLE);

  private Moment run(String statement) {
    Moment before =
        cluster
            .simulation()
            .await(cluster.moments().keep(new Moment.Ran(statement, "ks", "ONE", "", true)));
    cluster.run(statement);
    return before;
  }

  private static String insert(int k) {
    return "INSERT INTO t (k, v) VALUES (" + k + ", 'v')";
  }

  private List<String> keys() {
    return cluster.rows("SELECT k FROM t").stream().sorted().toList();
  }

  private static List<String> texts(Moment moment) {
    return moment.way().statements().stream().map(Moment.Ran::text).toList();
  }

  private List<Path> pool() {
    cluster.simulation().await(cluster.moments().finish());
    return cluster.disk().files().keySet().stream()
        .filter(path -> path.toString().matches(".*timeline.[0-9]+"))
        .toList();
  }

  @Test
  void aClusterThatKeepsNoMomentWritesNothingOfTheTimeline() {
    cluster.run(insert(1), "NODETOOL flush");
    cluster.close();
    assertThat(cluster.disk().exists(SimulatedCluster.FOLDER.resolve("timeline"))).isFalse();
  }

  @Test
  void namesAreCheckedAndAreNeverTakenOver() {
    assertThat(cluster.failure("REWIND TO a")).hasMessageContaining("nor any other");
    cluster.run("CHECKPOINT First", "CHECKPOINT '두 번째'", "CHECKPOINT 3");
    assertThat(cluster.failure("CHECKPOINT first")).hasMessageContaining("already");
    assertThat(cluster.failure("REWIND TO other")).hasMessageContaining("3, 두 번째, First");
    for (String bad : List.of("'../up'", "''", "\"a/b\"", "nul", "'" + "x".repeat(51) + "'")) {
      assertThat(cluster.failure("CHECKPOINT " + bad).code()).as(bad).isEqualTo(ErrorCode.INVALID);
    }
    cluster.run(
        "DROP CHECKPOINT first",
        "DROP CHECKPOINT IF EXISTS first",
        "DROP CHECKPOINT \"3\"",
        "DROP CHECKPOINT '두 번째'");
    assertThat(pool()).isEmpty();
  }

  @Test
  void whatCameAfterStaysAsABranch() {
    run(insert(1));
    Moment one = run(insert(2));
    Moment two = run("SELECT * FROM t");
    assertThat(run("SELECT k FROM t")).as("a read makes no moment").isEqualTo(two);
    cluster.simulation().await(cluster.moments().rewindTo(one.id()));
    assertThat(run(insert(3))).as("nor does going back").isEqualTo(one);
    assertThat(keys()).containsExactly("1", "3");
    TimelineSnapshot timeline = cluster.moments().snapshot();
    assertThat(timeline.branches()).containsExactly(two);
    assertThat(timeline.lineTo(timeline.now()).stream().map(MomentsTest::texts))
        .containsExactly(List.of(), List.of(insert(1)), List.of(insert(3)));
    cluster.simulation().await(cluster.moments().rewindTo(two.id()));
    assertThat(keys()).containsExactly("1", "2");
    assertThat(cluster.events())
        .noneMatch(event -> event.contains("crashed"))
        .last()
        .asString()
        .contains("went back");
  }

  @Test
  void aNodeThatWasDownForLongGetsNoHintsAfterARewindEither() {
    cluster.run(
        "STOP NODE node3",
        "ADVANCE TIME BY 4h",
        "CHECKPOINT late",
        "START NODE node3",
        "REWIND TO late",
        insert(1),
        "SETTLE");
    assertThat(cluster.node(3)).isNull();
    assertThat(cluster.node(1).hints().pending()).isEmpty();
  }

  @Test
  void aCheckpointNeitherPreventsAPowerLossNorSuffersFromIt() {
    cluster =
        SimulatedCluster.of(
                1, ClusterLayout.of(1), SimulatedCluster.SETTINGS.withSync(Settings.Sync.PERIODIC))
            .withKeyspace(1, TABLE);
    cluster.run(
        insert(1), "CHECKPOINT written", "CRASH NODE node1 WITH POWER LOSS", "START NODE node1");
    assertThat(keys()).isEmpty();
    cluster.run("REWIND TO written");
    assertThat(keys()).containsExactly("1");
  }

  @Test
  void oldMomentsAreThinnedOutAndNamedOnesStay() {
    cluster.moments().limit(8, Long.MAX_VALUE);
    cluster.run(insert(0), "CHECKPOINT start");
    IntStream.rangeClosed(1, 30).forEach(k -> run(insert(k)));
    TimelineSnapshot timeline = cluster.moments().snapshot();
    List<Moment> line = timeline.lineTo(timeline.now());
    assertThat(line).hasSize(10);
    assertThat(line.stream().mapToInt(moment -> moment.way().length()).sum()).isEqualTo(30);
    assertThat(line.reversed().subList(0, 4)).allMatch(moment -> moment.way().length() == 1);
    cluster.run("REWIND TO start");
    assertThat(keys()).containsExactly("0");
  }

  @Test
  void theDiskThatMomentsKeepIsBounded() {
    SplittableRandom random = new SplittableRandom(1);
    cluster.moments().limit(500, 100_000);
    cluster.run("ALTER CLUSTER WITH auto_snapshot = false");
    cluster.run(insert(0), "NODETOOL flush", "CHECKPOINT start");
    assertThat(cluster.moments().snapshot().keptBytes()).as("SSTables are shared").isLessThan(2000);
    for (int round = 0; round < 10; round++) {
      byte[] noise = new byte[5000];
      random.nextBytes(noise);
      run("INSERT INTO t (k, v) VALUES (1, '" + HexFormat.of().formatHex(noise) + "')");
      run("NODETOOL flush");
      run("TRUNCATE t");
    }
    run("SELECT * FROM t");
    assertThat(cluster.moments().snapshot().keptBytes()).isBetween(30_000L, 110_000L);
    assertThat(pool().stream().mapToLong(cluster.disk()::size).sum()).isLessThan(250_000);
    cluster.run("REWIND TO start");
    assertThat(keys()).containsExactly("0");
  }

  @Test
  void aRewindThatCannotBeginLeavesThePresentAsItIs() {
    cluster.run(insert(1), "CHECKPOINT one", insert(2));
    cluster.disk().fillUp(_ -> true);
    assertThat(cluster.failure("REWIND TO one")).hasMessageContaining("No space left");
    assertThat(cluster.failure("CHECKPOINT two")).hasMessageContaining("No space left");
    cluster.disk().fillUp(_ -> false);
    Path lost = pool().getFirst();
    cluster.disk().delete(lost);
    assertThat(cluster.failure("REWIND TO one")).hasMessageContaining(lost.toString());
    assertThat(cluster.failure("REWIND TO two")).hasMessageContaining("no checkpoint two");
    assertThat(keys()).containsExactly("1", "2");
  }

  @Test
  void aDamagedIndexIsNamedAndHarmsNothingElse() {
    cluster.run(insert(1), "CHECKPOINT one");
    cluster.disk().overwrite(SimulatedCluster.FOLDER.resolve("timeline/index"), new byte[40]);
    cluster = cluster.reopened();
    assertThat(cluster.failure("REWIND TO one")).hasMessageContaining("index is damaged");
    assertThat(keys()).containsExactly("1");
  }

  @Test
  void statementsThatArriveDuringARewindWaitForIt() {
    cluster.run(insert(1), "CHECKPOINT one", insert(2), "PAUSE NETWORK");
    Promise<Response> rewind = cluster.submit(Request.of("REWIND TO one"));
    Promise<Response> write = cluster.submit(Request.of(insert(3)).at(Consistency.ALL));
    cluster.simulation().await(Promise.all(List.of(rewind, write)));
    assertThat(keys()).containsExactly("1", "3");
  }

  @Test
  void thePastCanBeLookedAtWhileThePresentGoesOn() {
    cluster.run(
        insert(1), "NODETOOL flush", "STOP NODE node3", "UPDATE t SET v = 'then' WHERE k = 1");
    Moment then = run("START NODE node3");
    cluster.run("UPDATE t SET v = 'now' WHERE k = 1", "NODETOOL flush", "NODETOOL compact");
    Past past = new Past(cluster.moments(), cluster.cluster(), then.id());
    assertThat(cluster.simulation().await(past.snapshot()).hintsFor(new NodeId(3))).isEqualTo(1);
    ReplicasSnapshot replicas =
        cluster
            .simulation()
            .await(
                new Inspection(past.cluster().surroundings(), past.cluster().machines())
                    .replicas(cluster.table("t").id(), PartitionKey.of(Bytes.ofInt(1)), 10));
    assertThat(replicas.replicas())
        .map(ReplicasSnapshot.Replica::running)
        .containsExactly(true, true, false);
    assertThat(replicas.lines().getLast().copies())
        .map(copy -> copy.entry().value())
        .containsExactly("'then'", "'then'", "'v'");
    cluster.simulation().await(past.close());
    cluster.close();
    assertThat(cluster.disk().openFiles()).isZero();
  }

  @Test
  void aRewindReadsLittleOfALongLogAndGivesTheSameRows() {
    Settings settings = SimulatedCluster.SETTINGS.withSizes(1 << 24, 8000, 1 << 20);
    cluster =
        SimulatedCluster.of(1, ClusterLayout.of(1), settings)
            .withKeyspace(
                1,
                TABLE,
                "CREATE INDEX ON t (v)",
                "CREATE TABLE w (k int, c int, PRIMARY KEY (k, c))");
    IntStream.range(0, 1000)
        .forEach(k -> cluster.run(insert(k), "INSERT INTO w (k, c) VALUES (1, " + k + ")"));
    cluster.run(
        "CHECKPOINT filled",
        "DELETE FROM w WHERE k = 1 AND c > 9",
        "UPDATE t SET v = 'new' WHERE k = 1",
        "CHECKPOINT changed");
    long logBytes =
        cluster.node(1).storage().log().segments().values().stream()
            .mapToLong(bytes -> bytes)
            .sum();
    for (String name : List.of("filled", "changed", "filled", "changed")) {
      cluster.run(insert(-1), "INSERT INTO w (k, c) VALUES (1, -1)");
      long read = cluster.disk().bytesRead();
      cluster.run("REWIND TO " + name);
      assertThat(cluster.disk().bytesRead() - read).isLessThan(logBytes / 3);
      assertThat(cluster.rows("SELECT c FROM w")).hasSize(name.equals("filled") ? 1000 : 10);
      assertThat(cluster.rows("SELECT k FROM t WHERE v = 'v'"))
          .hasSize(name.equals("filled") ? 1000 : 999);
    }
    cluster.run("CRASH NODE node1 WITH POWER LOSS", "START NODE node1");
    assertThat(keys()).hasSize(1000);
    cluster.run("REWIND TO filled", insert(1), insert(-1));
    assertThat(keys()).hasSize(1001);
    IntStream.range(900, 1100).forEach(k -> cluster.run(insert(k)));
    cluster.run("CHECKPOINT grown", "TRUNCATE t", "REWIND TO grown", insert(-2), "NODETOOL flush");
    assertThat(keys()).hasSize(1102).doesNotHaveDuplicates();
  }
}
