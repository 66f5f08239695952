package dev.ringside.engine.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.env.FileFormat;
import dev.ringside.engine.lab.inspect.HistoryMessage;
import dev.ringside.engine.lab.inspect.Inspection;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.Entry;
import dev.ringside.engine.observe.HistorySnapshot;
import dev.ringside.engine.observe.history.Followed;
import dev.ringside.engine.observe.history.Histories;
import dev.ringside.engine.observe.history.HistoryFile;
import dev.ringside.engine.sim.SimulatedCluster;
import dev.ringside.engine.topology.NodeId;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryTest {
  private static final String INSERT = "INSERT INTO t (k, c, v) VALUES (1, 5, 'bob')";
  private static final String DELETE = "DELETE FROM t WHERE k = 1 AND c = 5";
  private static final String SELECT = "SELECT * FROM t WHERE k = 1";

  private SimulatedCluster cluster =
      SimulatedCluster.of(3, 3, "CREATE TABLE t (k int, c int, v text, PRIMARY KEY (k, c))");
  private int line;

  /** Each statement has the next line. */
  private void type(String... statements) {
    for (String statement : statements) {
      type(statement, Consistency.ONE, 1);
      cluster.simulation().runFor(Duration.ofMillis(50));
    }
  }

  private void type(String statement, Consistency level, int coordinator) {
    cluster.execute(SimulatedCluster.request(statement, level, coordinator).typedAt(++line));
  }

  private List<String> rows(String... columns) {
    return cluster.columns("INSPECT HISTORY t WHERE k = 1", columns);
  }

  private List<String> events(String event) {
    return rows("event", "node", "value", "cause").stream()
        .filter(row -> row.startsWith(event + " | "))
        .map(row -> row.substring(event.length() + 3).replaceAll("\\d+ [A-Z][a-z]+\\b", "DAY"))
        .sorted()
        .toList();
  }

  private HistorySnapshot history(int key, @Nullable String row) {
    return new Inspection(cluster.surroundings(), cluster.machines())
        .history(cluster.table("t").id(), PartitionKey.of(Bytes.ofInt(key)), row);
  }

  private List<String> lane(int node, @Nullable String row) {
    return history(1, row).lanes().holdings().stream()
        .filter(holding -> holding.node().equals(new NodeId(node)))
        .map(holding ->
            holding.entries().stream().map(HistoryTest::spelled).toList()
                + (holding.revived() ? "!" : ""))
        .toList();
  }

  private static String spelled(Entry entry) {
    return entry.kind() == Entry.Kind.LIVE ? entry.value() : entry.kind().label();
  }

  private void missAndPurge(String delete) {
    type(INSERT, "NODETOOL disablehandoff", "STOP NODE node3", delete, "ADVANCE TIME BY 11d");
    type("NODETOOL flush", "NODETOOL compact ks t", "START NODE node3");
  }

  @Test
  void aZombieIsToldFromItsDeletionToTheReadThatSpreadIt() {
    missAndPurge(DELETE);
    assertThat(events("resurrected")).isEmpty();
    type(SELECT, Consistency.ALL, 1);

    assertThat(events("missed"))
        .containsExactly(
            "node3 | row tombstone | node3 was down, and missed the DELETE on line 4; it got no hint, as hints were off on node1");
    assertThat(events("purged"))
        .hasSize(2)
        .allMatch(row -> row.endsWith("864000, during the NODETOOL compact on line 7"));
    assertThat(events("read repair"))
        .hasSize(2)
        .allMatch(row -> row.contains("the SELECT on line 9") && row.endsWith("from node3"));
    String chain =
        "'bob' | It was deleted on DAY by the DELETE on line 4. node3 was down and missed that; it got no hint, as hints were off on node1."
            + " After gc_grace_seconds, the tombstone was purged on DAY by node1, node2. Then the SELECT on line 9 spread the copy of node3.";
    assertThat(events("resurrected")).containsExactly("node1 | " + chain, "node2 | " + chain);
    assertThat(lane(1, null)).containsExactly("['bob']", "[row tombstone]", "[]", "['bob']!");
    assertThat(lane(3, null)).containsExactly("['bob']");
    HistorySnapshot history = history(1, null);
    assertThat(history.stories()).hasSize(1);
    assertThat(history.steps().stream().map(step -> step.title().english()))
        .containsExactly(
            "INSERT",
            "STOP NODE node3",
            "DELETE",
            "NODETOOL flush",
            "NODETOOL compact",
            "START NODE node3",
            "SELECT at ALL");
    assertThat(history.steps().get(3).after()).hasToString("11 days");
    assertThat(history.outages()).containsExactly(new HistorySnapshot.Outage(new NodeId(3), 1, 5));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "DELETE FROM t WHERE k = 1",
        "DELETE FROM t WHERE k = 1 AND c > 2",
        "DELETE v FROM t WHERE k = 1 AND c = 5",
        "UPDATE t USING TTL 5 SET v = 'brief' WHERE k = 1 AND c = 5"
      })
  void aRepairBringsAValueBackPastAnyKindOfTombstone(String delete) {
    missAndPurge(delete);
    type("NODETOOL repair ks");

    assertThat(events("resurrected"))
        .hasSize(2)
        .allMatch(row -> row.contains("'bob'") && row.contains("on line 4"))
        .allMatch(row -> row.endsWith("the NODETOOL repair on line 9 spread the copy of node3."));
    assertThat(events("lost to older clock")).isEmpty();
  }

  @Test
  void aRowThatComesBackWholeIsNamedAsARow() {
    type("ALTER TABLE t ADD w int", "UPDATE t SET w = 1 WHERE k = 1 AND c = 5");
    missAndPurge(DELETE);
    type(SELECT, Consistency.ALL, 1);

    assertThat(history(1, null).stories().getFirst().title().english())
        .contains("row 5 was deleted");
  }

  @Test
  void aRepairInTimeLeavesNoStory() {
    type(INSERT, "NODETOOL disablehandoff", "STOP NODE node3", DELETE, "START NODE node3");
    type("NODETOOL repair ks", "ADVANCE TIME BY 11d", "NODETOOL flush", "NODETOOL compact ks t");
    type(SELECT, Consistency.ALL, 1);
    type(INSERT, INSERT + " USING TIMESTAMP 9000000000000000");

    assertThat(events("repair")).singleElement().asString().contains("from node1, node2, during");
    assertThat(events("purged")).hasSize(3);
    assertThat(history(1, null).stories()).isEmpty();
  }

  @Test
  void aReadReturnsAValueWhoseTombstoneIsOverdueThoughNotYetPurged() {
    type(INSERT, "NODETOOL disablehandoff", "STOP NODE node3", DELETE, "ADVANCE TIME BY 11d");
    type("START NODE node3");

    assertThat(cluster.rows(SELECT, Consistency.ALL, 1)).hasSize(1);
    assertThat(events("resurrected"))
        .hasSize(2)
        .allMatch(row -> row.contains("left the tombstone out of their answers"))
        .allMatch(row -> row.contains("a client's SELECT"));
  }

  @Test
  void aHintIsStoredAndThenDeliveredOrDropped() {
    type("STOP NODE node3", INSERT, "START NODE node3", "SETTLE");
    type("STOP NODE node3", DELETE, "ADVANCE TIME BY 11d", "START NODE node3", "SETTLE");
    type("STOP NODE node2", INSERT, "NODETOOL truncatehints");

    assertThat(events("hint stored")).hasSize(3);
    assertThat(events("hint delivered"))
        .singleElement()
        .asString()
        .startsWith("node3 | 'bob' | node1 delivered its hint of the INSERT on line 2");
    assertThat(events("hint dropped"))
        .containsExactly(
            "node2 | 'bob' | the hint of the INSERT on line 11 that node1 kept was discarded, during the NODETOOL truncatehints on line 12",
            "node3 | row tombstone | node1 dropped its hint of the DELETE on line 6, which was older than gc_grace_seconds");
  }

  @Test
  void aLaterWriteLosesToAClockThatIsAhead() {
    type("SKEW NODE node2 BY 1h");
    type(INSERT, Consistency.ALL, 2);
    type("UPDATE t SET v = 'eve' WHERE k = 1 AND c = 5", Consistency.ALL, 1);
    type("DELETE FROM t USING TIMESTAMP 7 WHERE k = 1", Consistency.ALL, 1);

    assertThat(events("lost to older clock"))
        .hasSize(6)
        .contains(
            "node3 | 'eve' | Although the UPDATE on line 3 came after the INSERT on line 2, its timestamp is lower by 1 hour."
                + " That is because the INSERT on line 2 took its timestamp from the clock of node2, which was 1 hour ahead.")
        .anyMatch(row -> row.contains("the DELETE on line 4 named its own"));
    assertThat(history(1, null).stories()).hasSize(2);
  }

  @Test
  void aWriteThatIsMerelyLateHasNotLostToAClock() {
    type("STOP NODE node3", INSERT, "NODETOOL pausehandoff", "START NODE node3");
    type("UPDATE t SET v = 'eve' WHERE k = 1 AND c = 5", "NODETOOL resumehandoff", "SETTLE");

    assertThat(events("hint delivered")).hasSize(1);
    assertThat(history(1, null).stories()).isEmpty();
    assertThat(lane(3, null)).containsExactly("['eve']");
  }

  @Test
  void aValueExpiresUnlessItWasOverwrittenAndItsFileIsThenDroppedUnread() {
    type(INSERT + " USING TTL 9", INSERT.replace("bob", "eve") + " USING TTL 60", "NODETOOL flush");
    assertThat(events("expired")).isEmpty();
    type("ADVANCE TIME BY 11d", "NODETOOL compact ks t");

    assertThat(events("expired"))
        .hasSize(3)
        .allMatch(row -> row.contains("'eve' | the TTL of 60 seconds") && row.contains("line 2"));
    assertThat(events("purged")).hasSize(3);
    assertThat(lane(2, null)).containsExactly("['bob']", "['eve']", "[expired]", "[]");
  }

  @Test
  void onlyATypedStatementOrFollowBeginsAHistoryAndItBeginsWithWhatIsThere() {
    cluster.run(INSERT, "SETTLE", "STOP NODE node3");
    type("SELECT * FROM t", "INSPECT REPLICAS t WHERE k = 1");
    assertThat(cluster.execute(Request.of("INSPECT HISTORY t WHERE k = 1")).warnings())
        .containsExactly(HistoryMessage.NOT_FOLLOWED.of());
    cluster.close();
    assertThat(cluster.disk().exists(HistoryFile.pathIn(SimulatedCluster.FOLDER))).isFalse();
    cluster = cluster.openedOn(cluster.disk());

    cluster.run("STOP NODE node3", "FOLLOW t WHERE k = 1");
    assertThat(rows("event")).isEmpty();
    cluster.run("UPDATE t SET v = 'eve' WHERE k = 1 AND c = 6", "START NODE node3", "SETTLE");
    assertThat(events("write")).hasSize(2).allMatch(row -> row.contains("a client's UPDATE"));
    assertThat(history(1, null).beginning().english()).endsWith("with a client's FOLLOW.");
    assertThat(history(1, null).lanes().rows()).containsExactly("5", "6");
    assertThat(lane(3, "5")).containsExactly("['bob']");
    assertThat(cluster.failure("FOLLOW t WHERE c = 1")).hasMessageContaining("just k");
    assertThat(cluster.failure("FOLLOW system.local WHERE key = 'local'"))
        .hasMessageContaining("not stored");
  }

  @Test
  void streamsViewsConditionsAndTruncationsAreNotedToo() {
    cluster.run(
        "CREATE MATERIALIZED VIEW by_v AS SELECT * FROM t WHERE v IS NOT NULL AND k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (v, k, c)",
        "FOLLOW by_v WHERE v = 'bob'",
        "ALTER KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 4}");
    type(INSERT + " IF NOT EXISTS", "ADD NODE", "SETTLE", "TRUNCATE t");

    assertThat(events("write")).hasSize(3).allMatch(row -> row.contains("IF NOT EXISTS"));
    assertThat(events("stream")).isNotEmpty().allMatch(row -> row.startsWith("node4 | 'bob'"));
    assertThat(events("purged")).hasSize(4).allMatch(row -> row.contains("truncated"));
    assertThat(cluster.columns("INSPECT HISTORY by_v WHERE v = 'bob'", "cause"))
        .anyMatch(cause -> cause.endsWith("the INSERT on line 1"));
  }

  @Test
  void itLastsAcrossARestartAndEndsWithItsTable() {
    missAndPurge(DELETE);
    List<String> before = rows("at", "node", "event", "value", "cause");
    cluster = cluster.reopened();
    assertThat(rows("at", "node", "event", "value", "cause")).isEqualTo(before);
    type(SELECT, Consistency.ALL, 1);
    assertThat(events("resurrected")).hasSize(2);

    cluster.run("DROP TABLE t");
    assertThat(cluster.surroundings().histories().tables()).isEmpty();
  }

  @Test
  void aRewindTakesTheHistoryBackTooAndForthAgain() {
    String[] all = {"at", "node", "event", "value", "writetime", "cause"};
    type("CHECKPOINT empty", "FOLLOW t WHERE k = 2", "CHECKPOINT followed");
    type(INSERT, "NODETOOL disablehandoff", "STOP NODE node3", DELETE, "CHECKPOINT deleted");
    HistorySnapshot deleted = history(1, null);
    type("ADVANCE TIME BY 11d", "NODETOOL flush", "NODETOOL compact ks t", "START NODE node3");
    type(SELECT, Consistency.ALL, 1);
    type("CHECKPOINT zombie");
    List<String> zombie = rows(all);

    type("REWIND TO deleted");
    assertThat(history(1, null))
        .usingRecursiveComparison()
        .ignoringFields("table")
        .isEqualTo(deleted);
    type("START NODE node3", "NODETOOL repair ks", "ADVANCE TIME BY 11d", "NODETOOL flush");
    type("NODETOOL compact ks t");
    assertThat(cluster.rows(SELECT, Consistency.ALL, 1)).isEmpty();
    assertThat(events("purged")).hasSize(3);
    assertThat(history(1, null).stories()).isEmpty();

    type("REWIND TO zombie");
    cluster = cluster.reopened();
    assertThat(rows(all)).isEqualTo(zombie).anyMatch(row -> row.contains("resurrected"));
    type("REWIND TO followed");
    assertThat(List.of(history(1, null).followed(), history(2, null).followed()))
        .containsExactly(false, true);
    type("REWIND TO empty");
    assertThat(history(2, null).followed()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aDamagedFileIsSetAsideAndCostsNoData(boolean sealedAgain) {
    type(INSERT);
    cluster.close();
    var path = HistoryFile.pathIn(SimulatedCluster.FOLDER);
    byte[] stored = cluster.disk().readAll(path);
    stored[stored.length / 2] ^= 1;
    if (sealedAgain) {
      byte[] half = Arrays.copyOfRange(stored, 8, stored.length / 2);
      stored = FileFormat.HISTORY.seal(out -> out.writeRaw(half));
    }
    cluster.disk().replace(path, stored);
    cluster = cluster.openedOn(cluster.disk());

    assertThat(cluster.rows(SELECT)).hasSize(1);
    assertThat(history(1, null).followed()).isFalse();
    assertThat(cluster.disk().readAll(path.resolveSibling("history.unreadable"))).isEqualTo(stored);
  }

  @Test
  void aLongScriptPushesOutNeitherWhatWasAskedForNorWhatWasNamedTwice() {
    type("FOLLOW t WHERE k = 1", "SELECT * FROM t WHERE k = 2", "SELECT * FROM t WHERE k = 2");
    for (int k = 3; k < 2 * Histories.MOST_PARTITIONS; k++) {
      type("INSERT INTO t (k, c) VALUES (%d, 0)".formatted(k), Consistency.ONE, 1);
    }

    assertThat(cluster.surroundings().histories().keysOf(cluster.table("t").id()))
        .hasSize(Histories.MOST_PARTITIONS);
    assertThat(List.of(1, 2, 3, 511).stream().map(key -> history(key, null).followed()))
        .containsExactly(true, true, false, true);
  }

  @Test
  void aLoadEndsAHistoryUnlessItWasAskedFor() {
    type(SELECT, "FOLLOW t WHERE k = 2");
    for (int i = 0; i < 2100; i++) {
      cluster.run("INSERT INTO t (k, c) VALUES (%d, 0)".formatted(1 + i % 2));
    }

    assertThat(history(1, null).followed()).isFalse();
    assertThat(history(2, null).happenings()).hasSize(Followed.MOST_NOTES);
  }

  @Test
  void aBusyPartitionKeepsItsLatestEventsAndALongValueOnlyItsLength() {
    for (int i = 0; i < Followed.MOST_NOTES / 2; i++) {
      type("INSERT INTO t (k, c, v) VALUES (1, %d, 'v')".formatted(i), Consistency.ALL, 1);
    }
    type(INSERT.replace("bob", "x".repeat(100_000)), Consistency.ALL, 1);

    assertThat(rows("value")).hasSize(Followed.MOST_NOTES).endsWith("<100000 B>");
    assertThat(rows("cause").getLast()).hasSizeLessThan(400);
    Message beginning = history(1, null).beginning();
    assertThat(beginning.is(HistoryMessage.BEGINS_TRIMMED)).isTrue();
  }
}
