package dev.ringside.app.generate;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Bench;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.Windowless;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.cql.text.ScriptSplitter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FillTest {
  private static final String EVERY_TYPE =
      "ascii bigint blob boolean date decimal double float inet int smallint text time timestamp timeuuid tinyint uuid varint frozen<list<int>> frozen<set<text>> frozen<map<text,int>> tuple<int,text> frozen<place> vector<float,3>";

  private final Backend backend = Windowless.TEMPORARY.open();
  private final ScriptRunner runner = new ScriptRunner(backend, 0);

  FillTest() throws StartFailure {
    run(
        "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}; USE k; CREATE TYPE place (city text, zip int)");
  }

  @AfterEach
  void close() {
    backend.close();
  }

  private void run(String script) {
    ScriptSplitter.split(script)
        .forEach(piece ->
            assertThat(runner.run(piece.text()))
                .as(piece.text())
                .isNotInstanceOf(Execution.Failed.class));
  }

  private List<String> rows(String query) {
    return Bench.literals(backend, query);
  }

  private Map<String, Long> counts(String query) {
    return rows(query).stream().collect(groupingBy(row -> row, Collectors.counting()));
  }

  static Stream<String> types() {
    return Stream.of(EVERY_TYPE.split(" "));
  }

  @ParameterizedTest
  @MethodSource("types")
  void everyTypeCanBeAKeyAndAValue(String type) {
    run(
        "CREATE TABLE t (p %s, n smallint, c %s, s %s STATIC, v %s, d duration, m map<text, frozen<place>>, u place, PRIMARY KEY ((p, n), c)); FILL t WITH 700 ROWS"
            .formatted(type, type, type, type));
    assertThat(rows("SELECT * FROM t")).hasSize(700).noneMatch(row -> row.contains("null"));
    int most = type.equals("boolean") ? 2 : 256;
    run(
        "CREATE TABLE alone (p %s PRIMARY KEY, hits counter); FILL alone WITH %d ROWS"
            .formatted(type, most));
    assertThat(rows("SELECT * FROM alone")).hasSize(most);
  }

  @Test
  void valuesSuitTheirNamesAndTimesComeInOrderInTheirBuckets() {
    run(
        "CREATE TABLE t (sensor_id text, day date, at timestamp, email text, full_name text, age int, price decimal, PRIMARY KEY ((sensor_id, day), at)); FILL t WITH 30000 ROWS");
    assertThat(rows("SELECT sensor_id, email, full_name, age, price FROM t"))
        .hasSize(30_000)
        .allMatch(row ->
            row.matches(
                "'SEN-\\d+' '[a-z]+\\.[a-z]+\\d\\d@example\\.\\w+' '[A-Z][a-z]+ [A-Z][a-z]+' [1-9]\\d \\d{1,3}\\.\\d\\d"));
    assertThat(rows("SELECT day, to_date(at) FROM t"))
        .allMatch(row -> row.substring(0, 12).equals(row.substring(13)));
    assertThat(counts("SELECT sensor_id FROM t")).hasSize(300);
  }

  @ParameterizedTest
  @CsvSource({"en, IsLatin", "zh, IsHan", "ko, IsHangul"})
  void textComesInEachLanguageAndKeysOfItDiffer(String language, String script) {
    run(
        "CREATE TABLE t (city text PRIMARY KEY, body text, plain ascii, other text); FILL t WITH 500 ROWS AND other = '${name ko}' AND LANGUAGE '"
            + language
            + "'");
    assertThat(rows("SELECT city, body, other FROM t"))
        .hasSize(500)
        .allMatch(row ->
            row.matches("'\\p{%s}.*' '\\p{%s}.*' '\\p{IsHangul}+'".formatted(script, script)));
    for (Vocabulary.Kind kind : Vocabulary.Kind.values()) {
      Vocabulary.Phrase phrase = new Vocabulary(language).of(kind);
      assertThat(LongStream.range(0, 3000).mapToObj(phrase::nth).distinct())
          .as(kind.word())
          .hasSize(3000);
    }
  }

  @Test
  void aSeedGivesTheSameRows() {
    String columns =
        " (conv int, sent timeuuid, topic text STATIC, body text, tags set<text>, PRIMARY KEY (conv, sent));";
    for (String table :
        List.of(
            "a WITH 900 ROWS AND SEED 7",
            "b WITH 900 ROWS AND SEED 7",
            "c WITH 900 ROWS AND SEED 8")) {
      run(
          "CREATE TABLE "
              + table.charAt(0)
              + columns
              + "FILL "
              + table
              + " AND conv = ${zipf 1..50} AND body = '${sentence}'");
    }
    assertThat(rows("SELECT * FROM a"))
        .hasSize(900)
        .isEqualTo(rows("SELECT * FROM b"))
        .isNotEqualTo(rows("SELECT * FROM c"));
  }

  @Test
  void skewsHaveTheirShapes() {
    run(
        "CREATE TABLE t (id int PRIMARY KEY, z int, steep int, n int); FILL t WITH 20000 ROWS AND z = ${zipf 1..5000} AND steep = ${zipf(2) 1..5000} AND n = ${normal 1..60} AND SEED 1");
    // The weights 1/k add up to 9.09, and their squares to 1.645.
    assertThat(counts("SELECT z FROM t").get("1")).isBetween(2050L, 2350L);
    assertThat(counts("SELECT z FROM t").get("2")).isBetween(1000L, 1200L);
    assertThat(counts("SELECT steep FROM t").get("1")).isBetween(11_900L, 12_400L);
    assertThat(
            rows("SELECT n FROM t").stream()
                .map(Integer::parseInt)
                .filter(n -> n > 20 && n <= 40)
                .count())
        .isBetween(13_400L, 14_000L);
  }

  @Test
  void everyKeyOfASkewedPatternIsReached() {
    run(
        "CREATE TABLE t (a int, b text, PRIMARY KEY (a, b)); FILL t WITH 3000 ROWS AND a = ${zipf(3) 1..1000} AND b = ${x|y|z}");
    assertThat(rows("SELECT * FROM t")).hasSize(3000);
  }

  @Test
  void namesAndOtherTablesGiveValuesThatBelongTogetherAndTextStaysText() {
    run(
        "CREATE TABLE users (id uuid PRIMARY KEY, name text); FILL users WITH 20 ROWS AND name = 'O''Neil ${i}; ${''); --|x}' AND id = ${i}");
    run(
        """
        CREATE TABLE t (n int PRIMARY KEY, user uuid, name text, tags list<text>, a int, b text, price decimal, wait duration);
        FILL t WITH 200 ROWS AND user = ${zipf users.id} AND name = ${k.users.name} AND tags = [${users.name}, 'to ${users.name}']
          AND b = 'no. ${x = -5..5}' AND a = ${x} AND price = ${1..9}.${00|50} AND wait = ${1..3}d
        """);
    assertThat(rows("SELECT user, name FROM t")).isSubsetOf(rows("SELECT id, name FROM users"));
    assertThat(rows("SELECT name, tags FROM t"))
        .allMatch(row -> row.matches("'(O''Neil .*)' \\['\\1', 'to \\1']"));
    assertThat(rows("SELECT a, b, price, wait FROM t"))
        .allMatch(row -> row.matches("(-?\\d) 'no. \\1' \\d\\.[05]0 [123]d"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
          FILL t WITH 9 ROWS AND v = ${zipff 1..5}            ~ ${zipff 1..5}  ~ is no range
          FILL t WITH 9 ROWS AND v = ${9..1}                  ~ ${9..1}        ~ the smaller first
          FILL t WITH 9 ROWS AND w = 'a ${sentense}'          ~ ${sentense}    ~ sentence
          FILL t WITH 9 ROWS AND v = ${1..200}                ~ ${1..200}      ~ gives 200
          FILL t WITH 9 ROWS AND v = ${1|2|three}             ~ ${1|2|three}   ~ three
          FILL t WITH 999 ROWS AND v = ${i}                   ~ ${i}           ~ 999
          FILL t WITH 9 ROWS AND v = ${1..3                   ~ ${1..3         ~ closing brace
          FILL t WITH 9 ROWS AND v = ${zipf(0) 1..3}          ~ ${zipf(0) 1..3} ~ exponent
          FILL t WITH 9 ROWS AND v = ${t.nope}                ~ ${t.nope}      ~ Undefined column
          FILL t WITH 9 ROWS AND v = 'text'                   ~ 'text'         ~ tinyint
          FILL t WITH 9 ROWS AND v = ?                        ~ ?              ~ bind marker
          FILL t WITH 9 ROWS AND nope = 1                     ~ nope           ~ Undefined column
          FILL t WITH 9 ROWS AND v = 1 AND v = 2              ~ v              ~ twice
          FILL t WITH many ROWS                               ~ many           ~ whole number
          FILL t WITH 0 ROWS                                  ~ 0              ~ from 1
          FILL absent WITH 9 ROWS                             ~ absent         ~ does not exist
          FILL t WITH 9 ROWS AND LANGUAGE 'fr'                ~ 'fr'           ~ 'ko'
          FILL t WITH 9 ROWS AND w = ${t.w}                   ~                ~ no rows
          FILL t WITH 9 ROWS AND p = ${1..2} AND c = ${1..4}  ~                ~ only 8 values
          FILL t WITH 9 ROWS AND p = ${x = 1..8} AND c = ${x} ~                ~ after 8 rows
          FILL t WITH 9 ROWS AND p = ${1|null}                ~                ~ cannot be null
          FILL system.local WITH 1 ROW                        ~                ~ system table
          """)
  void whatIsWrongIsNamedAtItsPlaceBeforeAnythingIsWritten(
      String statement, String place, String cause) {
    run("CREATE TABLE t (p int, c int, v tinyint, w text, PRIMARY KEY (p, c))");
    Execution.Failed failed = (Execution.Failed) runner.run(statement);
    assertThat(failed.error().getMessage()).contains(cause);
    ErrorDetail.Position at = failed.position();
    assertThat(at == null ? null : statement.substring(at.offset(), at.offset() + at.length()))
        .isEqualTo(place);
    assertThat(rows("SELECT * FROM t")).isEmpty();
  }

  @Test
  void aWriteThatFailsEndsItAndIsCounted() {
    run("CREATE TABLE t (p int PRIMARY KEY); STOP NODE node2");
    Execution.Failed failed = (Execution.Failed) runner.run("FILL t WITH 1000000 ROWS");
    run("START NODE node2; SETTLE");
    assertThat(failed.error().code()).isEqualTo(ErrorCode.UNAVAILABLE);
    assertThat(failed.error().getMessage())
        .startsWith("FILL stopped after %d rows".formatted(rows("SELECT * FROM t").size()));
  }
}
