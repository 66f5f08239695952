package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FillJourneyTest extends Journey {
  @Test
  void aTableIsFilledFromItsFormAfterAPreview() {
    finish(
        "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}; CREATE TABLE k.messages (conv int, sent timestamp, sender text, body text, PRIMARY KEY (conv, sent));");
    rightClick("messages");
    click("Fill with generated rows…");
    fill("#fill-column-0", "${zipf 9..1}");
    see(
        "#fill-problem",
        texts -> assertThat(texts).singleElement().asString().contains("no range"));
    picture("fill-refused");
    fill("#fill-column-0", "${7..7}");
    read(
        "#preview",
        cql -> assertThat(cql).contains("AND conv = ${7..7}", "-- (7, '2026-01-01T00:00"));
    picture("fill");
    click("Fill");
    see(
        ".margin-note",
        texts -> assertThat(texts).anyMatch(text -> text.startsWith("1000 rows written")));
    runAll("SELECT count(*) FROM k.messages WHERE conv = 7;");
    see(".grid .table-cell", texts -> assertThat(texts).contains("1000"));
  }

  @Test
  void tablesAreProposedForQueriesAndOpenInATab() {
    finish(
        "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}; CREATE TABLE k.messages (id uuid PRIMARY KEY, conv int, sent timestamp);");
    rightClick("messages");
    click("Tables for queries…");
    fill("#wanted-queries", "SELECT * FROM messages WHERE conv = ? ORDER BY sent DESC LIMIT 50;");
    read("#preview", cql -> assertThat(cql).contains("PRIMARY KEY ((conv), sent, id)"));
    click(".dialog-pane .button:default");
    see(".tab-label", texts -> assertThat(texts).contains("messages_queries.cql"));
    click("Run all");
    see(".tree-cell .name", texts -> assertThat(texts).contains("messages_by_conv_sent"));
  }
}
