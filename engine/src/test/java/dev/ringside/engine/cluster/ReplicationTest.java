package dev.ringside.engine.cluster;

import static dev.ringside.engine.base.Consistency.ALL;
import static dev.ringside.engine.base.Consistency.ONE;
import static dev.ringside.engine.base.Consistency.QUORUM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.messaging.Network;
import dev.ringside.engine.observe.NetworkSnapshot;
import dev.ringside.engine.observe.Outcome;
import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.sim.SimulatedCluster;
import dev.ringside.engine.topology.NodeId;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Hints, read repair and repair, and the bad outcomes that they leave room for. */
class ReplicationTest {
  private static final String READ = "SELECT c, v FROM t WHERE k = 1";

  private final SimulatedCluster cluster =
      SimulatedCluster.of(
          3,
          3,
          "CREATE TABLE t (k int, c int, v text, w text, PRIMARY KEY (k, c))",
          "INSERT INTO t (k, c, v, w) VALUES (1, 1, 'old', 'note')",
          "SETTLE");

  private void missedByNode3(String... writes) {
    cluster.run("NODETOOL disablehandoff", "STOP NODE node3");
    cluster.run(writes);
    cluster.run("START NODE node3", "SETTLE");
  }

  private List<String> onNode3(String... columns) {
    return SimulatedCluster.rows(
            cluster.execute(Request.of("INSPECT REPLICAS t WHERE k = 1")),
            Stream.concat(Stream.of("node"), Stream.of(columns)).toArray(String[]::new))
        .stream()
        .filter(row -> row.startsWith("node3"))
        .map(row -> row.substring("node3 | ".length()))
        .toList();
  }

  @Test
  void aStoppedReplicaIsSeenStaleAndItsHintOutlivesARestart() {
    List<String> before = onNode3("cell", "value", "writetime");
    cluster.run("NODETOOL flush", "STOP NODE node3");
    Outcome outcome =
        cluster
            .execute(
                Request.of("UPDATE t SET v = 'new', w = null WHERE k = 1 AND c = 1").at(QUORUM))
            .outcome();
    assertThat(List.of(outcome.reached().size(), outcome.hinted().size(), outcome.tombstones()))
        .containsExactly(2, 1, 1);
    assertThat(onNode3("cell", "value", "writetime")).isEqualTo(before);
    assertThat(onNode3("cell", "verdict"))
        .containsExactly("null | current", "v | stale", "w | stale");
    assertThat(cluster.rows("NODETOOL listpendinghints"))
        .hasSize(2)
        .last()
        .asString()
        .contains("127.0.0.3", "DOWN");
    cluster.run("CRASH NODE node1", "START NODE node1", "START NODE node3", "SETTLE");
    assertThat(onNode3("cell", "kind", "verdict"))
        .containsExactly(
            "null | row marker | current", "v | live | current", "w | cell tombstone | current");
    assertThat(cluster.disk().files().keySet())
        .noneMatch(path -> path.toString().endsWith(".hints"));
  }

  @Test
  void noHintIsStoredPastTheWindowAndNoneOutlivesGcGrace() {
    cluster.run(
        "STOP NODE node3",
        "UPDATE t SET v = 'hinted' WHERE k = 1 AND c = 1",
        "ADVANCE TIME BY 4h",
        "UPDATE t SET v = 'too late' WHERE k = 1 AND c = 2",
        "START NODE node3",
        "SETTLE");
    assertThat(cluster.rows(READ, ONE, 3)).containsExactly("1 | hinted");
    cluster.run(
        "STOP NODE node3",
        "UPDATE t SET v = 'expired' WHERE k = 1 AND c = 1",
        "ADVANCE TIME BY 11d",
        "START NODE node3",
        "SETTLE");
    assertThat(cluster.rows(READ, ONE, 3)).containsExactly("1 | hinted");
  }

  @Test
  void aHintIsVoidAfterATruncate() {
    cluster.run(
        "NODETOOL pausehandoff",
        "STOP NODE node3",
        "UPDATE t SET v = 'new' WHERE k = 1 AND c = 1",
        "START NODE node3",
        "TRUNCATE t",
        "NODETOOL resumehandoff",
        "SETTLE");
    assertThat(cluster.rows(READ, ALL, 1)).isEmpty();
  }

  @Test
  void aReadAtOneStaysStaleAndOneAtQuorumRepairsWhatItRead() {
    missedByNode3(
        "UPDATE t SET v = 'new' WHERE k = 1 AND c = 1",
        "UPDATE t SET v = 'unread' WHERE k = 1 AND c = 2");
    assertThat(cluster.rows(READ, ONE, 3))
        .isEqualTo(cluster.rows(READ, ONE, 3))
        .containsExactly("1 | old");
    Response repaired =
        cluster.execute(SimulatedCluster.request(READ + " AND c = 1", QUORUM, 3).traced());
    assertThat(SimulatedCluster.rows(repaired)).containsExactly("1 | new");
    assertThat(repaired.trace().steps())
        .filteredOn(step -> step.kind() == Trace.Kind.SENT)
        .map(Trace.Step::text)
        .containsExactly("DIGEST_REQ", "DIGEST_RSP", "READ_REQ", "READ_RSP");
    assertThat(cluster.rows(READ, ONE, 3)).containsExactly("1 | new");
  }

  @Test
  void withoutReadRepairTheAnswerIsMergedAndNothingIsWritten() {
    missedByNode3(
        "ALTER TABLE t WITH read_repair = 'NONE'", "UPDATE t SET v = 'new' WHERE k = 1 AND c = 1");
    assertThat(cluster.rows(READ, ALL, 3)).containsExactly("1 | new");
    assertThat(cluster.rows(READ, ONE, 3)).containsExactly("1 | old");
  }

  @Test
  void aDeletedRowComesBackAfterGcGrace() {
    missedByNode3("DELETE FROM t WHERE k = 1 AND c = 1");
    assertThat(onNode3("kind", "verdict"))
        .containsExactly(
            "row tombstone | missing", "row marker | stale", "live | stale", "live | stale");
    cluster.run("ADVANCE TIME BY 11d");
    assertThat(cluster.rows(READ, ALL, 1)).containsExactly("1 | old");
    assertThat(cluster.rows(READ, ONE, 1)).isEmpty();
    cluster.run("NODETOOL flush", "NODETOOL compact", "NODETOOL ON node1 repair -full ks");
    assertThat(cluster.rows(READ, ONE, 1)).containsExactly("1 | old");
  }

  @Test
  void aRepairWithinGcGraceSendsOnlyWhatDiffers() {
    IntStream.range(2, 300)
        .forEach(key -> cluster.run("INSERT INTO t (k, c) VALUES (" + key + ", 1)"));
    missedByNode3("DELETE FROM t WHERE k = 1 AND c >= 0");
    assertThat(cluster.rows("NODETOOL ON node1 repair ks t").getFirst())
        .endsWith("1 ranges were out of sync, and 1 partitions were sent");
    assertThat(cluster.rows(READ, ONE, 3)).isEmpty();
    assertThat(cluster.rows("NODETOOL ON node2 repair ks t").getFirst())
        .endsWith("0 ranges were out of sync, and 0 partitions were sent");
    cluster.run("STOP NODE node3");
    assertThat(cluster.failure("NODETOOL repair")).hasMessageContaining("node3 is down");
  }

  @Test
  void repairFillsAnEmptyReplicaInNoMorePartsThanTheRingHasRanges() {
    missedByNode3(
        IntStream.range(10, 1010)
            .mapToObj(key -> "INSERT INTO t (k, c) VALUES (" + key + ", 1);")
            .collect(Collectors.joining("", "BEGIN UNLOGGED BATCH ", "APPLY BATCH")));
    String report = cluster.rows("NODETOOL ON node1 repair ks t").getFirst();
    assertThat(report).endsWith("1000 partitions were sent");
    assertThat(Integer.parseInt(report.replaceAll(".*: (\\d+) ranges.*", "$1"))).isBetween(1, 50);
    assertThat(cluster.rows("SELECT count(*) FROM t", ONE, 3)).containsExactly("1001");
  }

  @Test
  void aWriteIsLostToClockSkew() {
    cluster.run("SKEW NODE node2 BY -5s");
    cluster.rows("UPDATE t SET v = 'later' WHERE k = 1 AND c = 1", ALL, 2);
    assertThat(cluster.rows(READ, ALL, 1)).containsExactly("1 | old");
  }

  @ParameterizedTest
  @ValueSource(strings = {"WHERE k = 1 LIMIT 1", "LIMIT 1", "PER PARTITION LIMIT 1"})
  void aLimitIsFilledThoughAStaleReplicaSpendsItOnDeadRows(String limit) {
    cluster.run("INSERT INTO t (k, c) VALUES (1, 2)", "INSERT INTO t (k, c) VALUES (1, 3)");
    missedByNode3("DELETE FROM t WHERE k = 1 AND c IN (1, 2)");
    assertThat(cluster.rows("SELECT c FROM t " + limit, QUORUM, 3)).containsExactly("3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"SETTLE", "CREATE INDEX ON t (v)", "CREATE INDEX ON t (v) USING 'sai'"})
  void aFilterIsNotFooledByAStaleReplica(String index) {
    cluster.run(index);
    missedByNode3("UPDATE t SET v = 'new' WHERE k = 1 AND c = 1");
    cluster.run(
        "STOP NODE node1",
        "STOP NODE node2",
        "UPDATE t SET w = 'only on node3' WHERE k = 1 AND c = 1",
        "NODETOOL truncatehints",
        "START NODE node1",
        "ALTER TABLE t WITH read_repair = 'NONE'");
    assertThat(cluster.rows("SELECT c FROM t WHERE v = 'old' ALLOW FILTERING", QUORUM, 3))
        .isEmpty();
    assertThat(
            cluster.rows(
                "SELECT c FROM t WHERE v = 'new' AND w = 'only on node3' ALLOW FILTERING",
                QUORUM,
                3))
        .containsExactly("1");
  }

  @Test
  void aSlowReplicaIsPassedOverUnlessSpeculationIsOff() {
    NodeId second =
        cluster.execute(SimulatedCluster.request(READ, QUORUM, 1)).outcome().reached().getLast();
    cluster.run("DELAY NODE " + second + " BY 10s");
    assertThat(cluster.rows(READ, QUORUM, 1)).containsExactly("1 | old");
    cluster.run("ALTER TABLE t WITH speculative_retry = 'NEVER'");
    assertThat(cluster.failure(READ, QUORUM, 1).code()).isEqualTo(ErrorCode.READ_TIMEOUT);
  }

  @Test
  void aHeldClusterStepsOneMessageAtATimeAndNothingTimesOut() {
    Network network = cluster.surroundings().network();
    network.hold(true);
    Promise<Response> write =
        cluster.submit(
            SimulatedCluster.request("UPDATE t SET v = 'new' WHERE k = 1 AND c = 1", QUORUM, 1));
    cluster.simulation().runFor(Duration.ofMinutes(5));
    assertThat(network.snapshot().waiting())
        .map(NetworkSnapshot.Waiting::verb)
        .containsExactly("MUTATION_REQ", "MUTATION_REQ");
    network.step(1, false);
    network.step(1, true);
    cluster.simulation().runFor(Duration.ofMinutes(5));
    assertThat(network.snapshot().waiting())
        .map(NetworkSnapshot.Waiting::verb)
        .containsExactly("MUTATION_RSP");
    assertThat(write.isDone()).isFalse();
    network.step(1, true);
    assertThat(cluster.simulation().await(write).result()).isEqualTo(Result.NOTHING);
    assertThat(cluster.columns("INSPECT REPLICAS t WHERE k = 1", "verdict"))
        .containsOnlyOnce("stale");
  }

  @Test
  void anyWaitingMessageIsDeliveredByItsNumberAndItsAnswerWaitsAtOnce() {
    cluster.run("PAUSE NETWORK");
    Promise<Response> write =
        cluster.submit(
            SimulatedCluster.request("UPDATE t SET v = 'new' WHERE k = 1 AND c = 1", QUORUM, 1));
    List<String> receivers = cluster.columns("INSPECT NETWORK", "receiver");
    assertThat(receivers).containsExactlyInAnyOrder("node2", "node3");
    assertThatThrownBy(() -> cluster.run("DELIVER MESSAGE 3"))
        .hasMessageStartingWith("There is no message 3: only 2 are waiting.");
    assertThatThrownBy(() -> cluster.run("LOSE MESSAGE 0"))
        .hasMessageContaining("No message has the number 0");
    assertThatThrownBy(() -> cluster.run("LOSE MESSAGE 99999999999"))
        .hasMessageContaining("No message has the number");

    cluster.run("DELIVER MESSAGE 2");
    assertThat(cluster.surroundings().network().waiting())
        .map(message -> message.from() + " " + message.verb())
        .containsExactly("node1 MUTATION_REQ", receivers.getLast() + " MUTATION_RSP");
    cluster.run("LOSE MESSAGE");
    assertThat(write.isDone()).isFalse();
    cluster.run("DELIVER MESSAGE 1");
    assertThat(write.isDone()).isTrue();
  }

  /** Cassandra 5.0.9 does the same, as it streams parts of SSTables as they are. */
  @Test
  void aRepairPassesOnATombstoneWhoseGraceIsOverUntilItIsPurged() {
    SimulatedCluster late = SimulatedCluster.of(2, 2, "CREATE TABLE z (k int PRIMARY KEY)");
    late.run(
        "INSERT INTO z (k) VALUES (1)",
        "SETTLE",
        "NODETOOL disablehandoff",
        "STOP NODE node2",
        "DELETE FROM z WHERE k = 1");
    late.run("ADVANCE TIME BY 11d", "NODETOOL flush", "START NODE node2", "NODETOOL repair");
    assertThat(late.rows("SELECT k FROM z", Consistency.ALL, 1)).isEmpty();
  }
}
