package dev.ringside.app.backend;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.ringside.app.ui.Eventually;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.TextEdit;
import dev.ringside.engine.assist.check.CostMessage;
import dev.ringside.engine.assist.check.Finding;
import dev.ringside.engine.assist.check.Fix;
import dev.ringside.engine.assist.check.Tutor;
import dev.ringside.engine.assist.check.Verdict;
import dev.ringside.engine.cql.text.ScriptSplitter;
import dev.ringside.engine.observe.ReadCost;
import dev.ringside.engine.observe.Trace;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Queries that are slow for one reason each. A lab and a real cluster must give the same verdicts.
 */
public record SlowQueries(Backend backend, Runnable flush) {
  /** It makes the keyspace slow, with one copy of each row. */
  public void check() {
    fill();
    Finding scan = verdict("SELECT * FROM slow.orders WHERE total = 7 ALLOW FILTERING").getFirst();
    assertThat(scan.evidence().english())
        .matches("It read 20,000 rows( on \\d replicas)? to return 11\\.");
    assertThat(scan.remedy().english())
        .contains("PRIMARY KEY ((total), customer, id)", "An index on total");
    assertThat(said("SELECT * FROM slow.orders WHERE customer = 1 AND total = 7 ALLOW FILTERING"))
        .contains(
            "It read 2,000 rows to return 1. A table with PRIMARY KEY ((customer), total, id) would serve this query by its key. An index on total would find the rows without filtering.");
    assertThat(said("SELECT count(*) FROM slow.orders WHERE customer = 1"))
        .anyMatch(
            text -> text.startsWith("It read 2,000 rows to return 1. Ask for a narrower slice"));
    assertThat(said("SELECT * FROM slow.queue WHERE name = 0"))
        .anyMatch(text -> text.contains("read past 300 tombstones to find 1 live row."));
    assertThat(said("SELECT * FROM slow.queue WHERE name = 1"))
        .anyMatch(text -> text.contains("merged 4 SSTables to read one partition."));
    assertThat(said("SELECT * FROM slow.queue WHERE name = 1 AND id IN (0, 1, 2, 3)"))
        .anyMatch(text -> text.contains("merged 4 SSTables to read one partition."));
    String many = IntStream.range(100, 130).mapToObj(Integer::toString).collect(joining(", "));
    assertThat(said("SELECT * FROM slow.orders WHERE customer IN (" + many + ")"))
        .anyMatch(text -> text.startsWith("One coordinator waited for 30 reads"));
    assertThat(verdict("SELECT * FROM slow.orders WHERE customer = 1 LIMIT 150")).isEmpty();
  }

  /** After {@link #check}, and only where there are storage-attached indexes. */
  public void checkThatItsProposalsServeTheQuery() {
    Finding scan = verdict("SELECT * FROM slow.orders WHERE total = 7 ALLOW FILTERING").getFirst();
    assertThat(scan.fixes()).hasSize(2);
    for (Fix fix : scan.fixes()) {
      List<ScriptSplitter.Piece> script =
          ScriptSplitter.split(
              TextEdit.apply(
                  "SELECT * FROM slow.orders WHERE total = 7 ALLOW FILTERING", fix.edits()));
      backend.session().execute(script.getFirst().text());
      assertThat(script.getLast().text()).doesNotContain("FILTERING");
      // An index takes a moment to be built.
      Eventually.holds(() ->
          assertThatCode(() ->
                  assertThat(trace(script.getLast().text()).cost().total(ReadCost.Share::rows))
                      .isLessThanOrEqualTo(11))
              .doesNotThrowAnyException());
    }
    assertThat(
            trace("SELECT * FROM slow.orders WHERE total = 7 AND note = 'none' ALLOW FILTERING")
                .cost()
                .total(ReadCost.Share::rows))
        .isEqualTo(11);
  }

  public void fill() {
    Session session = backend.session();
    session.execute(
        "CREATE KEYSPACE slow WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}");
    session.execute(
        "CREATE TABLE slow.orders (customer int, id int, total int, note text, PRIMARY KEY (customer, id))");
    session.execute(
        "CREATE TABLE slow.queue (name int, id int, PRIMARY KEY (name, id)) WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'enabled': false}");
    IntStream.range(0, 100)
        .forEach(round ->
            batch(
                IntStream.range(200 * round, 200 * round + 200)
                    .mapToObj(i ->
                        "INSERT INTO slow.orders (customer, id, total) VALUES (%d, %d, %d);"
                            .formatted(i / 2000, i, i % 2000 == 0 || i == 1 ? 7 : 8))));
    batch(
        IntStream.range(0, 300)
            .mapToObj(i -> "DELETE FROM slow.queue WHERE name = 0 AND id = " + i + ";"));
    session.execute("INSERT INTO slow.queue (name, id) VALUES (0, 300)");
    for (int id = 0; id < 4; id++) {
      session.execute("INSERT INTO slow.queue (name, id) VALUES (1, " + id + ")");
      flush.run();
    }
  }

  private void batch(Stream<String> writes) {
    backend
        .session()
        .execute(writes.collect(joining(" ", "BEGIN UNLOGGED BATCH ", " APPLY BATCH")));
  }

  private List<String> said(String query) {
    return verdict(query).stream().map(finding -> finding.message().english()).toList();
  }

  private Trace trace(String query) {
    return backend.session().execute(Request.of(query).traced()).trace();
  }

  /** A busy machine makes any replica slow, so that is left out. */
  private List<Finding> verdict(String query) {
    return on(backend, trace(query)).stream()
        .filter(finding -> finding.kind() != CostMessage.SLOW_REPLICA)
        .toList();
  }

  public static List<Finding> on(Backend backend, Trace trace) {
    Context context =
        new Context(
            backend.session().schema(),
            null,
            backend.ring().orElseThrow().cluster().join().topology());
    return Verdict.on(trace, context, Tutor.SILENT);
  }
}
