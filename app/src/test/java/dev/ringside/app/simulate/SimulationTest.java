package dev.ringside.app.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Bench;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.embedded.ClusterChoice;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.Windowless;
import dev.ringside.engine.observe.ClusterSnapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimulationTest {
  private static final String MESSAGES =
      "CREATE TABLE m (conv int, sent timeuuid, body text, PRIMARY KEY (conv, sent)) WITH CLUSTERING ORDER BY (sent DESC);";
  private static final String WRITE =
      "INSERT INTO m (conv, sent, body) VALUES (${%s}, now(), '${sentence}')";

  @TempDir Path folder;
  private Simulator lab;

  @BeforeEach
  void open() throws StartFailure {
    lab = new Simulator(folder);
  }

  @AfterEach
  void close() {
    lab.close();
  }

  private Simulator.Line of(String tables, String statements, String length) {
    return lab.simulate(
            tables
                + " BEGIN WORKLOAD w "
                + statements
                + "; END WORKLOAD; SIMULATE WORKLOAD w FOR "
                + length)
        .getFirst();
  }

  private Simulator.Line sampled(String tables, String statements) {
    return of(tables, statements, "20d WITH STATEMENTS = 5000");
  }

  @Test
  void aSmallWorkloadIsRunWholeAndTheClusterStaysAsItWas() {
    lab.run(MESSAGES + "INSERT INTO m (conv, sent) VALUES (9, now()); STOP NODE node2");
    ClusterSnapshot before = lab.backend.ring().orElseThrow().cluster().join();
    Simulator.Line line =
        of("", "10 PER HOUR " + WRITE.formatted("1..3") + " USING TTL 86400", "5d");
    assertThat(line.values())
        .containsEntry("live_rows", "241")
        .containsEntry("partitions", "4")
        .containsEntry("basis", "measured");
    ClusterSnapshot after = lab.backend.ring().orElseThrow().cluster().join();
    assertThat(after.advanceMicros()).isEqualTo(before.advanceMicros());
    assertThat(after.nodes()).isEqualTo(before.nodes());
    lab.run("START NODE node2; SETTLE");
    assertThat(Bench.literals(lab.backend, "SELECT conv FROM k.m")).containsExactly("9");
  }

  @ParameterizedTest
  @ValueSource(strings = {"chat", "queue", "profiles"})
  void aProjectionIsNearAFullRun(String workload) throws IOException {
    lab.withDesigns();
    String statement = "SIMULATE WORKLOAD " + workload + " FOR 5d";
    SoftAssertions softly = new SoftAssertions();
    Simulator.assertNear(
        lab.simulate(statement + " WITH STATEMENTS = 10000").getFirst(),
        lab.simulate(statement).getFirst(),
        softly);
    softly.assertAll();
  }

  @Test
  void aCostlyReadDoesNotShortenTheSampleOfACheapOne() {
    lab.run(MESSAGES);
    String write = "100 PER HOUR " + WRITE.formatted("1..1");
    String cheap = "; 1 PER HOUR SELECT * FROM m WHERE conv = 1 LIMIT 1";
    String costly = "; 1 PER HOUR SELECT count(*) FROM m WHERE conv = 1";
    assertThat(sent(write + costly + cheap) - sent(write + costly))
        .isPositive()
        .isEqualTo(sent(write + cheap) - sent(write));
  }

  private long sent(String statements) {
    try (Simulations kept = new Simulations((_, _) -> null, true)) {
      lab.runner.simulating(kept);
      of("", statements, "12h");
      return kept.latest().orElseThrow().trials().getFirst().sent();
    }
  }

  @Test
  void aHotPartitionThatNeverStopsGrowingIsNamedWithItsDay() {
    Simulator.Line line = sampled(MESSAGES, "10 PER SECOND " + WRITE.formatted("zipf 1..1000"));
    assertThat(line.number("live_rows")).isCloseTo(10 * 86_400 * 20, withinPercentage(1));
    assertThat(line.text("largest_partition")).isEqualTo("1");
    // It gets 13.4 % of 864,000 rows a day, of about 75 bytes each.
    assertThat(line.text("findings"))
        .containsPattern("conv = 1 in m passes 100 MB on day 1[0-3] .*never stops growing")
        .contains("Add a day to the partition key", "is hot", "13%");
  }

  @Test
  void growthBeyondTheEndIsForeseen() {
    assertThat(sampled(MESSAGES, "1 PER SECOND " + WRITE.formatted("1..20")).text("findings"))
        .containsPattern("projected to pass 100 MB on day [23]\\d\\d ")
        .contains("Add a month");
  }

  @Test
  void aRareStatementIsNotThinnedAwayByAFrequentOne() {
    List<Simulator.Line> lines =
        lab.simulate(
            MESSAGES
                + """
                CREATE TABLE campaigns (id uuid PRIMARY KEY, name text);
                CREATE TABLE clicks (campaign uuid, at timeuuid, PRIMARY KEY (campaign, at));
                BEGIN WORKLOAD w
                  4 PER DAY INSERT INTO campaigns (id, name) VALUES (uuid(), ${any});
                  1000 PER SECOND INSERT INTO clicks (campaign, at) VALUES (${recent campaigns.id}, now());
                END WORKLOAD;
                SIMULATE WORKLOAD w FOR 20d WITH STATEMENTS = 5000
                """);
    assertThat(lines.getFirst().values())
        .containsEntry("live_rows", "80")
        .containsEntry("basis", "measured");
    assertThat(lines.getLast().number("partitions")).isBetween(70.0, 81.0);
    assertThat(lines.getLast().number("live_rows"))
        .isCloseTo(1000.0 * 86_400 * 20, withinPercentage(2));
  }

  @Test
  void rowsFromBeforeAreNotMultipliedAndBoundedKeysFillUp() {
    lab.run(
        "CREATE TABLE u (id int PRIMARY KEY, v text); FILL u WITH 3000 ROWS AND id = ${i};"
            + MESSAGES);
    assertThat(
            sampled("", "100 PER SECOND INSERT INTO u (id, v) VALUES (${1..50000}, ${word})")
                .number("live_rows"))
        .isCloseTo(50_000, withinPercentage(5));
    lab.run("FILL m WITH 20000 ROWS");
    Simulator.Line line = sampled("", "1 PER MINUTE " + WRITE.formatted("1..5000"));
    assertThat(line.number("live_rows")).isCloseTo(20_000 + 28_800, withinPercentage(2));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          (q int, at timeuuid, PRIMARY KEY (q, at)) @ 5 PER SECOND INSERT INTO t (q, at) VALUES (${1..20}, now()); 5 PER SECOND DELETE FROM t WHERE q = ${oldest t.q} AND at = ${oldest t.at}; 1 PER SECOND SELECT * FROM t WHERE q = ${1..20} LIMIT 1 @ t is used as a queue
          (k int PRIMARY KEY, tags set<text>) @ 5 PER SECOND UPDATE t SET tags = {${word}} WHERE k = ${1..5000} @ This replaces all of tags
          (k uuid PRIMARY KEY, v int) @ 5 PER SECOND INSERT INTO t (k, v) VALUES (uuid(), 1) USING TTL 86400 @ TimeWindowCompactionStrategy
          (k int PRIMARY KEY, v int) @ 5 PER SECOND INSERT INTO t (k, v) VALUES (${1..500}, ${1..9}); 1 PER SECOND SELECT * FROM t WHERE v = 1 ALLOW FILTERING @ Statement 2 runs 86,400 times a day
          (k int PRIMARY KEY, v int) @ 5 PER HOUR INSERT INTO t (k, v) VALUES (${1|2|null}, 1) @ Statement 1 fails, first on day 1
          (k int, at timeuuid, PRIMARY KEY (k, at)) @ 5 PER SECOND INSERT INTO t (k, at) VALUES (${1..50}, now()) USING TTL 86400; 1 PER SECOND SELECT * FROM t WHERE k = ${1..50} LIMIT 5 @ A read of t passes 1,000 tombstones
          """)
  void eachFaultOfDesignIsFound(String table, String statements, String finding) {
    assertThat(
            of("CREATE TABLE t " + table + ";", statements, "4d WITH STATEMENTS = 3000")
                .text("findings"))
        .contains(finding);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          INSERT INTO t (k, at) VALUES (${1..100}, ${now}); 1 PER SECOND DELETE FROM t WHERE k = ${1..100} AND at < '2020-01-01' @ 8640000
          INSERT INTO t (k, at) VALUES (${1..100}, ${now}); 1 PER SECOND DELETE FROM t WHERE k = ${1..100} AND at < currentTimestamp() - 2d @ 1729000
          INSERT INTO t JSON '{"k": ${1..500}, "at": "${2027-01-01..2027-01-10}"}' @ 5000
          """)
  void liveRowsFollowFromWhatTheStatementsMean(String statements, int rows) {
    assertThat(
            of(
                    "CREATE TABLE t (k int, at timestamp, PRIMARY KEY (k, at));",
                    "10 PER SECOND " + statements,
                    "10d WITH STATEMENTS = 6000")
                .number("live_rows"))
        .isCloseTo(rows, withinPercentage(10));
  }

  @Test
  void aViewHasNoMoreRowsThanItsTable() {
    List<Simulator.Line> lines =
        lab.simulate(
            """
            CREATE TABLE u (id int PRIMARY KEY, city text);
            CREATE MATERIALIZED VIEW v AS SELECT * FROM u WHERE city IS NOT NULL AND id IS NOT NULL PRIMARY KEY (city, id);
            BEGIN WORKLOAD w 10 PER SECOND INSERT INTO u (id, city) VALUES (${1..20000}, '${city}'); END WORKLOAD;
            SIMULATE WORKLOAD w FOR 10d WITH STATEMENTS = 10000
            """);
    assertThat(lines)
        .hasSize(2)
        .allSatisfy(
            line -> assertThat(line.number("live_rows")).isCloseTo(20_000, withinPercentage(10)));
  }

  @Test
  void aSoundDesignHasNoFinding() {
    Simulator.Line line =
        sampled(
            """
            CREATE TABLE r (sensor int, day date, at timestamp, v double, PRIMARY KEY ((sensor, day), at))
              WITH CLUSTERING ORDER BY (at DESC) AND default_time_to_live = 604800
              AND compaction = {'class': 'TimeWindowCompactionStrategy'};
            """,
            """
            500 PER SECOND INSERT INTO r (sensor, day, at, v) VALUES (${1..2000}, ${today}, ${now}, ${any});
            100 PER SECOND SELECT * FROM r WHERE sensor = ${1..2000} AND day = toDate(now()) LIMIT 10
            """);
    assertThat(line.text("findings")).isEqualTo("[]");
    assertThat(line.number("partitions")).isCloseTo(7 * 2000, withinPercentage(10));
    assertThat(lab.simulations.anyFindings()).isFalse();
  }

  @Test
  void designsGetTheSameEventsAndTheirOwnOptions() throws Exception {
    List<Simulator.Line> lines =
        lab.simulate(
            MESSAGES
                + """
                CREATE TABLE n (body text, conv int, sent timeuuid, extra int, PRIMARY KEY (conv, sent));
                BEGIN WORKLOAD a 20 PER HOUR INSERT INTO m (conv, sent, body) VALUES (${1..500}, now(), '${sentence}'); END WORKLOAD;
                BEGIN WORKLOAD b
                  5 PER HOUR SELECT * FROM n WHERE conv = ${1..500};
                  20 PER HOUR INSERT INTO n (extra, body, sent, conv) VALUES (${1..9}, '${sentence}', now(), ${c = 1..500});
                END WORKLOAD;
                SIMULATE WORKLOAD a, b, a (default_time_to_live = 86400) FOR 2d WITH LAB = 'kept'
                """);
    assertThat(lines)
        .extracting(line -> line.text("live_rows"))
        .containsExactly("960", "960", "480");
    assertThat(lines.get(1).text("partitions")).isEqualTo(lines.getFirst().text("partitions"));
    assertThat(lines.getLast().text("workload")).isEqualTo("a (default_time_to_live = 86400)");
    assertThat(lab.backend.session().schema().table("k", "m").options().defaultTimeToLive())
        .isZero();
    try (Backend kept =
        new ClusterChoice(folder.resolve("kept"), false, Windowless.TEMPORARY.nodes(), 1, 16, false)
            .open()) {
      assertThat(Bench.literals(kept, "SELECT count(*) FROM k.m")).containsExactly("960");
      assertThat(kept.ring().orElseThrow().cluster().join().advanceMicros())
          .isGreaterThan(2 * 86_000_000_000L);
    }
  }

  @Test
  void theReportIsOnePageInWhichKeysStayText() throws IOException {
    of(
        "CREATE TABLE t (k text, at timeuuid, PRIMARY KEY (k, at));",
        "50 PER SECOND INSERT INTO t (k, at) VALUES ('<script>&', now())",
        "3d WITH REPORT = 'r.html' AND STATEMENTS = 1000");
    assertThat(Files.readString(folder.resolve("r.html")))
        .contains(
            "k = '&lt;script&gt;&amp;' in t", "<polyline", "Disk on each node: w · t", "projected")
        .doesNotContain("<script", "http");
    assertThat(lab.simulations.anyFindings()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
          SIMULATE w FOR 1d @ expects WORKLOAD @ 9
          SIMULATE WORKLOAD w, x FOR 1d @ x @ 21
          SIMULATE WORKLOAD w, w FOR 1d @ must all differ @ 21
          SIMULATE WORKLOAD w FOR 11y @ from 1s to 3660d @ 24
          SIMULATE WORKLOAD w FOR @ from 1s to 3660d @ 20
          SIMULATE WORKLOAD w (a = 1 FOR 1d @ closing bracket @ 31
          SIMULATE WORKLOAD w FOR 1d WITH STATEMENTS = 5 @ from 1000 @ 45
          SIMULATE WORKLOAD w FOR 1d WITH REPORT = r @ single quotes @ 41
          SIMULATE WORKLOAD w FOR 1d now @ expects ; @ 27
          SIMULATE WORKLOAD w (nonsense = 1) FOR 1d @ nonsense @
          SIMULATE WORKLOAD w FOR 1d WITH REPORT = '../r.html' @ scratch @
          SIMULATE WORKLOAD w FOR 1d WITH LAB = '/tmp/lab' @ scratch @
          """)
  void whatIsWrongIsNamed(String statement, String cause, Integer offset) {
    lab.run(MESSAGES + "BEGIN WORKLOAD w 1 PER HOUR " + WRITE.formatted("1..3") + "; END WORKLOAD");
    Execution.Failed failed = (Execution.Failed) lab.runner.run(statement);
    assertThat(failed.error()).hasMessageContaining(cause);
    assertThat(failed.position() == null ? null : failed.position().offset()).isEqualTo(offset);
  }

  @Test
  void itShowsProgressAndCanBeStopped() {
    lab.run(
        MESSAGES
            + "BEGIN WORKLOAD w 1000 PER SECOND "
            + WRITE.formatted("1..3")
            + "; END WORKLOAD");
    lab.runner.onProgress(_ -> lab.runner.cancel());
    assertThat(
            ((Execution.Failed)
                    lab.runner.run("SIMULATE WORKLOAD w FOR 5y WITH STATEMENTS = 100000000"))
                .error())
        .hasMessageContaining("was stopped");
    assertThat(lab.simulations.progress()).isEmpty();
  }
}
