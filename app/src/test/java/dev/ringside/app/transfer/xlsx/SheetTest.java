package dev.ringside.app.transfer.xlsx;

import static dev.ringside.app.transfer.xlsx.Workbooks.number;
import static dev.ringside.app.transfer.xlsx.Workbooks.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.ringside.app.backend.Bench;
import dev.ringside.app.values.Spelling;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.types.NativeType;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SheetTest {
  @RegisterExtension static final Bench BENCH = new Bench();

  @TempDir Path folder;

  @BeforeAll
  static void createTable() {
    BENCH.run(
        "CREATE TABLE t (k text PRIMARY KEY, words text, big bigint, amount decimal, real double, small float, at timestamp, day date, clock time, flag boolean)");
  }

  @BeforeEach
  void empty() {
    BENCH.runner.workIn(folder);
    BENCH.run("TRUNCATE t");
  }

  private Path write(String... sheets) throws IOException {
    return Workbooks.write(folder.resolve("in.xlsx"), false, sheets);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          words  | '=1+1'                           | STRING
          words  | ''                               | STRING
          words  | ' 007 '                          | STRING
          words  | '_x0041_x0042_'                  | STRING
          big    | 999999999999999                  | NUMBER
          big    | 9007199254740993                 | STRING
          big    | blob_as_bigint(0x)               | STRING
          amount | 12.500                           | NUMBER
          amount | 0.00000001                       | NUMBER
          amount | 1E+3                             | STRING
          amount | 0.1234567890123456               | STRING
          real   | 0.30000000000000004              | NUMBER
          real   | 1.0E300                          | NUMBER
          real   | -0.0                             | STRING
          real   | NaN                              | STRING
          small  | 0.1                              | NUMBER
          at     | '9999-12-31 23:59:59.999+0000'   | NUMBER
          at     | '1900-02-28 10:00:00+0000'       | STRING
          day    | '1900-03-01'                     | NUMBER
          day    | '1899-12-31'                     | STRING
          clock  | '23:59:59.999'                   | NUMBER
          clock  | '10:15:00.000000001'             | STRING
          flag   | false                            | BOOLEAN
          """)
  void aValueIsTypedIfACellHoldsItAndComesBackEitherWay(String column, String value, CellType type)
      throws IOException {
    BENCH.run("INSERT INTO t (k, %s) VALUES ('a', %s)".formatted(column, value));
    List<String> before = BENCH.rows("SELECT * FROM t");
    BENCH.run("COPY t (k, %s) TO 'out.xlsx'; TRUNCATE t; COPY t FROM 'out.xlsx'".formatted(column));
    assertThat(BENCH.rows("SELECT * FROM t")).isEqualTo(before);
    try (ReadableWorkbook book = new ReadableWorkbook(folder.resolve("out.xlsx").toFile())) {
      assertThat(book.getFirstSheet().read().get(1))
          .map(Cell::getType)
          .containsExactly(CellType.STRING, type);
    }
  }

  @Test
  void theHourThatComesTwiceComesBackTwice() {
    BENCH.run(
        "INSERT INTO t (k, at) VALUES ('a', '2025-10-26 00:30+0000'); INSERT INTO t (k, at) VALUES ('b', '2025-10-26 01:30+0000')");
    List<String> before = BENCH.rows("SELECT * FROM t");
    BENCH.run(
        "COPY t TO 'out.xlsx' WITH TIMEZONE = 'Europe/Oslo'; TRUNCATE t; COPY t FROM 'out.xlsx' WITH TIMEZONE = 'Europe/Oslo'");
    assertThat(BENCH.rows("SELECT * FROM t")).isEqualTo(before);
  }

  @Test
  void whatDoesNotFitLeavesTheOldFile() throws IOException {
    Path file = Files.writeString(folder.resolve("out.xlsx"), "old");
    BENCH.run("INSERT INTO t (k, words) VALUES ('a', '" + "x".repeat(32_768) + "')");
    assertThat(BENCH.failure("COPY t TO 'out.xlsx'"))
        .contains("row 2", "words", "CSV", "was not written");
    assertThat(file).hasContent("old");
    assertThat(BENCH.failure("COPY t TO STDOUT WITH FORMAT = 'xlsx'")).contains("STDOUT");

    SheetFile sheet =
        new SheetFile(
            OutputStream.nullOutputStream(),
            List.of(new ColumnSpec("", "", "n", NativeType.INT)),
            Spelling.USUAL,
            "",
            true);
    for (int i = 1; i < SheetFile.MOST_ROWS; i++) {
      sheet.add(new byte[1][]);
    }
    assertThatThrownBy(() -> sheet.add(new byte[1][]))
        .isInstanceOfSatisfying(
            CqlException.class,
            refusal -> assertThat(SheetMessage.isAboutRoom(refusal.message())).isTrue());
  }

  static Stream<Arguments> cells() {
    return Stream.of(
        arguments("day", number("45720", 1), "'2025-03-04'"),
        arguments("day", number("45720", 4), "'2025-03-04'"),
        arguments("words", number("45720", 7), "'2025-03-04'"),
        arguments("at", number("45720.427083333328", 2), "'2025-03-04T10:15:00.000Z'"),
        arguments("clock", number("0.42708333333333331", 3), "'10:15:00.000000000'"),
        arguments("amount", number("0.10000000000000001", 0), "0.1"),
        arguments("amount", number("1.234", 6), "1.234"),
        arguments("big", number("1.2E+18", 0), "1200000000000000000"),
        arguments("words", number("501", 5), "'00501'"),
        arguments("words", "a_x000D_b", "'a\rb'"),
        arguments("big", "<c><f>1+1</f><v>2</v></c>", "2"),
        arguments("day", "<c s='1'><f>TODAY()</f><v>45720</v></c>", "'2025-03-04'"),
        arguments("words", "<c t='str'><f>UPPER(A2)</f><v>A</v></c>", "'A'"),
        arguments("words", "<c t='str'><f>IF(TRUE,\"\",1)</f><v></v></c>", "null"),
        arguments("flag", "<c t='b'><v>1</v></c>", "true"));
  }

  @ParameterizedTest
  @MethodSource("cells")
  void aCellIsReadAsASpreadsheetShowsIt(String column, String cell, String value)
      throws IOException {
    write(row(1, "k", column) + row(2, "a", cell));
    BENCH.run("COPY t FROM 'in.xlsx'");
    assertThat(BENCH.rows("SELECT " + column + " FROM t")).containsExactly(value);
  }

  @Test
  void aTitleAMarginEmptyRowsAndDaysFrom1904AreUnderstood() throws IOException {
    Workbooks.write(
        folder.resolve("in.xlsx"),
        true,
        "",
        row(2, "", "Orders in March")
            + row(4, "", "K", "Day", "Words")
            + row(5, "", "a", number("44258", 1))
            + row(6, "", "<c s='1'/>")
            + row(9, "", "b", "", "x"));
    BENCH.run("COPY t FROM 'in.xlsx'");
    assertThat(BENCH.rows("SELECT k, day, words FROM t"))
        .containsExactly("'a' '2025-03-04' null", "'b' null 'x'");
  }

  @Test
  void anErrorOrAFormulaWithNoResultRejectsItsRow() throws IOException {
    write(
        row(1, "k", "words")
            + row(2, "a", "<c><f>1+1</f><v/></c>")
            + row(4, "b", "<c t='e'><f>1/0</f><v>#DIV/0!</v></c>")
            + row(5, "c", "#N/A"));
    assertThat(BENCH.failure("COPY t FROM 'in.xlsx' WITH ERRFILE = 'bad.csv'"))
        .contains(
            "in.xlsx:2:", "B2 has not been calculated", "in.xlsx:4:", "B4 holds the error #DIV/0!");
    assertThat(BENCH.rows("SELECT k, words FROM t")).containsExactly("'c' '#N/A'");
    assertThat(folder.resolve("bad.csv")).hasContent("k,words\na,=1+1\nb,#DIV/0!");
  }

  @Test
  void aPlainNumberIsNotTakenForATimestamp() throws IOException {
    write(row(1, "k", "at") + row(2, "a", number("45720", 0)));
    assertThat(BENCH.failure("COPY t FROM 'in.xlsx'")).contains("in.xlsx:2:", "TIMEUNIT");
  }

  @Test
  void oneOfSeveralSheetsMustBeNamed() throws IOException {
    write(row(1, "k") + row(2, "a"), row(1, "k") + row(2, "b"));
    assertThat(BENCH.failure("COPY t FROM 'in.xlsx'")).contains("S1, S2", "SHEET");
    assertThat(BENCH.failure("COPY t FROM 'in.xlsx' WITH SHEET = 'S3'")).contains("no sheet S3");
    BENCH.run("COPY t FROM 'in.xlsx' WITH SHEET = 's2'");
    assertThat(BENCH.rows("SELECT k FROM t")).containsExactly("'b'");
  }

  @Test
  void whatIsNoWorkbookIsNamedAsSuch() throws IOException {
    Path file = Files.writeString(folder.resolve("in.xlsx"), "k\na\n");
    assertThat(BENCH.failure("COPY t FROM 'in.xlsx'")).contains("not an .xlsx workbook", "FORMAT");
    Files.write(file, HexFormat.of().parseHex("d0cf11e0a1b11ae10000"));
    assertThat(BENCH.failure("COPY t FROM 'in.xlsx'")).contains("password", ".xls format");
    write(row(1, "k") + row(2, "a") + "<row r='3'><c>");
    assertThat(BENCH.failure("COPY t FROM 'in.xlsx'"))
        .contains("after row 2", "Nothing was imported");
  }

  @Test
  void aZipBombIsRefusedEvenIfItUnderstatesItsSize() throws IOException {
    Path file = write(row(1, "k") + row(2, "a".repeat(40 << 20)));
    assertThat(BENCH.failure("COPY t FROM 'in.xlsx'")).contains("unpacks to far more");
    ByteBuffer zip = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
    int directory = zip.getInt(zip.limit() - 6);
    Files.write(file, zip.putInt(directory + 24, 1000).array());
    assertThat(BENCH.failure("COPY t FROM 'in.xlsx'")).contains("unpacks to far more");
  }

  @Test
  void anExportThatRepeatsItselfIsNoZipBomb() {
    for (int i = 0; i < 1200; i++) {
      BENCH.runner.run(
          "INSERT INTO t (k, words) VALUES ('" + i + "', ?)",
          List.of(Bytes.ofText("x".repeat(32_767))));
    }
    BENCH.run("COPY t TO 'out.xlsx'; TRUNCATE t; COPY t FROM 'out.xlsx'");
    assertThat(BENCH.rows("SELECT count(words) FROM t")).containsExactly("1200");
  }
}
