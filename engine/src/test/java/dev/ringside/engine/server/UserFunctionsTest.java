package dev.ringside.engine.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.config.DefaultDriverOption;
import com.datastax.oss.driver.api.core.config.DriverConfigLoader;
import com.datastax.oss.driver.api.core.cql.BatchStatement;
import com.datastax.oss.driver.api.core.cql.BatchType;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.metadata.schema.KeyspaceMetadata;
import com.datastax.oss.driver.api.core.servererrors.FunctionFailureException;
import com.datastax.oss.driver.api.core.servererrors.InvalidQueryException;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.Definitions;
import dev.ringside.engine.assist.Rehearsal;
import dev.ringside.engine.assist.diff.SchemaDiff;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.parse.CqlParser;
import dev.ringside.engine.query.Planner;
import dev.ringside.engine.runtime.Ringside;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.sim.SimulatedCluster;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Functions as drivers, plans, the editor and a stored cluster meet them. */
class UserFunctionsTest {
  private static final String SWITCH = "user_defined_functions_enabled";
  private static final String SCHEMA =
      """
      CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
      CREATE TABLE ks.t (k int PRIMARY KEY, v int);
      CREATE FUNCTION ks.plus (a int, b int) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java AS 'return a + b;';
      CREATE FUNCTION ks.half (a int) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java AS 'return a / 2;';
      CREATE AGGREGATE ks.total (int) SFUNC plus STYPE int FINALFUNC half INITCOND 100;
      """;

  @TempDir Path folder;

  @Test
  void aDriverSeesThemComeChangeAndGo() {
    try (Ringside ringside = Ringside.temporary().nodes(1).set(SWITCH, "true").start()) {
      ringside.runScript(SCHEMA);
      ServedCluster.openPorts(ringside);
      DriverConfigLoader quick =
          DriverConfigLoader.programmaticBuilder()
              .withDuration(DefaultDriverOption.METADATA_SCHEMA_WINDOW, Duration.ofMillis(1))
              .withDuration(DefaultDriverOption.REQUEST_TIMEOUT, Duration.ofMinutes(1))
              .withInt(DefaultDriverOption.NETTY_IO_SHUTDOWN_QUIET_PERIOD, 0)
              .withInt(DefaultDriverOption.NETTY_ADMIN_SHUTDOWN_QUIET_PERIOD, 0)
              .build();
      try (CqlSession driver =
          CqlSession.builder()
              .addContactPoint(ringside.contactPoint())
              .withLocalDatacenter(ringside.datacenter())
              .withConfigLoader(quick)
              .build()) {
        PreparedStatement insert = driver.prepare("INSERT INTO ks.t (k, v) VALUES (?, plus(?, 1))");
        assertThat(insert.getVariableDefinitions().get(1).getName().asInternal())
            .isEqualTo("arg0(ks.plus)");
        driver.execute(
            BatchStatement.newInstance(BatchType.LOGGED, insert.bind(1, 9), insert.bind(2, 19)));
        PreparedStatement total = driver.prepare("SELECT total(v) FROM ks.t");
        assertThat(driver.execute(total.bind()).one().getInt(0)).isEqualTo(65);

        driver.execute(
            "CREATE OR REPLACE FUNCTION ks.half (a int) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java AS 'return a / 0;'");
        assertThatThrownBy(() -> driver.execute(total.bind()))
            .isInstanceOf(FunctionFailureException.class)
            .hasMessageContaining("ks.half(int) failed: java.lang.ArithmeticException");
        KeyspaceMetadata keyspace = driver.getMetadata().getKeyspace("ks").orElseThrow();
        assertThat(keyspace.getFunctions().values())
            .anyMatch(function -> function.getBody().equals("return a / 0;"));
        assertThat(keyspace.getAggregates().values())
            .singleElement()
            .matches(aggregate -> aggregate.getInitCond().equals(Optional.of(100)));

        driver.execute("DROP AGGREGATE ks.total");
        assertThat(driver.getMetadata().getKeyspace("ks").orElseThrow().getAggregates()).isEmpty();
        assertThatThrownBy(() -> driver.execute(total.bind()))
            .isInstanceOf(InvalidQueryException.class);
        assertThat(ringside.newSession().execute("DROP FUNCTION ks.plus").result())
            .isEqualTo(
                new Result.SchemaChanged(
                    Result.Change.DROPPED,
                    Result.Target.FUNCTION,
                    "ks",
                    "plus",
                    List.of("int", "int")));
      }
    }
  }

  @Test
  void aStoredClusterOpensWithThemOffAndCallsThemOnceTheyAreOn() {
    try (Ringside ringside = Ringside.at(folder).nodes(1).set(SWITCH, "true").start()) {
      ringside.runScript(SCHEMA + "INSERT INTO ks.t (k, v) VALUES (1, 10);");
    }
    try (Ringside ringside = Ringside.at(folder).start()) {
      Session session = ringside.newSession();
      assertThat(SimulatedCluster.rows(session.execute("DESCRIBE FUNCTIONS"), "name"))
          .containsExactly("half(int)", "plus(int, int)");
      for (String refused :
          List.of(
              "SELECT total(v) FROM ks.t",
              "DELETE FROM ks.t WHERE k = half(2)",
              "CREATE FUNCTION ks.f () CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'return 1;'")) {
        assertThatThrownBy(() -> session.execute(refused)).hasMessageContaining(SWITCH);
      }
      session.execute("ALTER CLUSTER WITH " + SWITCH + " = true");
      assertThat(SimulatedCluster.rows(session.execute("SELECT total(v), count(now()) FROM ks.t")))
          .containsExactly("55 | 1");
    }
  }

  @Test
  void aPlanListsAllThatItCalls() {
    Schema schema = Definitions.read(SCHEMA);
    Function<String, List<Routine>> called =
        text -> Planner.plan(CqlParser.parse(text), schema, "ks").routines();
    assertThat(called.apply("SELECT total(v), half(v) FROM t"))
        .map(Routine::name)
        .containsExactly("total", "plus", "half");
    assertThat(called.apply("BEGIN BATCH DELETE FROM t WHERE k = 1 IF v = half(2) APPLY BATCH"))
        .map(Routine::name)
        .containsExactly("half");
    assertThat(called.apply("SELECT abs(v) FROM t")).isEmpty();
  }

  @Test
  void theEditorChecksACallAndRunsNoBody() {
    Context context =
        new Context(Definitions.read(SCHEMA.replace("return a / 2;", "not Java")), "ks");
    assertThat(Rehearsal.refusal("DELETE FROM t WHERE k = half(2)", context)).isNull();
    assertThat(Rehearsal.refusal("SELECT half(v) FROM t", context)).isNull();
    assertThat(Rehearsal.refusal("SELECT half('a') FROM t", context)).hasMessageContaining("(int)");
    assertThat(Rehearsal.refusal("DROP FUNCTION half", context))
        .hasMessageContaining("ks.total(int)");
  }

  @Test
  void aComparisonOfKeyspacesGivesStatementsThatRun() {
    Schema model = Definitions.read(SCHEMA);
    String other =
        SCHEMA
            .replace("ks", "other")
            .replace("a + b", "a - b")
            .replaceFirst("CREATE AGGREGATE.*", "");
    Keyspace target = Definitions.read(other).keyspace("other");
    String steps =
        SchemaDiff.between(model.keyspace("ks"), model, target).stream()
            .map(SchemaDiff.Step::statements)
            .collect(Collectors.joining("\n"));
    assertThat(steps)
        .startsWith("CREATE OR REPLACE FUNCTION other.plus")
        .contains("CREATE AGGREGATE other.total");
    assertThat(
            SchemaDiff.between(
                model.keyspace("ks"), model, Definitions.read(other + steps).keyspace("other")))
        .isEmpty();
  }
}
