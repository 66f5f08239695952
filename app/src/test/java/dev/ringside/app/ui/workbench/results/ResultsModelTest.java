package dev.ringside.app.ui.workbench.results;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.edit.Changes;
import dev.ringside.app.edit.RowFormat;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.chart.Plot;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.assist.Literals;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.types.NativeType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ResultsModelTest {
  @RegisterExtension final Windowless app = new Windowless();
  private final ResultsModel results = new ResultsModel(app.scope);

  private ResultModel select(String script) {
    app.run(script);
    return results.results().getLast();
  }

  private void fill(int rows) {
    Session session = app.scope.cluster().backend().getValue().session();
    for (int from = 0; from < rows; from += 250) {
      session.execute(
          IntStream.range(from, from + 250)
              .mapToObj("INSERT INTO t (p, c) VALUES ('a', %d);"::formatted)
              .collect(joining("", "BEGIN UNLOGGED BATCH ", " APPLY BATCH")));
    }
  }

  private static List<String> column(ResultModel result, int index) {
    return result.lines().stream()
        .map(line -> ResultModel.text(result.type(index), result.edits().value(line, index)))
        .toList();
  }

  private String preview(ResultModel result, Changes.Lifetime lifetime) {
    List<EditsModel.Plan> plans = new ArrayList<>();
    result.edits().plan(lifetime, plans::add);
    app.await(() -> assertThat(plans).isNotEmpty());
    return plans.getFirst().text();
  }

  private void apply(ResultModel result) {
    result.edits().apply(Changes.Lifetime.KEEP);
    app.await(() -> assertThat(result.edits().count().getValue()).isEqualTo(0));
  }

  @Test
  void aRoleCannotEditWhatMayBeAMask() {
    app.run(
        """
        ALTER CLUSTER WITH authenticator = 'PasswordAuthenticator' AND dynamic_data_masking_enabled = true;
        CREATE TABLE m (k int PRIMARY KEY, v int MASKED WITH DEFAULT);
        CREATE ROLE clerk WITH LOGIN = true;
        """);
    assertThat(select("SELECT * FROM m").edits().whyReadOnly()).isEmpty();
    assertThat(select("LOGIN clerk; SELECT * FROM m").edits().whyReadOnly()).contains("masks");
    assertThat(select("SELECT k FROM m").edits().whyReadOnly()).isEmpty();
  }

  @Test
  void pagesComeAsTheEndIsNearEvenAfterAUse() {
    fill(250);
    ResultModel result = select("SELECT c FROM t WHERE p = 'a'");
    result.showing(10);
    app.run("USE system");
    assertThat(result.count().getValue()).startsWith("200 rows so far");
    result.showing(190);
    app.await(() -> assertThat(result.count().getValue()).isEqualTo("250 rows"));
    assertThat(column(result, 0)).endsWith("249");
    assertThat(app.scope.console().keyspace().getValue()).isEqualTo("system");
  }

  @Test
  void rowsFarBehindAreForgottenAndReadAgain() {
    fill(24_000);
    ResultModel result = select("PAGING 1000; SELECT c FROM t WHERE p = 'a'");
    app.await(() -> {
      result.showing(result.lines().size() - 1);
      assertThat(result.count().getValue()).isEqualTo("24,000 rows");
    });
    assertThat(result.loadedRows()).hasSize(20_000);
    assertThat(result.row(1500)).isNull();
    result.showing(1500);
    app.await(() -> assertThat(result.edits().value(1500, 0)).isEqualTo(Bytes.ofInt(1500)));
    assertThat(result.lines()).hasSize(24_000);
  }

  @Test
  void sortAndFilterSayThatTheyCoverOnlyWhatIsLoaded() {
    fill(250);
    ResultModel result = select("SELECT c FROM t WHERE p = 'a'");
    result.filter().set("99");
    result.sortBy(0, true);
    assertThat(column(result, 0)).containsExactly("199", "99");
    assertThat(result.count().getValue())
        .isEqualTo("2 matching · among the 200 rows loaded, not the whole result");
    result.filter().set("");
    assertThat(result.count().getValue()).startsWith("Sorted · among the 200 rows");
  }

  @Test
  void theViewsFollowTheSelectedRow() {
    ResultModel result =
        select(
            "INSERT INTO t (p, c) VALUES ('a', 1); INSERT INTO t (p, c) VALUES ('b', 1); SELECT p AS q FROM t");
    for (int line : List.of(1, 0)) {
      result.select(line);
      assertThat(app.scope.focused().keyCondition())
          .isEqualTo("p = '" + column(result, 0).get(line) + "'");
    }
  }

  @Test
  void editsUseTheWholeKeyAndKeepEachCellsLifetime() {
    ResultModel result =
        select(
            """
            CREATE TABLE e (p text, c int, s int STATIC, v text, tags set<int>, PRIMARY KEY (p, c)) WITH default_time_to_live = 77;
            INSERT INTO e (p, c, v, tags) VALUES ('a', 1, 'x', {1}) USING TTL 50000;
            INSERT INTO e (p, c, v) VALUES ('a', 2, 'x') USING TTL 0;
            INSERT INTO e (p, c) VALUES ('a', 3);
            SELECT v AS c, c AS v, p, s, tags FROM e\
            """);
    EditsModel edits = result.edits();
    edits.set(0, 0, Bytes.ofText("it's"));
    edits.set(0, 4, Literals.parse("{2}", result.type(4)));
    edits.set(1, 0, Bytes.EMPTY);
    edits.set(1, 3, Bytes.ofInt(5));
    edits.set(1, 1, Bytes.ofInt(9));
    edits.setDeleted(List.of(2), true);
    edits.add(List.of(Bytes.UNSET, Bytes.ofInt(4), Bytes.ofText("a"), Bytes.UNSET, Bytes.UNSET));

    assertThat(edits.whyFixed(1, 1)).startsWith("A key cannot change");
    assertThat(column(result, 3)).containsExactly("null", "5", "5", "5");
    assertThat(
            preview(result, Changes.Lifetime.KEEP).replaceAll("TTL (50000|49\\d{3})", "TTL left"))
        .isEqualTo(
            """
            DELETE FROM k.e WHERE p = 'a' AND c = 3;
            UPDATE k.e USING TTL left SET v = 'it''s' WHERE p = 'a' AND c = 1;
            UPDATE k.e USING TTL left SET tags = {2} WHERE p = 'a' AND c = 1;
            UPDATE k.e USING TTL 0 SET v = '' WHERE p = 'a' AND c = 2;
            UPDATE k.e SET s = 5 WHERE p = 'a';
            INSERT INTO k.e (c, p) VALUES (4, 'a');\
            """);
    assertThat(preview(result, new Changes.Lifetime(Changes.Lifetime.Kind.SECONDS, 9)))
        .contains("USING TTL 9 SET v = 'it''s'", "(4, 'a') USING TTL 9;");

    apply(result);
    app.await(() -> assertThat(column(result, 1)).containsExactly("1", "2", "4"));
    result.cellTimes().set(true);
    app.await(() ->
        assertThat(result.pages().columns())
            .extracting(ColumnSpec::name)
            .contains("system.token(p)", "writetime(v)", "ttl(v)"));
    assertThat(column(result, 0)).containsExactly("it's", "''", "null");
    assertThat(column(result, 7))
        .satisfiesExactly(
            left -> assertThat(Integer.parseInt(left)).isBetween(49_000, 50_000),
            none -> assertThat(none).isEqualTo("null"),
            _ -> {});
  }

  @Test
  void editsThatFailOrWaitAreNotLost() {
    ResultModel result = select("INSERT INTO t (p, c) VALUES ('a', 1); SELECT * FROM t");
    result.edits().set(0, 2, Bytes.ofText("kept"));
    app.run("SELECT p FROM t; STOP NODE node3; CONSISTENCY ALL");
    assertThat(results.results()).hasSize(2).startsWith(result);

    List<Execution> failures = new ArrayList<>();
    app.scope.onExecution(failures::add);
    result.edits().apply(new Changes.Lifetime(Changes.Lifetime.Kind.FOREVER, 0));
    app.await(() -> assertThat(app.scope.notice().get().text()).startsWith("Unavailable"));
    app.run("CONSISTENCY ONE");
    failures.clear();
    result.edits().apply(new Changes.Lifetime(Changes.Lifetime.Kind.SECONDS, 999_999_999));
    app.await(() -> assertThat(failures).singleElement().isInstanceOf(Execution.Failed.class));
    assertThat(column(result, 2)).containsExactly("kept");
    assertThat(result.edits().count().getValue()).isEqualTo(1);
  }

  @Test
  void aResultThatCannotBeEditedSaysWhy() {
    app.run(
        "CREATE TABLE n (p int PRIMARY KEY, n counter); CREATE MATERIALIZED VIEW m AS SELECT * FROM t WHERE p IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, p)");
    Map.of(
            "SELECT p, v AS c FROM t",
            "whole primary key (p, c)",
            "SELECT JSON * FROM t",
            "JSON",
            "SELECT * FROM n",
            "counters",
            "SELECT * FROM m",
            "view",
            "SELECT * FROM system.local",
            "system table",
            "UPDATE t SET v = '' WHERE p = 'a' AND c = 1 IF EXISTS",
            "not the rows of a table")
        .forEach((statement, reason) ->
            assertThat(select(statement).edits().whyReadOnly()).contains(reason));
  }

  @Test
  void exportsKeepTextAsTextAndCountersCountable() {
    ResultModel result = select("INSERT INTO t (p, c) VALUES ('=1|<b>', 1); SELECT * FROM t");
    BiFunction<ResultModel, RowFormat, String> export =
        (from, format) -> format.write(from.pages().columns(), from.origin(), from.loadedRows());
    assertThat(export.apply(result, RowFormat.MARKDOWN))
        .endsWith("| =1\\|\\<b\\> | 1 | *null* |\n");
    assertThat(export.apply(result, RowFormat.SPREADSHEET)).contains("'=1|<b>");
    assertThat(
            export.apply(
                select(
                    "CREATE TABLE n (p int PRIMARY KEY, n counter); UPDATE n SET n = n - 2 WHERE p = 1; SELECT * FROM n"),
                RowFormat.INSERTS))
        .isEqualTo("UPDATE k.n SET n = n + -2 WHERE p = 1;\n");
  }

  @Test
  void aLongSeriesIsThinnedButKeepsItsPeak() {
    List<byte[][]> rows =
        IntStream.range(0, 5000)
            .mapToObj(i ->
                new byte[][] {
                  Bytes.ofLong(-1000L * i), i == 7 ? null : Bytes.ofInt(i == 1234 ? 99 : 1)
                })
            .toList();
    Series series =
        Series.of(
            List.of(
                new ColumnSpec("k", "t", "at", NativeType.TIMESTAMP),
                new ColumnSpec("k", "t", "n", NativeType.INT)),
            rows,
            1);
    assertThat(series.points()).hasSizeLessThan(800).contains(new Plot.Point(-1_234_000, 99));
  }

  @Test
  void aFileGetsRowsThatWereNeverLoaded(@TempDir Path folder) throws IOException {
    fill(9000);
    ResultModel result = select("SELECT p, c FROM t WHERE p = 'a' LIMIT 8500");
    assertThat(result.loadedRows()).hasSize(200);
    assertThat(saved(result, RowFormat.MARKDOWN, folder))
        .hasSize(8502)
        .startsWith("| p | c |", "| --- | --- |", "| a | 0 |")
        .endsWith("| a | 8499 |");
    assertThat(saved(result, RowFormat.INSERTS, folder)).hasSize(8500).doesNotHaveDuplicates();

    result.filter().set("199");
    assertThat(saved(result, RowFormat.CSV, folder)).containsExactly("p,c", "a,199");
  }

  @Test
  void aSaveThatFailsOrIsStoppedLeavesTheOldFile(@TempDir Path folder) throws IOException {
    fill(250);
    Path file = Files.writeString(folder.resolve("rows.md"), "old");
    ResultModel result = select("SELECT p, c FROM t WHERE p = 'a'");
    List<String> said = new ArrayList<>();
    result.saving().start(RowFormat.MARKDOWN, file, said::add);
    result.saving().stop();
    app.await(() -> assertThat(said).last().isEqualTo("Stopped. Nothing was saved."));

    app.run("DROP TABLE t");
    result.saving().start(RowFormat.MARKDOWN, file, said::add);
    app.await(() -> assertThat(app.scope.notice().get().text()).contains("rows.md was not saved"));
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("rows.md");
  }

  private List<String> saved(ResultModel result, RowFormat format, Path folder) throws IOException {
    Path file = folder.resolve("rows");
    result.saving().start(format, file, _ -> {});
    app.await(() -> assertThat(result.saving().running().getValue()).isFalse());
    return Files.readAllLines(file);
  }
}
