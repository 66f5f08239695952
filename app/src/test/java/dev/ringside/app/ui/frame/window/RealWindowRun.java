package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Bench;
import dev.ringside.app.backend.Connection;
import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.backend.SlowQueries;
import dev.ringside.app.backend.driver.DriverBackend;
import dev.ringside.app.backend.driver.RealCassandra;
import dev.ringside.app.ui.Eventually;
import dev.ringside.engine.base.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * The window's forms, grid, import and server tab on one real node. See conformance/real-cluster.
 */
class RealWindowRun extends Journey {
  @RegisterExtension
  static final RealCassandra CASSANDRA = new RealCassandra(1, Map.of("REF_AUTH", "1"));

  private static final String ACCEPT = ".dialog-pane .button:default";

  @TempDir Path files;

  @Test
  void aRealClusterIsDesignedFilledEditedComparedAndWatched() throws Exception {
    try (Backend witness = witness()) {
      connect();
      design();
      assertThat(
              Bench.literals(
                  witness,
                  "SELECT column_name FROM system_schema.columns WHERE keyspace_name = 'app'"))
          .containsExactly("'at'", "'id'", "'value'");
      importAndEdit();
      assertThat(Bench.literals(witness, "SELECT id, name FROM app.pets"))
          .containsExactly("1 '한글'");
      compare();
      Eventually.holds(() ->
          assertThat(
                  Bench.literals(
                      witness,
                      "SELECT table_name FROM system_schema.tables WHERE keyspace_name = 'twin'"))
              .containsExactly("'pets'", "'readings'"));
      seeWhyAScanIsSlow(witness);
      watchACompaction(witness);
      grantAndRunAsARole(witness);
    }
  }

  private void grantAndRunAsARole(Backend witness) {
    command("Roles and permissions");
    see("#roles .label", texts -> assertThat(texts).containsExactly("cassandra"));
    fill("#new-role", "ada");
    click("#add-role", "#select-keyspace-app");
    fill("#role-password", "sesame");
    click("#apply-roles");
    see("#roles-status", texts -> assertThat(texts).containsExactly("Statements applied: 2."));
    assertThat(Bench.literals(witness, "LIST ALL OF ada"))
        .containsExactly("'ada' 'ada' '<keyspace app>' 'SELECT'");
    Eventually.holds(() -> assertThat(nodes("#select-table-apppets:inherited")).hasSize(1));
    picture("real-roles");
    click("#run-as");
    fill("#login-password", "sesame");
    click(ACCEPT);
    see("#role", texts -> assertThat(texts).containsExactly("ada"));
  }

  /** The first role is made a moment after the port opens. */
  private static Backend witness() {
    Connection connection =
        Connection.BLANK
            .with(Connection.Setting.HOST, RealCassandra.address(1))
            .with(Connection.Setting.USER, "cassandra")
            .with(Connection.Setting.CONNECT_TIMEOUT, 30)
            .with(Connection.Setting.REQUEST_TIMEOUT, 60);
    List<Backend> opened = new ArrayList<>();
    Eventually.holds(() ->
        assertThatCode(() -> opened.add(DriverBackend.connect(connection, _ -> "cassandra")))
            .doesNotThrowAnyException());
    return opened.getFirst();
  }

  private void connect() {
    command("Connect to a real cluster");
    fill("#connect-name", "prod");
    fill("#connect-host", RealCassandra.address(1));
    fill("#connect-user", "cassandra");
    picture("connect");
    click("#connect-connect");
    fill("#password", "cassandra");
    picture("password");
    click("#yes");
    see(".branch .label", names -> assertThat(names).contains("Roles"));
  }

  private void design() {
    click("#more", "New keyspace…");
    fill("#name", "app");
    click(ACCEPT);
    rightClick("app");
    click("New table…");
    fill("#name", "readings");
    click(ACCEPT);
    see(".tree-cell .label", names -> assertThat(names).contains("readings"));
  }

  private void importAndEdit() throws IOException {
    command("Import a file");
    fill(
        "#import-file",
        Files.writeString(files.resolve("pets.csv"), "Id;Name\n1;Rex\n").toString());
    see(
        ".form-title",
        title -> assertThat(title).containsExactly("Import a file into the real cluster prod"));
    see(".file-preview .table-cell", texts -> assertThat(texts).contains("Rex"));
    click("#import-start");
    see("#job-status", status -> assertThat(status).containsExactly("One row was imported."));
    click("#close");
    doubleClick("pets");
    doubleClick("Rex");
    fill(".cell-field", "한글");
    robot.push(KeyCode.ENTER);
    click("#review", "Apply");
    Eventually.holds(() -> assertThat(nodes("#review")).isEmpty());
    see("#grid .table-cell", cells -> assertThat(cells).contains("한글"));
  }

  private void compare() {
    finish(
        "CREATE KEYSPACE twin WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 1};");
    rightClick("twin");
    click("Compare…", "Open in the editor", "Run all");
  }

  /** Twenty megabytes that do not compress, at one a second. */
  private void watchACompaction(Backend witness) {
    witness
        .session()
        .execute(
            "CREATE TABLE app.big (k int PRIMARY KEY, v blob) WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_threshold': 2}");
    CASSANDRA.command("nodetool", "1", "setcompactionthroughput", "1");
    Random random = new Random(1);
    for (int key = 1; key <= 400; key++) {
      byte[] noise = new byte[50_000];
      random.nextBytes(noise);
      witness
          .session()
          .execute(
              RunSettings.withPagesOf(0)
                  .request(
                      "INSERT INTO app.big (k, v) VALUES (?, ?)",
                      List.of(Bytes.ofInt(key), noise)));
      if (key % 200 == 0) {
        CASSANDRA.command("nodetool", "1", "flush", "app");
      }
    }
    click("Under way");
    see(
        ".report-sheet .label",
        texts ->
            assertThat(texts)
                .containsSubsequence(
                    "Running compactions",
                    "app.big",
                    "compaction",
                    "Client connections",
                    "cassandra"));
    picture("server-work");
    click("Tables");
    see(
        ".report-sheet .label",
        texts ->
            assertThat(texts)
                .contains("app.big")
                .anyMatch(text -> text.matches("2\\d(\\.\\d)? MB")));
    picture("server-tables");
    click("Charts");
    see(".chart-latest", values -> assertThat(values).hasSize(12).doesNotContain("–"));
    assertThat(nodes(".chart-mark")).isNotEmpty();
    picture("server");
    click("Settings");
    picture("server-settings");
  }

  private void seeWhyAScanIsSlow(Backend witness) {
    assertThat(nodes("#activity")).isEmpty();
    new SlowQueries(witness, () -> {}).fill();
    finish("TRACING ON; SELECT * FROM slow.orders WHERE total = 7 ALLOW FILTERING;");
    click("Trace");
    see(
        ".evidence",
        texts -> assertThat(texts).containsExactly("It read 20,000 rows to return 11."));
    picture("real-verdict");
    click("Events");
    see(
        ".report-sheet .label",
        texts ->
            assertThat(texts)
                .contains("20,000")
                .anyMatch(text -> text.startsWith("Parsing SELECT")));
    picture("real-events");
    finish("TRACING OFF; EXPLAIN SELECT * FROM slow.orders WHERE customer = 3;");
    click("Results");
    see(
        "#grid .table-cell",
        cells -> assertThat(cells).anyMatch(cell -> cell.matches("3: token -?\\d+, on node1")));
    picture("real-explain");
    click("Server");
  }
}
