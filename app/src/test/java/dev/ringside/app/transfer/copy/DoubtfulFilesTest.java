package dev.ringside.app.transfer.copy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.ringside.app.backend.Bench;
import dev.ringside.engine.types.Identifiers;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file is read right, or refused with the line and the option that then reads it right. */
class DoubtfulFilesTest {
  @RegisterExtension static final Bench BENCH = new Bench();

  private static final String MORNING = "'2025-03-04T10:15:00.000Z'";

  @TempDir Path folder;

  @BeforeAll
  static void createTables() {
    BENCH.run(
        """
        CREATE TABLE parts (code text PRIMARY KEY, name text, note text);
        CREATE TABLE t (k text PRIMARY KEY, words text, amount decimal, real double, at timestamp)
        """);
  }

  @BeforeEach
  void empty() {
    BENCH.runner.workIn(folder);
    BENCH.run("TRUNCATE t; TRUNCATE parts");
  }

  private String copy(String column, String content) throws IOException {
    Files.writeString(folder.resolve("in"), content);
    return "COPY t (k, " + column + ") FROM 'in'";
  }

  static Stream<Arguments> clear() {
    return Stream.of(
        arguments("words", "a,\\\\srv\\share\n", "'\\\\srv\\share'"),
        arguments("words", "a,\\\\srv\nb,C:\\dir\n", "'\\\\srv'"),
        arguments("words", "a,C:\\new\\table\n", "'C:\\new\\table'"),
        arguments("words", "\"a\",\"C:\\temp\"\n", "'C:\\temp'"),
        arguments("words", "a,C:\\\\dir\nb,\\N\n", "'C:\\dir'"),
        arguments("words", "a,say \\\"hi\\\"\n", "'say \"hi\"'"),
        arguments("words", "a,C:\\\\dir\r\n", "'C:\\dir'"),
        arguments("amount", "a,1.234\n", "1.234"),
        arguments("amount", "a;1.234\nb;0.5\n", "1.234"),
        arguments("amount", "a;1.234\nb;1.000.000\n", "1234"),
        arguments("at", "a,20250304101500\n", MORNING),
        arguments("at", "a,1741083300000\n", MORNING));
  }

  @ParameterizedTest
  @MethodSource("clear")
  void aFileThatShowsItsWaysNeedsNoOption(String column, String content, String value)
      throws IOException {
    BENCH.run(copy(column, content));
    assertThat(BENCH.rows("SELECT " + column + " FROM t WHERE k = 'a'")).containsExactly(value);
  }

  static Stream<Arguments> doubtful() {
    return Stream.of(
        arguments("words", "b,x\r\na,two\\\\nlines\r\n", "UNESCAPE = 2", "'two\nlines'"),
        arguments(
            "words", "b,x\r\na,\"C:\\\\\\\\x, \\\"y\\\"\"\r\n", "UNESCAPE = 2", "'C:\\x, \"y\"'"),
        arguments("words", "b,x\r\na,C:\\\\new\r\n", "UNESCAPE = 0", "'C:\\new'"),
        arguments("words", "b,x\r\na,\"two\\nlines\"\r\n", "UNESCAPE = 1", "'two\nlines'"),
        arguments("words", "b,C:\\dir\na,x\\,y\n", "UNESCAPE = 0", "'x,y'"),
        arguments("amount", "b;999\na;1.234\nc;12.500\n", "THOUSANDSSEP = '.'", "1234"),
        arguments("amount", "b\t999\na\t12.500\n", "DECIMALSEP = '.'", "12.500"),
        arguments("at", "b,0\na,45720\n", "TIMEUNIT = 'spreadsheet'", "'2025-03-04T00:00:00.000Z'"),
        arguments("at", "b;\na;45720,4270833333\n", "TIMEUNIT = 'spreadsheet'", MORNING),
        arguments("at", "b,1741083300000\na,1741083300\n", "TIMEUNIT = 's'", MORNING),
        arguments("at", "b,\na,1741083300000000\n", "TIMEUNIT = 'us'", MORNING),
        arguments("at", "b,\na,1741083300000000000\n", "TIMEUNIT = 'ns'", MORNING),
        arguments("at", "b,\na,1500\n", "TIMEUNIT = 'ms'", "'1970-01-01T00:00:01.500Z'"),
        arguments("at", "b,\na,202503041015\n", "DATETIMEFORMAT = '%Y%m%d%H%M'", MORNING));
  }

  @ParameterizedTest
  @MethodSource("doubtful")
  void aDoubtIsRefusedUntilItsOptionIsGiven(
      String column, String content, String option, String value) throws IOException {
    assertThat(BENCH.failure(copy(column, content)))
        .contains("in:2:", "Nothing was imported")
        .contains(option.split(" = ", -1));
    assertThat(BENCH.rows("SELECT k FROM t")).isEmpty();

    BENCH.run(copy(column, content) + " WITH " + option);
    assertThat(BENCH.rows("SELECT " + column + " FROM t WHERE k = 'a'")).containsExactly(value);
  }

  /** Each differs in one habit from an export, whose partitions come in the order a, c, b. */
  static Stream<Arguments> plainWithPairs() {
    return Stream.of(
        arguments("words", "a,\\\\srv\n"),
        arguments("words", "a,\\\\srv\r\nc,x"),
        arguments("words", "a,\\\\srv\r\nb,x\r\nc,y\r\n"),
        arguments("words", "a,\"\\\\srv\"\r\n"),
        arguments("words", "a,\\\\srv\r\nc,\"say \"\"hi\"\"\"\r\n"),
        arguments("words", "K,Words\r\na,\\\\srv\r\n"),
        arguments("words, at", "a,\\\\srv,2025-03-04 10:15\r\n"));
  }

  @ParameterizedTest
  @MethodSource("plainWithPairs")
  void pairsOfBackslashesAreUndoneUnaskedOnlyInWhatMayBeAnExport(String columns, String content)
      throws IOException {
    assertThat(BENCH.failure(copy(columns, content)))
        .containsPattern("in:[12]:")
        .contains("FORMAT = 'rfc4180'", "FORMAT = 'csv'", "Nothing was imported");
    BENCH.run(copy(columns, content) + " WITH FORMAT = 'rfc4180'");
    assertThat(BENCH.rows("SELECT words FROM t WHERE k = 'a'")).containsExactly("'\\\\srv'");
    BENCH.run(copy(columns, content) + " WITH FORMAT = 'csv'");
    assertThat(BENCH.rows("SELECT words FROM t WHERE k = 'a'")).containsExactly("'\\srv'");
  }

  @Test
  void whatWasPrintedComesBackThroughStandardInputOrFromAFile() throws IOException {
    BENCH.run("COPY t (k, words) FROM STDIN;\na,C:\\\\dir\n\\.");
    for (String key : List.of("b", "c", "d", "e")) {
      BENCH.run("INSERT INTO t (k, at) VALUES ('" + key + "', 1741083300000)");
    }
    List<String> before = BENCH.rows("SELECT * FROM t");
    assertThat(before.getFirst()).contains("'C:\\dir'");
    BENCH.run("COPY t TO 'out'; TRUNCATE t");
    Files.writeString(
        folder.resolve("in"), Files.readString(folder.resolve("out")).replace("\r", ""));
    BENCH.run("COPY t FROM 'in'");
    assertThat(BENCH.rows("SELECT * FROM t")).isEqualTo(before);
  }

  @Test
  void secondsInJsonAreRefusedToo() throws IOException {
    assertThat(
            BENCH.failure(
                copy("at", "{\"k\": \"a\", \"at\": 1741083300}") + " WITH FORMAT = 'json'"))
        .contains("in:1:", "TIMEUNIT");
  }

  @ParameterizedTest
  @ValueSource(strings = {"name,code,remark", "Name,Kürzel,Notiz", "Parts\nname,code,remark"})
  void aHeaderThatNamesOnlySomeColumnsIsNotStored(String header) throws IOException {
    Files.writeString(folder.resolve("in"), header + "\nKettle,A1,red\n");
    assertThat(BENCH.failure("COPY parts FROM 'in'"))
        .contains("in:" + header.lines().count() + ":", "HEADER = false", "HEADER = true");
    assertThat(BENCH.rows("SELECT * FROM parts")).isEmpty();

    BENCH.run("COPY parts (name, code, note) FROM 'in' WITH HEADER = true");
    assertThat(BENCH.rows("SELECT * FROM parts")).containsExactly("'A1' 'Kettle' 'red'");
  }

  @Test
  void aColumnsNameBesideANumberIsData() throws IOException {
    BENCH.run(copy("amount", "amount,5\n"));
    assertThat(BENCH.rows("SELECT k, amount FROM t")).containsExactly("'amount' 5");
  }

  @ParameterizedTest
  @CsvSource({"UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkShowsUtf16(String encoding) throws IOException {
    Files.writeString(
        folder.resolve("in"), "\uFEFFname\tcode\r\n보라\tA1\r\n", Charset.forName(encoding));
    BENCH.run("COPY parts FROM 'in'");
    assertThat(BENCH.rows("SELECT code, name FROM parts")).containsExactly("'A1' '보라'");
  }

  static Stream<Arguments> ownValues() {
    return Stream.concat(
        Stream.of(
                "C:\\new\\table",
                "\\\\srv",
                "\\\\srv\\share",
                "a\\n, b;",
                "words",
                "\\".repeat(100_000))
            .map(text -> arguments("words", Identifiers.quoteString(text))),
        Stream.of(
            arguments("amount", "12.500"),
            arguments("real", "1.234"),
            arguments("at", "45720"),
            arguments("at", "1741083300000000"),
            arguments("at", "20250304101500123")));
  }

  /** Each row is alone in its file, so no other value shows how to read it. */
  @ParameterizedTest
  @MethodSource("ownValues")
  void anExportComesBackWithNoOption(String column, String value) {
    for (String key : List.of("a", "b,;")) {
      BENCH.run("INSERT INTO t (k, %s) VALUES ('%s', %s)".formatted(column, key, value));
    }
    List<String> before = BENCH.rows("SELECT * FROM t");
    for (String delimiter : List.of(",", ";")) {
      BENCH.run(
          "COPY t TO 'out' WITH MAXOUTPUTSIZE = 1 AND DELIMITER = '%s'; TRUNCATE t; COPY t FROM 'out*'"
              .formatted(delimiter));
      assertThat(BENCH.rows("SELECT * FROM t")).isEqualTo(before);
    }
  }
}
