package dev.ringside.app.launcher;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.text.Samples;
import dev.ringside.engine.types.Identifiers;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShellCommandTest {
  private static final String TABLE =
      """
      CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
      CREATE TABLE k.t (p int, c int, v text, PRIMARY KEY (p, c)); USE k;
      """;

  @TempDir Path folder;

  private Launched run(String input, boolean toTerminal, String... args) {
    return Launched.with(folder, input, toTerminal, args);
  }

  private String printed(String format, boolean toTerminal, String... literals) {
    String inserts =
        IntStream.range(0, literals.length)
            .mapToObj(
                i -> "INSERT INTO t (p, c, v) VALUES (1, " + (i - 1) + ", " + literals[i] + ");")
            .collect(joining());
    Launched run =
        run(
            TABLE + inserts + "SELECT c, v FROM t",
            toTerminal,
            "shell",
            "--temp",
            "--output",
            format);
    assertThat(run.err()).isEmpty();
    assertThat(run.status()).isZero();
    return run.out();
  }

  @Test
  void aTableLinesUpWideLettersAndSpellsOutControlCharacters() {
    assertThat(printed("table", false, "'한글中'", "'\u001b[2J'", "null"))
        .isEqualTo(
            """

             c  | v
            ----+---------
             -1 |  한글中
              0 | \\x1b[2J
              1 |    null

            (3 rows)
            """);
  }

  @Test
  void csvKeepsValuesExactAndNullApartFromEmpty() {
    assertThat(printed("csv", false, "'a,\"b\"\nc'", "''", "null", "'=1+1'"))
        .isEqualTo("c,v\n-1,\"a,\"\"b\"\"\nc\"\n0,\"\"\n1,\n2,=1+1\n");
  }

  @Test
  void csvSendsNoControlCharacterToATerminal() {
    assertThat(printed("csv", true, "'\u001b]0;x\u0007'")).isEqualTo("c,v\n-1,\\x1b]0;x\\x07\n");
  }

  @Test
  void aSpreadsheetGetsFormulasAsTextAndNumbersAsNumbers() {
    assertThat(printed("spreadsheet", false, "'=1+1'", "'plain'"))
        .isEqualTo("\uFEFFc,v\n-1,'=1+1\n0,plain\n");
  }

  @Test
  void jsonIsOneObjectALine() {
    assertThat(printed("json", false, "'a\n\u009b'", "null"))
        .isEqualTo("{\"c\": -1, \"v\": \"a\\n\\u009b\"}\n{\"c\": 0, \"v\": null}\n");
  }

  @Test
  void everyPageIsPrintedUnderOneHeader() {
    String inserts =
        IntStream.range(0, 5)
            .mapToObj("INSERT INTO t (p, c) VALUES (1, %d);"::formatted)
            .collect(joining());
    assertThat(
            run(
                    TABLE + inserts + "PAGING 2\nSELECT c FROM t;",
                    false,
                    "shell",
                    "--temp",
                    "--output",
                    "csv")
                .out())
        .isEqualTo("c\n0\n1\n2\n3\n4\n");
  }

  @Test
  void anErrorNamesItsPlaceInTheFileAndTheScriptGoesOn() throws IOException {
    Path script =
        Files.writeString(
            folder.resolve("script.cql"),
            "\uFEFF"
                + (TABLE + "SELECT *\n  FORM t;\nSELECT count(*) FROM t").replace("\n", "\r\n"));
    Launched run = run("", false, "shell", "--temp", "--output", "csv", "-f", script.toString());
    assertThat(run.err())
        .startsWith(script + ":4: SyntaxException: line 4, column 3: ")
        .contains("FROM");
    assertThat(run.out()).isEqualTo("count\n0\n");
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void aFileThatIsNotUtf8IsRefusedBeforeAnythingRuns() throws IOException {
    Path script =
        Files.writeString(folder.resolve("gbk.cql"), TABLE + "-- 订单", Charset.forName("GBK"));
    Launched run =
        run(
            "",
            false,
            "shell",
            "--data",
            folder.resolve("data").toString(),
            "-f",
            script.toString());
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("gbk.cql", "not UTF-8");
    assertThat(folder.resolve("data")).doesNotExist();
  }

  @Test
  void consistencyAndCoordinatorDecideWhatAReadSees() {
    Launched run =
        run(
            TABLE
                + """
                NODETOOL disablehandoff; STOP NODE node3;
                consistency all
                INSERT INTO t (p, c) VALUES (1, 1);
                CONSISTENCY QUORUM; INSERT INTO t (p, c) VALUES (1, 2);
                START NODE node3; CONSISTENCY ONE;
                COORDINATOR node3; SELECT c FROM t WHERE p = 1;
                COORDINATOR node2; SELECT c FROM t WHERE p = 1;
                COORDINATOR node9;
                exit
                SELECT c FROM t;
                """,
            false,
            "shell",
            "--temp",
            "--output",
            "csv");
    assertThat(run.out()).isEqualTo("c\nc\n2\n");
    assertThat(run.err())
        .contains("<stdin>:5: Unavailable", "<stdin>:10: InvalidRequest: There is no node9");
  }

  @Test
  void theDemoIsLoadedOnceAndItsTourRuns() {
    assertThat(
            run(
                    Samples.DEMO_TOUR.text() + "DELETE FROM shop.customers WHERE name = 'bo';",
                    false,
                    "shell")
                .status())
        .isZero();
    assertThat(
            run(
                    "",
                    false,
                    "shell",
                    "-k",
                    "Shop",
                    "--output",
                    "csv",
                    "-e",
                    "SELECT count(*) FROM customers")
                .out())
        .isEqualTo("count\n5\n");
  }

  @ParameterizedTest
  @CsvSource({
    "--temp --nodes three, three",
    "--temp --nodes 0, node",
    "--temp --data x, not both",
    "--temp -k nowhere, nowhere",
    "--temp --output xml, xml",
    "--temp -f absent.cql, no such file"
  })
  void aBadOptionExitsWithItsCause(String options, String cause) {
    Launched run = run("", false, ("shell " + options).split(" ", -1));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(cause);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void copyReadsAndWritesTheStandardStreamsAndABadRowGivesStatusTwo() {
    Launched run =
        run(
            "1,1,a\n1,x,b\n",
            false,
            "shell",
            "--temp",
            "-e",
            TABLE
                + "COPY t FROM STDIN WITH ERRFILE = '"
                + folder.resolve("bad")
                + "'; COPY t TO STDOUT");
    assertThat(run.out()).isEqualTo("1,1,a\n");
    assertThat(run.err()).contains("<stdin>:2: column c: 'x'");
    assertThat(folder.resolve("bad")).hasContent("1,x,b");
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void aSavedLabOpensAsANewClusterOrForOneRun() {
    String lab = folder.resolve("my lab.ringside").toString();
    String save =
        "INSERT INTO t (p, c) VALUES (7, 7); STOP NODE node3; SAVE LAB "
            + Identifiers.quoteString(lab);
    assertThat(run(TABLE + save, false, "shell", "--temp").status()).isZero();
    String read = "SELECT p FROM k.t; CONSISTENCY ALL; SELECT p FROM k.t;";
    Launched once = run(read, false, "shell", "--lab", lab, "--temp", "--output", "csv");
    assertThat(once.out()).isEqualTo("p\n7\n");
    assertThat(once.err()).contains("Unavailable");
    assertThat(folder.resolve("clusters")).doesNotExist();
    assertThat(run(read, false, "shell", "--lab", lab, "--output", "csv").out())
        .isEqualTo(once.out());
    assertThat(folder.resolve("clusters").toFile().list()).containsExactly("my lab");
    Launched missing = run(read, false, "shell", "--lab", lab + "x");
    assertThat(missing.status()).isEqualTo(1);
    assertThat(missing.err()).contains("no such file");
  }
}
