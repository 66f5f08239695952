package dev.ringside.app.ui.workbench.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.model.ClusterTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SchemaModelTest {
  @RegisterExtension final Windowless app = new Windowless();

  @Test
  void theFilterKeepsThePathToAMatchAndSeesNewColumns() {
    SchemaModel model = new SchemaModel(app.scope);
    model.filter().set("ZEBRA");
    assertThat(model.roots().getValue()).isEmpty();
    app.run("ALTER TABLE t ADD zebras set<int>");
    assertThat(model.roots().getValue())
        .extracting(SchemaModel.Branch::detail)
        .containsExactly("RF 3");
    assertThat(model.roots().getValue().getFirst().children().getFirst().children())
        .extracting(SchemaModel.Branch::detail)
        .containsExactly("set<int>");
  }

  @Test
  void functionsAndAggregatesHaveTheirFolders() {
    SchemaModel model = new SchemaModel(app.scope);
    model.filter().set("plus");
    app.run(
        """
        ALTER CLUSTER WITH user_defined_functions_enabled = true;
        CREATE FUNCTION plus (a int, b int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'return a + b;';
        CREATE AGGREGATE plussed (int) SFUNC plus STYPE int INITCOND 0\
        """);
    assertThat(model.roots().getValue().getFirst().children())
        .extracting(folder -> folder.name() + ": " + folder.children().getFirst().name())
        .containsExactly("Functions: plus(int, int)", "Aggregates: plussed(int)");
  }

  @Test
  void theDiagramLinksWhatBelongsTogetherAndNoCardCoversAnother() {
    app.run(
        """
        CREATE TYPE geo (lat double); CREATE TYPE address (at frozen<geo>);
        ALTER TABLE t ADD homes list<frozen<address>>;
        CREATE MATERIALIZED VIEW m AS SELECT * FROM t WHERE p IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, p);
        CREATE TABLE u (a int PRIMARY KEY, g geo); CREATE TABLE w (a int PRIMARY KEY)\
        """);
    DiagramModel diagram = new DiagramModel(app.scope.context().schema().keyspace("k"));
    assertThat(diagram.links())
        .allMatch(link -> link.from().x < link.to().x)
        .extracting(link -> link.from().name + ">" + link.to().name)
        .containsExactlyInAnyOrder("m>t", "t>address", "address>geo", "u>geo");
    assertThat(diagram.cards())
        .hasSize(6)
        .allSatisfy(card ->
            assertThat(diagram.cards())
                .filteredOn(other ->
                    other.x == card.x && other.y >= card.y && other.y < card.y + card.height())
                .containsExactly(card));
  }

  @Test
  void aDiffReachesAClusterThatWasOpenEarlierOrAScript(@TempDir Path folder) throws IOException {
    DiffModel diffs = new DiffModel(app.scope, Runnable::run);
    diffs.follow(app.scope, null);
    Path script =
        Files.writeString(
            folder.resolve("next.cql"),
            """
            \uFEFFCREATE KEYSPACE n WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};\r
            CREATE TABLE n.t (p text, c int, w int, PRIMARY KEY (p, c));\r
            INSERT INTO nowhere (a) VALUES (1)\
            """);
    List<String> outcomes = new ArrayList<>();
    diffs.read(
        script,
        side -> outcomes.add(diffs.script(diffs.sides().getFirst(), side)),
        failure -> outcomes.add(failure.text()));
    diffs.read(
        Files.writeString(script, "\nCREATE TABLE oops"),
        _ -> {},
        failure -> outcomes.add(failure.text()));
    app.await(() -> assertThat(outcomes).hasSize(2));
    assertThat(outcomes.getFirst())
        .endsWith(
            "-- This destroys data.\n-- ALTER TABLE k.t DROP v;\n\nALTER TABLE k.t ADD w int;\n");
    assertThat(outcomes.getLast()).contains("next.cql", "at line 2");

    app.scope
        .cluster()
        .reopen(
            () -> {},
            new ClusterTarget(Windowless.TEMPORARY, Path.of("other"), false),
            why -> outcomes.add(why.english()));
    app.await(() -> assertThat(app.scope.clusterName()).isEqualTo("other"));
    app.run(
        "CREATE KEYSPACE fresh WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
    assertThat(diffs.sides())
        .extracting(side -> side.keyspace().name())
        .containsExactly("fresh", "k", "n");
  }
}
