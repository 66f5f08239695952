package dev.ringside.app.ui.frame.window;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.api.Session;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The race of two conditional writes, and the verdict on a slow read. */
class TraceJourneyTest extends Journey {
  private static final String KEYSPACE =
      "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};";

  @Test
  void twoTabsRaceAndTheUserPicksTheMessagesAndSeesABallotLose() {
    finish(KEYSPACE + "CREATE TABLE k.seats (seat text PRIMARY KEY, owner text);");
    write("INSERT INTO k.seats (seat, owner) VALUES ('5A', 'ada') IF NOT EXISTS;");
    click("#step");
    see(".held-label", labels -> assertThat(labels).hasSize(2));
    robot.push(KeyCode.SHORTCUT, KeyCode.N);
    read(".code-area", text -> assertThat(text).isEmpty());
    runAll("COORDINATOR node2;");
    see("#coordinator", texts -> assertThat(texts).containsExactly("node2"));
    write("INSERT INTO k.seats (seat, owner) VALUES ('5A', 'bo') IF NOT EXISTS;");
    click("#step");
    see(
        ".held .message-number",
        numbers -> assertThat(numbers).containsExactly("1", "2", "3", "4"));
    see(".requests .mono", statements -> assertThat(statements).hasSize(2));
    click("#deliver-4");
    see(".held-label", labels -> assertThat(labels).endsWith("promise"));
    click(".held-label");
    robot.push(KeyCode.ENTER);
    see(".held-label", labels -> assertThat(labels).endsWith("promise", "refusal"));
    picture("race");
    robot.push(KeyCode.END).push(KeyCode.ENTER);
    explains("The ballot of A, through node1, lost to a higher one.");
    robot.push(KeyCode.DELETE);
    see(".held-label", labels -> assertThat(labels).containsExactly("Paxos: prepare", "promise"));
    see(".last-action", texts -> assertThat(texts).containsExactly("LOSE MESSAGE 1"));
  }

  @Test
  void aSlowReadIsExplainedAndItsProposalOpensInTheEditor() {
    String rows =
        IntStream.range(0, 500)
            .mapToObj(i ->
                (i < 300
                        ? "INSERT INTO k.t (p, c, v) VALUES (1, %d, %<d);"
                        : "DELETE FROM k.t WHERE p = 1 AND c = -%d;")
                    .formatted(i))
            .collect(joining(" "));
    finish(KEYSPACE + "CREATE TABLE k.t (p int, c int, v int, PRIMARY KEY (p, c));");
    Session session = onUiThread(() -> scope.cluster().backend().getValue().session());
    session.execute(
        "BEGIN BATCH "
            + rows
            + " DELETE v FROM k.t WHERE p = 1 AND c = 0; "
            + IntStream.range(500, 620)
                .mapToObj("DELETE FROM k.t WHERE p = 1 AND c = %d;"::formatted)
                .collect(joining())
            + " APPLY BATCH");
    finish("NODETOOL flush; SELECT * FROM k.t WHERE p = 1 AND v = 7 ALLOW FILTERING;");
    click("Trace");
    see(
        ".evidence",
        texts ->
            assertThat(texts)
                .containsExactly("node1 read past 321 tombstones to find 300 live rows."));
    if (nodes(".gist").isEmpty()) {
      click("#node1-lane");
    }
    see(
        ".gist",
        texts ->
            assertThat(texts)
                .containsExactly(
                    "merged the memtable and 1 of 1 SSTables: 300 live rows and 321 tombstones"));
    Node path = nodes(".read-path").getFirst();
    assertThat(onUiThread(() -> Controls.shortened(path))).isEmpty();
    picture("verdict");
    click("Events");
    see(".report-sheet .label", texts -> assertThat(texts).contains("Rows read", "300", "321"));
    picture("events");
    click("All findings");
    see(".evidence", texts -> assertThat(texts).endsWith("It read 300 rows to return 1."));
    picture("findings");
    click("Write the index");
    read(".code-area", text -> assertThat(text).startsWith("CREATE INDEX ON k.t (v) USING 'sai';"));
  }
}
