package dev.ringside.app.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Bench;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.Eventually;
import dev.ringside.app.ui.Windowless;
import dev.ringside.engine.cql.text.ScriptSplitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** cqlsh's commands, as the editor gets them. */
class ScriptRunnerTest {
  @RegisterExtension static final Bench BENCH = new Bench();

  @TempDir Path folder;

  @BeforeEach
  void workInTheFolder() {
    BENCH.runner.workIn(folder);
    BENCH.run("CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY, v text); TRUNCATE t");
  }

  @Test
  void aSourcedScriptGoesOnAfterAnErrorAndFindsFilesBesideIt() throws IOException {
    Path course = Files.createDirectory(folder.resolve("course"));
    Files.writeString(course.resolve("rows.csv"), "1,a\n");
    Files.writeString(
        course.resolve("one.cql"),
        "\uFEFFSELECT nothing FROM t;\r\nCOPY t FROM 'rows.csv';\r\nEXPAND ON\r\nSELECT * FROM t;\r\nEXPAND OFF\r\nEXIT\r\nTRUNCATE t");
    assertThat(BENCH.failure("SOURCE 'course/one.cql'"))
        .contains("one.cql:1: InvalidRequest", "@ Row 1\n---+---\n k | 1\n v | a")
        .endsWith("1 of 5 statements failed.");
    assertThat(BENCH.rows("SELECT * FROM t")).containsExactly("1 'a'");
  }

  @Test
  void aHistoryNamesAScriptsLinesUntilItsWritesBecomeALoad() throws IOException {
    Files.writeString(
        folder.resolve("a.cql"),
        "-- two\n\nINSERT INTO t (k)\nVALUES (71);\n\nDELETE FROM t WHERE k = 71;\n"
            + "INSERT INTO t (k) VALUES (72);\n".repeat(1000)
            + "INSERT INTO t (k) VALUES (73);\nSELECT k FROM t LIMIT 1; DELETE FROM t WHERE k = 74;");
    BENCH.run("SOURCE 'a.cql'");

    assertThat(BENCH.rows("INSPECT HISTORY t WHERE k = 71"))
        .anyMatch(row -> row.contains("the INSERT on line 3,"))
        .anyMatch(row -> row.contains("the DELETE on line 6,"));
    assertThat(BENCH.rows("INSPECT HISTORY t WHERE k = 73")).isEmpty();
    assertThat(BENCH.rows("INSPECT HISTORY t WHERE k = 74"))
        .anyMatch(row -> row.contains("the DELETE on line 1008,"));
  }

  @Test
  void aCycleOfSourcesIsRefused() throws IOException {
    Files.writeString(folder.resolve("a.cql"), "SOURCE 'b.cql'");
    Files.writeString(folder.resolve("b.cql"), "\nSOURCE './a.cql'");
    assertThat(BENCH.failure("SOURCE 'a.cql'")).contains("b.cql:2:", "a.cql → b.cql → a.cql");
  }

  @Test
  void theRowsOfARefusedCopyDoNotRunAsStatements() throws IOException {
    Files.writeString(
        folder.resolve("a.cql"),
        "COPY absent FROM STDIN;\nINSERT INTO t (k) VALUES (1);\n\\.\nINSERT INTO t (k) VALUES (2);");
    assertThat(BENCH.failure("SOURCE 'a.cql'")).contains("There is no table k.absent");
    assertThat(BENCH.rows("SELECT k FROM t")).containsExactly("2");
  }

  @Test
  void captureAppendsEveryPage() throws IOException {
    Path file = Files.writeString(folder.resolve("out.txt"), "earlier\n");
    BENCH.run(
        "INSERT INTO t (k) VALUES (1); INSERT INTO t (k) VALUES (2); PAGING 1; CAPTURE 'out.txt'; SELECT k FROM t; CAPTURE OFF; PAGING ON; SELECT v FROM t");
    assertThat(file).hasContent("earlier\n\n k\n---\n 1\n 2\n\n(2 rows)");
  }

  @Test
  void aTraceCanBeShownAgain() {
    BENCH.run("TRACING ON");
    UUID trace =
        ((Execution.Answered) BENCH.runner.run("SELECT * FROM t WHERE k = 1"))
            .response()
            .trace()
            .id();
    assertThat(BENCH.run("TRACING OFF\nSHOW SESSION " + trace))
        .contains("Tracing session: " + trace, "source_elapsed", "Request complete");
  }

  @Test
  void everyCommandAndStatementHasHelp() {
    Stream.concat(
            ScriptSplitter.COMMANDS.stream(),
            Stream.of(
                "?",
                "select",
                "create table",
                "ALTER MATERIALIZED VIEW",
                "begin batch",
                "drop",
                "stop node",
                "grant"))
        .forEach(topic ->
            assertThat(BENCH.run("HELP " + topic))
                .containsIgnoringCase(topic.equals("?") ? "HELP" : topic.split(" ", -1)[0]));
    assertThat(BENCH.failure("HELP knitting")).contains("no help on knitting");
  }

  @Test
  void aMistakenLoginDoesNotRepeatItsPassword() {
    assertThat(BENCH.failure("LOGIN ada sesame"))
        .contains("single quotes")
        .doesNotContain("sesame");
  }

  @Test
  void cancellingEndsTheWaitAndLeavesTheRunnerUsable() throws StartFailure {
    try (Backend three = Windowless.TEMPORARY.open()) {
      ScriptRunner runner = paused(three);
      CompletableFuture<Execution> waiting =
          CompletableFuture.supplyAsync(() -> runner.run("INSERT INTO k.t (k) VALUES (1)"));
      Eventually.holds(() -> {
        runner.cancel();
        assertThat(waiting).isDone();
      });
      assertThat(((Execution.Failed) waiting.join()).description().english()).contains("Cancelled");
      runner.run("RESUME NETWORK");
      assertThat(runner.run("SELECT * FROM k.t")).isInstanceOf(Execution.Answered.class);
    }
  }

  @Test
  void aCancelledScriptSendsNoLaterWrite() throws Exception {
    Files.writeString(
        folder.resolve("a.cql"),
        "INSERT INTO k.t (k) VALUES (1);\nINSERT INTO k.t (k) VALUES (2);");
    try (Backend three = Windowless.TEMPORARY.open()) {
      ScriptRunner runner = paused(three);
      runner.workIn(folder);
      CompletableFuture<Execution> waiting =
          CompletableFuture.supplyAsync(() -> runner.run("SOURCE 'a.cql'"));
      // The coordinator's own replica takes the write at once.
      Eventually.holds(
          () -> assertThat(Bench.literals(three, "SELECT k FROM k.t WHERE k = 1")).hasSize(1));
      runner.cancel();
      assertThat(((Execution.Failed) waiting.join()).description().english())
          .contains("a.cql:1: Cancelled");
      Stream.of("RESUME NETWORK", "SETTLE").forEach(runner::run);
      assertThat(Bench.literals(three, "SELECT k FROM k.t")).containsExactly("1");
    }
  }

  /** Its writes to k.t wait for replicas that get no messages. */
  private static ScriptRunner paused(Backend three) {
    ScriptRunner runner = new ScriptRunner(three, 100);
    Stream.of(
            "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}",
            "CREATE TABLE k.t (k int PRIMARY KEY)",
            "CONSISTENCY ALL",
            "PAUSE NETWORK")
        .forEach(runner::run);
    return runner;
  }
}
