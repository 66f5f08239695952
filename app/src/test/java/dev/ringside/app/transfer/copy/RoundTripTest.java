package dev.ringside.app.transfer.copy;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Bench;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.transfer.Writes;
import dev.ringside.app.transfer.keyspace.KeyspaceScript;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What goes out comes back the same. */
class RoundTripTest {
  @RegisterExtension static final Bench BENCH = new Bench();

  private static final List<String> OPTIONS =
      List.of(
          "FORMAT = 'csv'",
          "FORMAT = 'json'",
          "FORMAT = 'rfc4180' AND HEADER = true",
          "FORMAT = 'spreadsheet'",
          "FORMAT = 'xlsx'",
          "FORMAT = 'xlsx' AND TIMEZONE = 'America/New_York'",
          "null = 'null' AND delimiter = '\\t' AND boolstyle = 'yes,no' AND encoding = 'utf-16'",
          "NULL = '\\N' AND DELIMITER = ';' AND DECIMALSEP = ',' AND THOUSANDSSEP = '.' AND QUOTE = ''''");

  @TempDir Path folder;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 25));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aRandomTableSurvivesEveryFormat(int seed) throws IOException {
    AwkwardValues values = new AwkwardValues(new Random(seed));
    String columns =
        IntStream.range(0, 6)
            .mapToObj(i ->
                "c"
                    + i
                    + " "
                    + values
                        .type(2, false)
                        .replaceFirst(i % 2 == 0 ? "^frozen<((?:list|set|map).*)>$" : "^$", "$1"))
            .collect(joining(", "));
    BENCH.run(
        "DROP TABLE IF EXISTS t; "
            + AwkwardValues.USER_TYPE
            + "; CREATE TABLE t (p text, q int, \"K\" "
            + values.type(1, true)
            + ", s text STATIC, "
            + columns
            + ", PRIMARY KEY ((p, q), \"K\"))");
    Table table = BENCH.backend.session().schema().table("k", "t");
    for (int row = 0; row < 20; row++) {
      List<byte[]> cells = new ArrayList<>();
      table
          .columns()
          .forEach(column ->
              cells.add(
                  column.isPrimaryKey() || values.random().nextInt(4) > 0
                      ? values.value(column.type())
                      : Bytes.UNSET));
      assertThat(BENCH.runner.run(Writes.insert(table, table.columns(), _ -> "?"), cells))
          .isInstanceOf(Execution.Answered.class);
    }
    BENCH.run("INSERT INTO t (p, q, s) VALUES ('statics alone', 0, '')");
    List<String> before = bytes();
    BENCH.runner.workIn(folder);
    for (String options : OPTIONS) {
      BENCH.run(
          "COPY t TO 'rows' WITH %s; TRUNCATE t; COPY t FROM 'rows' WITH %s"
              .formatted(options, options));
      assertThat(bytes()).as(options).isEqualTo(before);
    }
    Keyspace keyspace = BENCH.backend.session().schema().keyspace("k");
    new KeyspaceScript(
            new Transfer(BENCH.backend, BENCH.runner.settings(), new Cancellation(), _ -> {}),
            keyspace)
        .toFile(folder.resolve("k.cql"), true);
    BENCH.run("DROP KEYSPACE k; SOURCE 'k.cql'");
    assertThat(bytes()).as("script").isEqualTo(before);
  }

  @Test
  void countersAndARowThatSpellsTheHeaderComeBack() {
    BENCH.runner.workIn(folder);
    BENCH.run(
        """
        CREATE TABLE hits (page text PRIMARY KEY, a counter, b counter); UPDATE hits SET a = a - 7 WHERE page = 'x';
        CREATE TABLE sums (p int, c int, s counter STATIC, n counter, PRIMARY KEY (p, c));
        UPDATE sums SET s = s + 5, n = n + 1 WHERE p = 1 AND c = 1; UPDATE sums SET n = n + 2 WHERE p = 1 AND c = 2;
        CREATE TABLE words (k text PRIMARY KEY, v text); INSERT INTO words (k, v) VALUES ('k', 'v');
        CREATE TABLE hollow (k int PRIMARY KEY, v int); INSERT INTO hollow (k, v) VALUES (1, blob_as_int(0x));
        """);
    for (String table : List.of("hits", "sums", "words", "hollow")) {
      List<String> before = BENCH.rows("SELECT * FROM " + table);
      BENCH.run(
          "COPY T TO 'rows.csv'; TRUNCATE T; COPY T FROM 'rows.csv';"
              .replace(" T ", " " + table + " ")
              .replace(" T;", " " + table + ";"));
      assertThat(BENCH.rows("SELECT * FROM " + table)).isNotEmpty().isEqualTo(before);
      BENCH.run("DROP TABLE " + table);
    }
  }

  private static List<String> bytes() {
    return ((Result.Rows) BENCH.backend.session().execute("SELECT * FROM k.t").result())
        .rows().stream()
            .map(row ->
                Arrays.stream(row)
                    .map(cell -> cell == null ? "null" : Bytes.toHex(cell))
                    .collect(joining(" ")))
            .toList();
  }
}
