package dev.ringside.engine.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.engine.cql.text.ScriptSplitter;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.sim.SimulatedCluster;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SchemaRoundTripTest {
  private final SimulatedCluster cluster =
      SimulatedCluster.of(
          1,
          1,
          "CREATE TYPE z (a int, \"B\" list<text>)",
          "CREATE TYPE a (inner frozen<z>)",
          """
          CREATE TABLE "T" (p text, q date, c timeuuid, s set<int> STATIC, u a, gone frozen<z>, back int, e vector<float, 2>,
              "select" map<text, frozen<tuple<int, list<int>>>>, PRIMARY KEY ((p, q), c))
              WITH CLUSTERING ORDER BY (c DESC) AND comment = 'it''s' AND compaction = {'class': 'LeveledCompactionStrategy'}\
          """,
          "ALTER TABLE \"T\" DROP (gone, back)",
          "ALTER TABLE \"T\" ADD back int",
          "CREATE INDEX ON \"T\" (KEYS(\"select\"))",
          "CREATE INDEX ON \"T\" (e) USING 'sai' WITH OPTIONS = {'similarity_function': 'euclidean'}",
          "CREATE TABLE base (k int, c text, v int, PRIMARY KEY (k, c))",
          "CREATE MATERIALIZED VIEW mv AS SELECT * FROM base WHERE k IN (1, - 2) AND c > 'it''s' AND v IS NOT NULL PRIMARY KEY (v, k, c)",
          "CREATE TABLE dense (k int, c int, v int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE");

  private static List<String> described(SimulatedCluster cluster, String options) {
    return cluster.columns("DESCRIBE SCHEMA" + options, "create_statement");
  }

  @Test
  void whatDescribeGivesMakesTheSameSchemaAgain() {
    for (String options : List.of("", " WITH INTERNALS")) {
      List<String> script = described(cluster, options);
      SimulatedCluster other = SimulatedCluster.of(1, 1);
      other.run("DROP KEYSPACE " + cluster.table("base").keyspace());
      ScriptSplitter.split(String.join("\n", script)).forEach(piece -> other.run(piece.text()));
      assertThat(described(other, options)).hasSize(9).isEqualTo(script);
    }
  }

  @Test
  void theCatalogKeepsAllOfIt() {
    List<String> before = described(cluster, " WITH INTERNALS");
    Table table = cluster.table("T");
    SimulatedCluster reopened = cluster.reopened();
    assertThat(described(reopened, " WITH INTERNALS")).isEqualTo(before);
    assertThat(reopened.table("T").columns()).isEqualTo(table.columns());
    assertThat(reopened.table("T").indexes()).isEqualTo(table.indexes());
    assertThat(reopened.table("T").droppedColumns()).isEqualTo(table.droppedColumns());
  }

  @Test
  void userTypesCannotDoubleWithoutBound() {
    cluster.run("CREATE TYPE t0 (a int)");
    assertThatThrownBy(() ->
            IntStream.range(0, 40)
                .forEach(i ->
                    cluster.run(
                        "CREATE TYPE t%d (a frozen<t%d>, b frozen<t%d>)".formatted(i + 1, i, i))))
        .hasMessageContaining("at most 100000 parts");
  }

  @Test
  void whatIsMissingOrSwitchedOffIsRefusedAsSuch() {
    assertThat(cluster.failure("CREATE TRIGGER tr ON base USING 'Audit'"))
        .hasMessageStartingWith("The embedded engine lacks");
    assertThat(cluster.failure("GRANT SELECT ON base TO ada"))
        .hasMessageContaining("ALTER CLUSTER WITH authenticator");
    assertThat(cluster.failure("ALTER TABLE base ADD secret text MASKED WITH mask_inner(1, 1)"))
        .hasMessageContaining("ALTER CLUSTER WITH dynamic_data_masking_enabled");
  }
}
