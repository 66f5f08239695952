package dev.ringside.engine.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.sim.SimulatedCluster;
import dev.ringside.engine.topology.NodeId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What a release has stored must open whole in every later one. The folders were made by {@code
 * made-by.cql} beside them, and are never changed.
 */
class StoredClusterTest {
  @TempDir Path copy;

  private void copyIn(String format) throws IOException {
    Path stored = Path.of("src/test/stored", format, "cluster");
    try (Stream<Path> files = Files.walk(stored)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path target = copy.resolve(stored.relativize(file));
        Files.createDirectories(target.getParent());
        Files.copy(file, target);
      }
    }
  }

  @Test
  void aStoredHistoryStillTellsItsStory() throws IOException {
    copyIn("history-1");
    try (Ringside ringside = Ringside.at(copy).start()) {
      assertThat(ringside.notices()).isEmpty();
      assertThat(
              SimulatedCluster.rows(
                  ringside.newSession().execute("INSPECT HISTORY stored.users WHERE id = 2"),
                  "node",
                  "event",
                  "value",
                  "cause"))
          .anyMatch(row ->
              row.matches(
                  "node1 . resurrected . 'bob' .*DELETE on line 7.*hints were off.*SELECT on line 13.*"))
          .anyMatch(row -> row.contains("lost to older clock | <300 B>"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"format-1", "format-2", "format-3"})
  void itOpensWhole(String format) throws IOException {
    copyIn(format);
    try (Ringside ringside = Ringside.at(copy).start()) {
      Session session = ringside.newSession();
      Function<String, List<String>> rows =
          select ->
              SimulatedCluster.rows(session.execute(Request.of(select).through(new NodeId(2))));
      assertThat(ringside.notices()).isEmpty();
      assertThat(ringside.inspector().cluster().join().advanceMicros()).isEqualTo(86_400_000_000L);
      session.execute("USE stored");
      ringside.lab().settle();
      ringside.lab().nodetool("verify");

      assertThat(
              rows.apply(
                  "SELECT customer, id, tier, status, tags, sizes, lines, place, again FROM orders WHERE customer = 'ada'"))
          .containsExactly(
              "ada | 5 | gold | in the log | null | null | null | null | null",
              "ada | 1 | gold | paid | {'gift'} | {'b': 2} | [0, 1, 2] | {city: '서울', zip: 4524} | null");
      assertThat(
              rows.apply("SELECT writetime(status) FROM orders WHERE customer = 'ada' AND id = 1"))
          .containsExactly("1000");
      assertThat(rows.apply("INSPECT STORAGE orders WHERE customer = 'gone'"))
          .isNotEmpty()
          .allMatch(row -> row.contains("partition tombstone"));
      assertThat(rows.apply("INSPECT STORAGE orders WHERE customer = 'brief'"))
          .anyMatch(row -> row.contains("expired"));
      assertThat(
              rows.apply("SELECT id FROM orders WHERE customer = 'wide' ORDER BY id ASC LIMIT 2"))
          .containsExactly("1", "2");
      assertThat(rows.apply("SELECT customer FROM orders WHERE status = 'paid'"))
          .containsExactly("ada");
      assertThat(rows.apply("SELECT id FROM orders WHERE tags CONTAINS 'gift'"))
          .containsExactly("1");
      assertThat(rows.apply("SELECT customer, id FROM by_status WHERE status = 'paid'"))
          .containsExactly("ada | 1");
      assertThat(rows.apply("SELECT n FROM views WHERE page = 'home'")).containsExactly("40");
      assertThat(rows.apply("SELECT v FROM vectors WHERE k = (1, 'one')"))
          .containsExactly("[1.5, 2.5]");
      assertThat(rows.apply("INSERT INTO vectors (k) VALUES ((1, 'one')) IF NOT EXISTS").getFirst())
          .startsWith("False");
    }
  }
}
