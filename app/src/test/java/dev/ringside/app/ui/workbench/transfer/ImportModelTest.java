package dev.ringside.app.ui.workbench.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Bench;
import dev.ringside.app.transfer.FileFormat;
import dev.ringside.app.transfer.xlsx.Workbooks;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.forms.JobModel;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.engine.api.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportModelTest {
  @RegisterExtension final Windowless bench = new Windowless();

  @TempDir Path folder;

  private ImportModel open(String name, String content, String table) throws IOException {
    ImportModel model = new ImportModel(bench.scope, "k", table);
    model.file.file.set(Files.writeString(folder.resolve(name), content).toString());
    bench.await(() -> assertThat(model.preview.get()).isNotNull());
    return model;
  }

  private Remark start(JobModel job, Runnable start) {
    start.run();
    bench.await(() -> assertThat(job.running().getValue()).isFalse());
    return job.status().get();
  }

  private List<String> rows(String query) {
    return Bench.literals(bench.scope.cluster().backend().getValue(), query);
  }

  @Test
  void aProposedTableChangesNoValueAndLosesNoRow() throws IOException {
    ImportModel model =
        open(
            "Staff list.csv",
            "Title line\nTeam;Zip Code;Pay;Born\na;007;1.200,5;25.12.1990\na;007;1.200,5;01.02.2001\n",
            "");
    assertThat(model.definition.get())
        .isEqualTo(
            "CREATE TABLE k.staff_list (line bigint, team text, zip_code text, pay decimal, born date, PRIMARY KEY (line))");
    assertThat(start(model.job, model::start).tone()).isEqualTo(Tone.GOOD);
    assertThat(rows("SELECT zip_code, pay, born FROM staff_list"))
        .containsExactly("'007' 1200.5 '1990-12-25'", "'007' 1200.5 '2001-02-01'");
  }

  @Test
  void anAmbiguousFileCreatesNothingUntilItsOptionIsGiven() throws IOException {
    ImportModel model =
        open("days.jsonl", "{\"id\": 1, \"day\": \"03/04/2025\", \"tags\": [\"a\"]}\n", "");
    model.fields.get(1).column().set("since");
    assertThat(start(model.job, model::start).text()).contains("DATETIMEFORMAT");
    assertThat(rows("SELECT table_name FROM system_schema.tables WHERE keyspace_name = 'k'"))
        .containsExactly("'t'");
    model.file.texts().get("DATETIMEFORMAT").set("%d/%m/%Y");
    bench.await(() -> assertThat(model.ready.get()).isTrue());
    start(model.job, model::start);
    assertThat(rows("SELECT * FROM days")).containsExactly("1 '2025-04-03' ['a']");
  }

  @Test
  void fieldsAreMappedByHandAndRejectedRowsListed() throws IOException {
    ImportModel model = open("in.csv", "1,C:\\new\\,a\nx,y,b\n", "t");
    assertThat(model.file.header.get()).isFalse();
    model.fields.get(0).column().set("c");
    assertThat(model.ready.get()).isFalse();
    model.fields.get(1).column().set("v");
    model.fields.get(2).column().set("p");
    start(model.job, model::start);
    assertThat(rows("SELECT * FROM t")).containsExactly("'a' 1 'C:\\new\\'");
    assertThat(model.rejections)
        .singleElement()
        .matches(row -> row.line() == 2 && row.column().equals("c"));
    assertThat(folder.resolve("in.rejected.csv")).hasContent("x,y,b");
  }

  @Test
  void anExportTakesEveryPageOfAQueryAndReplacesAFileOnlyWhenToldTwice() throws IOException {
    bench.run(
        "INSERT INTO t (p, c) VALUES ('a', 1); INSERT INTO t (p, c) VALUES ('a', 2); PAGING 1");
    Path file = Files.writeString(folder.resolve("out.csv"), "old");
    ExportModel model =
        new ExportModel(bench.scope, new ExportModel.OfQuery(Request.of("SELECT c, v FROM t")));
    model.file.set(file.toString());
    assertThat(start(model.job, model::start).tone()).isEqualTo(Tone.WARNING);
    assertThat(file).hasContent("old");
    start(model.job, model::start);
    assertThat(Files.readString(file)).isEqualTo("c,v\r\n1,\r\n2,\r\n");
  }

  @Test
  void aFileOfCqlshWaitsForItsOption() throws IOException {
    ImportModel model = new ImportModel(bench.scope, "k", "t");
    Path file = Files.writeString(folder.resolve("in.csv"), "p,c,v\r\na,1,C:\\\\\\\\x\\\\ny\r\n");
    model.file.file.set(file.toString());
    bench.await(() -> assertThat(model.advice.get().text()).contains("in.csv:2:", "UNESCAPE = 2"));
    assertThat(model.ready.get()).isFalse();

    model.file.texts().get("UNESCAPE").set("2");
    bench.await(() -> assertThat(model.ready.get()).isTrue());
    start(model.job, model::start);
    assertThat(rows("SELECT v FROM t")).containsExactly("'C:\\x\ny'");
  }

  private void answer(ImportModel model, String label) {
    assertThat(model.ready.get()).isFalse();
    model.question.get().answers().stream()
        .filter(answer -> answer.label().equals(label))
        .findFirst()
        .orElseThrow()
        .choose()
        .run();
    bench.await(() -> assertThat(model.ready.get()).isTrue());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "p,c,v\r\n"})
  void aFileOfCopyIsNotReadWithItsBackslashesDoubled(String header) throws IOException {
    ImportModel model = open("in.csv", header + "a,1,C:\\\\dir\r\n", "t");
    assertThat(model.question.get().text())
        .contains("line " + (header.isEmpty() ? 1 : 2), "doubled");
    answer(model, "Read two as one");
    start(model.job, model::start);
    assertThat(rows("SELECT v FROM t")).containsExactly("'C:\\dir'");
  }

  @Test
  void aDoubledQuoteShowsThatBackslashesAreOrdinary() throws IOException {
    ImportModel model = open("in.csv", "p,c,v\na,1,\"{\"\"dir\"\": \"\"C:\\\\x\"\"}\"\n", "t");
    assertThat(model.ready.get()).isTrue();
    start(model.job, model::start);
    assertThat(rows("SELECT v FROM t")).containsExactly("'{\"dir\": \"C:\\\\x\"}'");
  }

  @ParameterizedTest
  @CsvSource({"people, It is data, 2", "'', It is data, 2", "'', It is a header, 1"})
  void aFirstRowOfTextIsNoHeaderUntilTheUserSaysSo(String table, String answer, int count)
      throws IOException {
    if (!table.isEmpty()) {
      bench.run("CREATE TABLE people (name text PRIMARY KEY, town text)");
    }
    ImportModel model = open("people.csv", "Ann,Oslo\nBo,Seoul\n", table);
    assertThat(model.question.get().text()).contains("Ann, Oslo");
    answer(model, answer);
    start(model.job, model::start);
    assertThat(rows("SELECT * FROM people")).hasSize(count).contains("'Bo' 'Seoul'");
  }

  @Test
  void aHeaderThatNamesTheColumnsOrHeadsNumbersIsNotAskedAbout() throws IOException {
    bench.run("CREATE TABLE people (name text PRIMARY KEY, town text)");
    assertThat(open("a.csv", "Town,Name\nOslo,Ann\n", "people").ready.get()).isTrue();
    assertThat(open("b.csv", "who,age\nAnn,31\n", "").ready.get()).isTrue();
  }

  @Test
  void anExportThatResemblesOneOfCqlshComesBackWithNoOption() throws IOException {
    bench.run("INSERT INTO t (p, c, v) VALUES ('a', 1, 'x\\\\n, y')");
    ExportModel export =
        new ExportModel(bench.scope, new ExportModel.OfQuery(Request.of("SELECT * FROM t")));
    export.file.set(folder.resolve("out.csv").toString());
    start(export.job, export::start);
    bench.run("TRUNCATE t");

    ImportModel model = open("in.csv", Files.readString(folder.resolve("out.csv")), "t");
    answer(model, "Keep both");
    start(model.job, model::start);
    assertThat(rows("SELECT v FROM t")).containsExactly("'x\\\\n, y'");
  }

  @Test
  void doubtfulNumbersCreateNoTable() throws IOException {
    ImportModel model = open("stock.csv", "item;count\na;1.234\nb;12.500\nc;999\n", "");
    assertThat(start(model.job, model::start).text()).contains("stock.csv:2:", "THOUSANDSSEP");
    assertThat(bench.scope.cluster().schema().getValue().table("k", "stock")).isNull();
  }

  @Test
  void aSheetUnderATitleBecomesATableWithItsCellsTypes() throws IOException {
    Path file =
        Workbooks.write(
            folder.resolve("staff.xlsx"),
            false,
            Workbooks.row(1, "note", "n") + Workbooks.row(2, "x", Workbooks.number("1", 0)),
            Workbooks.row(1, "", "All our staff")
                + Workbooks.row(3, "", "Id", "Zip", "Born", "Note")
                + Workbooks.row(
                    4,
                    "",
                    Workbooks.number("7", 0),
                    Workbooks.number("501", 5),
                    Workbooks.number("45720", 1)));
    ImportModel model = new ImportModel(bench.scope, "k", "");
    model.file.file.set(file.toString());
    bench.await(() -> assertThat(model.advice.get().text()).contains("2 sheets, only S1"));
    assertThat(model.sheets.get()).containsExactly("S1", "S2");
    model.file.sheet.set("S2");
    bench.await(() -> assertThat(model.ready.get()).isTrue());
    assertThat(model.definition.get())
        .contains("id int, zip text, born date, note text, PRIMARY KEY (id)");
    start(model.job, model::start);
    assertThat(rows("SELECT id, zip, born, note FROM staff"))
        .containsExactly("7 '00501' '2025-03-04' null");
  }

  @Test
  void anExportIsAWorkbookUnlessItsNameOrItsSizeCallsForCsv() {
    bench.run("INSERT INTO t (p, c, v) VALUES ('a', 1, '" + "x".repeat(40_000) + "')");
    ExportModel model =
        new ExportModel(bench.scope, new ExportModel.OfQuery(Request.of("SELECT v FROM t")));
    assertThat(model.file.get()).endsWith("result.xlsx");
    model.file.set(folder.resolve("out.csv").toString());
    assertThat(model.format.get()).isEqualTo(FileFormat.RFC4180);
    model.format.set(FileFormat.XLSX);
    assertThat(model.file.get()).endsWith("out.xlsx");

    assertThat(start(model.job, model::start).text()).contains("a cell holds", "write CSV instead");
    assertThat(folder).isEmptyDirectory();
    assertThat(start(model.job, model::start).tone()).isEqualTo(Tone.GOOD);
    assertThat(folder.resolve("out.csv")).hasSize(40_005);
  }
}
