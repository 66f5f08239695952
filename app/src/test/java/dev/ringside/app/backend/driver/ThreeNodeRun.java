package dev.ringside.app.backend.driver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Bench;
import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.backend.Connection;
import dev.ringside.app.backend.Connection.Setting;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.Remote;
import dev.ringside.app.backend.ServerReport;
import dev.ringside.app.backend.SlowQueries;
import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.transfer.keyspace.KeyspaceCopy;
import dev.ringside.app.ui.Eventually;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.userfiles.UserFolder;
import dev.ringside.engine.api.ReplicaInspector;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.api.RingInspector;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.ReplicasSnapshot;
import dev.ringside.engine.observe.ReplicasSnapshot.Verdict;
import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.topology.NodeId;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Against three real nodes that keep no hints. See conformance/real-cluster. */
class ThreeNodeRun {
  /**
   * Places bring the snitch of production, which lets a coordinator that is a replica prefer
   * itself.
   */
  @RegisterExtension
  static final RealCassandra CASSANDRA =
      new RealCassandra(
          3,
          Map.of(
              "REF_YAML",
              "hinted_handoff_enabled: false\ndynamic_snitch: false",
              "REF_PLACES",
              "east:a east:b west:a"));

  private static final NodeId THIRD = new NodeId(3);

  @Test
  void aStaleReplicaIsShownAndStaysStale(@TempDir Path home) throws Exception {
    Connection connection =
        Connection.BLANK
            .with(Setting.HOST, RealCassandra.address(1))
            .with(Setting.CONNECT_TIMEOUT, 30)
            .with(Setting.REQUEST_TIMEOUT, 60);
    // Nodes are named in the order of their addresses only if all are known at the start.
    try (Backend early = DriverBackend.connect(connection, _ -> "")) {
      awaitRunning(early.ring().orElseThrow(), true, true, true);
    }
    try (Backend real = DriverBackend.connect(connection, _ -> "")) {
      Session session = real.session();
      RingInspector inspector = real.ring().orElseThrow();
      awaitRunning(inspector, true, true, true);
      session.execute(
          "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}");
      session.execute(
          "CREATE TABLE k.t (p int PRIMARY KEY, v text, w text) WITH speculative_retry = 'ALWAYS'");
      awaitWrite(session, "INSERT INTO k.t (p, v) VALUES (1, 'old')");
      CASSANDRA.command("nodetool", "3", "flush");
      CASSANDRA.command("kill", "3");
      awaitRunning(inspector, true, true, false);
      session.execute(
          Request.of("UPDATE k.t SET v = 'new', w = 'added' WHERE p = 1").at(Consistency.QUORUM));
      assertThat(look(real).replicas())
          .extracting(replica -> replica.failure() != null)
          .containsExactly(false, false, true);
      CASSANDRA.command("up", "3");
      awaitRunning(inspector, true, true, true);
      awaitWrite(session, "INSERT INTO k.t (p) VALUES (2)");

      for (int round = 0; round < 20; round++) {
        ReplicasSnapshot seen = look(real);
        assertThat(seen.replicas())
            .extracting(ReplicasSnapshot.Replica::failure)
            .containsOnlyNulls();
        assertThat(seen.lines())
            .extracting(line -> line.copies().stream().map(ReplicasSnapshot.Copy::verdict).toList())
            .containsExactly(
                List.of(Verdict.CURRENT, Verdict.CURRENT, Verdict.STALE),
                List.of(Verdict.CURRENT, Verdict.CURRENT, Verdict.MISSING));
        assertThat(seen.lines().getFirst().copies().getLast().entry().value()).isEqualTo("'old'");
      }
      assertThat(CASSANDRA.command("nodetool", "1", "getendpoints", "k", "t", "1").lines().toList())
          .isEqualTo(
              inspector
                  .cluster()
                  .join()
                  .topology()
                  .placement(new Replication.Simple(3))
                  .replicas(PartitionKey.of(Bytes.ofInt(1)).token())
                  .stream()
                  .map(real.remote().orElseThrow()::addressOf)
                  .toList());

      Response repairing =
          session.execute(Request.of("SELECT * FROM k.t WHERE p = 1").at(Consistency.ALL).traced());
      assertThat(repairing.outcome().readRepaired()).isTrue();
      assertThat(repairing.trace().steps())
          .anyMatch(step -> step.kind() == Trace.Kind.SENT && THIRD.equals(step.peer()));
      assertThat(look(real).lines())
          .flatExtracting(ReplicasSnapshot.Line::copies)
          .allMatch(copy -> copy.verdict() == Verdict.CURRENT);

      explainNamesTheReplicasThatNodetoolNames(real);
      theVerdictNamesTheOtherDatacenterAndTheWayRoundTheRing(real);
      eachNodeReportsForItselfAndInTheRightUnits(real);
      aLabGetsBothDatacenters(real, home);

      CASSANDRA.command("kill", "1");
      Eventually.holds(() ->
          assertThat(new ScriptRunner(real, 10).run("SELECT key FROM system.local"))
              .isInstanceOf(Execution.Answered.class));
    }
  }

  private static void explainNamesTheReplicasThatNodetoolNames(Backend real) {
    real.session()
        .execute(
            "CREATE KEYSPACE one WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 1}");
    real.session().execute("CREATE TABLE one.t (p int PRIMARY KEY, v int)");
    Remote remote = real.remote().orElseThrow();
    for (int key = 1; key <= 3; key++) {
      NodeId owner =
          remote
              .nodeAt(
                  CASSANDRA.command(
                      "nodetool", "1", "getendpoints", "one", "t", String.valueOf(key)))
              .orElseThrow();
      assertThat(Bench.literals(real, "EXPLAIN DELETE FROM one.t WHERE p = " + key))
          .contains("'replicas' '" + owner + "'", "'coordinator' 'node1, at ONE'");
    }
    assertThat(Bench.literals(real, "explain SELECT * FROM one.t WHERE v = 1 ALLOW FILTERING"))
        .contains(
            "'partitions' 'all'",
            "'replicas' 'node1, node2'",
            "'filtering' 'rows are read, then tested on v'");
    assertThat(new ScriptRunner(real, 10).run("EXPLAIN SELECT absent FROM one.t"))
        .isInstanceOf(Execution.Failed.class);
  }

  private static void theVerdictNamesTheOtherDatacenterAndTheWayRoundTheRing(Backend real) {
    // A replica writes its events after it has answered, so a trace may lack some.
    Eventually.holds(() ->
        assertThat(verdict(real, Request.of("SELECT * FROM k.t WHERE p = 1").at(Consistency.ALL)))
            .anyMatch(text -> text.contains("node3, which is in another datacenter, west")));
    Eventually.holds(() ->
        assertThat(verdict(real, Request.of("SELECT * FROM one.t")))
            .anyMatch(text -> text.matches("It went round the ring .* on 2 nodes.")));
  }

  private static List<String> verdict(Backend real, Request request) {
    return SlowQueries.on(real, real.session().execute(request.traced()).trace()).stream()
        .map(finding -> finding.evidence().english())
        .toList();
  }

  private static void eachNodeReportsForItselfAndInTheRightUnits(Backend real) {
    CASSANDRA.command("nodetool", "2", "setcompactionthroughput", "7");
    List<ServerReport> reports =
        Stream.of(1, 2, 3).map(node -> real.report(new NodeId(node), true).join()).toList();
    assertThat(reports)
        .allSatisfy(report -> {
          assertThat(report.refusals()).isEmpty();
          assertThat(report.tables()).containsKey("k.t").doesNotContainKey("system.local");
          assertThat(report.clients()).isNotEmpty();
        });
    assertThat(reports)
        .map(report -> report.settings().get("compaction_throughput"))
        .containsExactly("64MiB/s", "7MiB/s", "64MiB/s");

    // A latency in the wrong unit would be a thousand times off what the client saw.
    real.session().execute("CREATE TABLE k.timed (p int PRIMARY KEY)");
    Eventually.holds(() -> {
      long took =
          real.session()
              .execute(Request.of("SELECT * FROM k.timed").at(Consistency.ALL))
              .outcome()
              .elapsedNanos();
      assertThat(
              real.report(new NodeId(1), false)
                  .join()
                  .tables()
                  .get("k.timed")
                  .get(ServerReport.Figure.SCAN_NANOS))
          .isBetween(took / 30.0, took * 30.0);
    });
  }

  private static void aLabGetsBothDatacenters(Backend real, Path home) throws Exception {
    real.session()
        .execute(
            "CREATE KEYSPACE wide WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 2, 'west': 1}");
    real.session().execute("CREATE TABLE wide.t (p int PRIMARY KEY, v text)");
    awaitWrite(real.session(), "INSERT INTO wide.t (p, v) VALUES (1, 'far') USING TIMESTAMP 7");
    Keyspace wide = real.session().schema().keyspace("wide");
    ClusterShape shape =
        KeyspaceCopy.labShape(real.ring().orElseThrow().cluster().join().topology(), wide);
    StoredClusters stored = Windowless.TEMPORARY.stored(new UserFolder(home));
    stored.createFilled(
        "lab",
        shape,
        lab -> new KeyspaceCopy(OneNodeRun.on(real), OneNodeRun.on(lab), wide).toLab(10, ""));
    try (Backend lab = stored.opener().apply(stored.folderOf("lab"), shape).open()) {
      assertThat(lab.ring().orElseThrow().cluster().join().topology().members())
          .extracting(
              member -> member.datacenter() + " " + member.rack() + " " + member.tokens().size())
          .containsExactly("east rack1 16", "east rack2 16", "west rack1 16");
      assertThat(lab.session().schema().keyspace("wide").replication())
          .isEqualTo(wide.replication());
      assertThat(
              lab.inspector(ReplicaInspector.class)
                  .orElseThrow()
                  .replicas(
                      lab.session().schema().table("wide", "t").id(),
                      PartitionKey.of(Bytes.ofInt(1)),
                      10)
                  .join()
                  .lines())
          .flatExtracting(ReplicasSnapshot.Line::copies)
          .extracting(ReplicasSnapshot.Copy::verdict)
          .isNotEmpty()
          .containsOnly(Verdict.CURRENT);
      assertThat(Bench.literals(lab, "SELECT v, writetime(v) FROM wide.t"))
          .containsExactly("'far' 7");
    }
  }

  private static ReplicasSnapshot look(Backend real) {
    real.remote().orElseThrow().lookAgain();
    return real.inspector(ReplicaInspector.class)
        .orElseThrow()
        .replicas(
            real.session().schema().table("k", "t").id(), PartitionKey.of(Bytes.ofInt(1)), 100)
        .join();
  }

  private static void awaitRunning(RingInspector inspector, Boolean... running) {
    Eventually.holds(() ->
        assertThat(inspector.cluster().join().nodes())
            .extracting(ClusterSnapshot.NodeState::running)
            .containsExactly(running));
  }

  private static void awaitWrite(Session session, String statement) {
    Stream.of(1, 2, 3)
        .forEach(node ->
            Eventually.holds(() ->
                assertThat(
                        session.submit(
                            Request.of(statement).at(Consistency.ALL).through(new NodeId(node))))
                    .succeedsWithin(Duration.ofMinutes(1))));
  }
}
