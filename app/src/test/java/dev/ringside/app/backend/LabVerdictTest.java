package dev.ringside.app.backend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.embedded.ClusterChoice;
import dev.ringside.app.text.StartFailure;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.topology.NodeId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LabVerdictTest {
  @RegisterExtension static final Bench BENCH = new Bench();

  @Test
  void eachSlowQueryGetsItsVerdict() {
    SlowQueries queries = new SlowQueries(BENCH.backend, () -> BENCH.run("NODETOOL flush slow"));
    queries.check();
    queries.checkThatItsProposalsServeTheQuery();
  }

  @Test
  void aRemoteReplicaASlowOneAndAWayRoundTheRingAreNamed() throws StartFailure {
    try (Backend lab =
        new ClusterChoice(
                null,
                false,
                new LinkedHashMap<>(new TreeMap<>(Map.of("east", 3, "west", 1))),
                1,
                16,
                false)
            .open()) {
      lab.session()
          .execute(
              "CREATE KEYSPACE k WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3, 'west': 1}");
      lab.session().execute("CREATE TABLE k.t (k int PRIMARY KEY) WITH speculative_retry = 'NONE'");
      Request read = Request.of("SELECT * FROM k.t WHERE k = 1");
      assertThat(said(lab, read.at(Consistency.ALL)))
          .anyMatch(text ->
              text.startsWith(
                  "At ALL, the coordinator waited for node4, which is in another datacenter, west. LOCAL_QUORUM and LOCAL_ONE wait only for replicas in east"));
      assertThat(said(lab, read.at(Consistency.LOCAL_QUORUM)))
          .noneMatch(text -> text.contains("node4"));

      lab.session()
          .execute(
              "CREATE KEYSPACE one WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 1}");
      lab.session().execute("CREATE TABLE one.t (k int PRIMARY KEY)");
      assertThat(said(lab, Request.of("SELECT * FROM one.t")))
          .anyMatch(text ->
              text.matches("It went round the ring .* range reads on 3 nodes\\. Give k with =.*"));

      lab.session().execute("DELAY NODE node3 BY 700ms");
      Request write = Request.of("INSERT INTO k.t (k) VALUES (1)");
      for (Request request : List.of(read, write)) {
        assertThat(said(lab, request.at(Consistency.ALL)).getFirst())
            .matches("The coordinator waited [\\d,]+ ms for node3, .*");
      }
      assertThat(said(lab, write)).noneMatch(text -> text.contains("node3"));
    }
  }

  @Test
  void aNodeOfALabIsNotBlamedForTheTimeThatAllOfThemTook() throws StartFailure {
    try (Backend lab =
        new ClusterChoice(null, false, new LinkedHashMap<>(Map.of("east", 3)), 1, 16, false)
            .open()) {
      lab.session()
          .execute(
              "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}");
      lab.session().execute("CREATE TABLE k.t (k int PRIMARY KEY)");
      Trace real =
          lab.session()
              .execute(
                  Request.of("INSERT INTO k.t (k) VALUES (1) IF NOT EXISTS")
                      .at(Consistency.ALL)
                      .traced())
              .trace();

      assertThat(SlowQueries.on(lab, slowed(real, real.ending().hindered()))).isEmpty();
      assertThat(SlowQueries.on(lab, slowed(real, null))).as("on a real cluster").hasSize(1);
    }
  }

  /** As if each step had taken a tenth of a second, as one may in a cold process. */
  private static Trace slowed(Trace trace, List<NodeId> hindered) {
    long first = trace.steps().getFirst().order();
    return new Trace(
        trace.id(),
        trace.coordinator(),
        trace.statement(),
        trace.consistency(),
        trace.startedMicros(),
        trace.steps().stream()
            .map(step ->
                new Trace.Step(
                    step.order(),
                    (step.order() - first) * 100_000,
                    step.node(),
                    step.kind(),
                    step.peer(),
                    step.leg(),
                    step.message()))
            .toList(),
        new Trace.Ending(
            trace.ending().order(), (trace.ending().order() - first) * 100_000, null, hindered),
        false,
        trace.cost());
  }

  private static List<String> said(Backend lab, Request request) {
    return SlowQueries.on(lab, lab.session().execute(request.traced()).trace()).stream()
        .map(finding -> finding.message().english())
        .toList();
  }
}
