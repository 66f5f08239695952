package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SimulationJourneyTest extends Journey {
  @Test
  void aChatModelIsFilledSimulatedForAYearComparedAndOpened() {
    finish(
        """
        CREATE KEYSPACE chat WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}; USE chat;
        CREATE TABLE messages (conv int, sent timeuuid, body text, PRIMARY KEY (conv, sent)) WITH CLUSTERING ORDER BY (sent DESC);
        CREATE TABLE by_month (conv int, month date, sent timeuuid, body text, PRIMARY KEY ((conv, month), sent));
        FILL messages WITH 1000 ROWS;
        BEGIN WORKLOAD chat
          10 PER SECOND INSERT INTO messages (conv, sent, body) VALUES (${zipf(0.8) 1..5000}, now(), '${sentence}');
          2 PER SECOND SELECT * FROM messages WHERE conv = ${zipf(0.8) 1..5000} LIMIT 50;
        END WORKLOAD;
        BEGIN WORKLOAD chat_by_month
          10 PER SECOND INSERT INTO by_month (conv, month, sent, body) VALUES (${zipf(0.8) 1..5000}, ${month}, now(), '${sentence}');
          2 PER SECOND SELECT * FROM by_month WHERE conv = ${zipf(0.8) 1..5000} AND month = ${month} LIMIT 50;
        END WORKLOAD;
        """);
    click("Workload");
    picture("simulate-empty");
    click("#workload", "chat", "#workload", "Compare with chat_by_month", "#simulate");
    see("#simulate", texts -> assertThat(texts).containsExactly("Stop"));
    picture("simulate-busy");
    click("#simulate");
    see("#simulate", texts -> assertThat(texts).containsExactly("Simulate"));

    click("Results");
    finish("SIMULATE WORKLOAD chat, chat_by_month FOR 365d WITH STATEMENTS = 8000;");
    see(
        ".finding-card .evidence",
        texts ->
            assertThat(texts)
                .singleElement()
                .asString()
                .startsWith("chat: Partition conv = 1 in messages passes 100 MB"));
    see(
        ".report-table .label",
        texts ->
            assertThat(texts).contains("chat · messages", "chat_by_month · by_month", "projected"));
    see("#workload", texts -> assertThat(texts).containsExactly("chat vs chat_by_month"));
    picture("simulate");
    scrollReport(0.42);
    picture("simulate-table");
    scrollReport(1);
    picture("simulate-end");

    click("#simulate-open", "chat_by_month");
    see(
        "#clusters",
        texts -> assertThat(texts).anyMatch(text -> text.contains("Simulated chat_by_month")));
    runAll("SELECT count(*) FROM chat.by_month;");
    see("#grid .table-cell", texts -> assertThat(texts).containsExactly("8000"));
  }
}
