package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The History mode of Replicas tells what happened to a partition. */
class HistoryJourneyTest extends Journey {
  private static final String KEYSPACE =
      "CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};\n";

  private void showHistory() {
    click("Replicas");
    robot.clickOn(nodes("#replicas-mode .button").getLast());
  }

  @Test
  void aZombieIsExplained() {
    finish(
        KEYSPACE
            + """
            CREATE TABLE shop.users (id int PRIMARY KEY, name text); NODETOOL disablehandoff;
            INSERT INTO shop.users (id, name) VALUES (2, 'bob');
            STOP NODE node3;
            DELETE FROM shop.users WHERE id = 2;
            ADVANCE TIME BY 11d; NODETOOL flush; NODETOOL compact shop users;
            START NODE node3; CONSISTENCY ALL;
            SELECT * FROM shop.users WHERE id = 2;
            """);
    showHistory();
    explains("'bob' was deleted on");
    explains("by the DELETE on line 5. node3 was down and missed that");
    explains("the SELECT on line 8 spread the copy of node3");
    see(".past-holding.revived", texts -> assertThat(texts).containsExactly("'bob'", "'bob'"));
    see(".past-fold", texts -> assertThat(texts).containsExactly("11 days"));
    see(".past-caption", texts -> assertThat(texts).contains("missed; hints are off", "purged"));
    picture("history");

    robot.interact(() -> nodes(".past-scroller").getFirst().requestFocus());
    robot.type(KeyCode.RIGHT);
    explains("write: the INSERT on line 3, through node1");
    picture("history-mark");
    click("Now");
    explains("All 3 replicas agree.");
  }

  @Test
  void aPartitionIsFollowedOnRequestAndEachRowHasItsLanes() {
    finish(
        KEYSPACE
            + """
            CREATE TABLE shop.chat (room int, day text, n int, body text, PRIMARY KEY ((room, day), n));
            FILL shop.chat WITH 2 ROWS AND room = 1 AND day = 'mon' AND n = ${1..2} AND body = 'old';
            INSPECT REPLICAS shop.chat WHERE room = 1 AND day = 'mon';
            """);
    showHistory();
    see(
        ".past .placeholder-text",
        texts -> assertThat(texts).anyMatch(it -> it.contains("not followed")));
    picture("history-unfollowed");
    click("#follow");
    explains("Nothing has happened");
    see(".past-holding", texts -> assertThat(texts).containsExactly("'old'", "'old'", "'old'"));

    finish(
        """
        SKEW NODE node2 BY 1h; COORDINATOR node2; STOP NODE node3;
        UPDATE shop.chat SET body = 'first' WHERE room = 1 AND day = 'mon' AND n = 1;
        START NODE node3; SETTLE; COORDINATOR node1; CONSISTENCY ALL;
        UPDATE shop.chat USING TTL 60 SET body = 'brief' WHERE room = 1 AND day = 'mon' AND n = 2;
        ADVANCE TIME BY 2m;
        UPDATE shop.chat SET body = 'second' WHERE room = 1 AND day = 'mon' AND n = 1;
        """);
    click("Replicas");
    explains("'second' came after 'first', and does not count");
    explains("the clock of node2, which was 1 hour ahead");
    picture("history-clock");
    click("#row", "2");
    see(
        ".past-holding",
        texts -> assertThat(texts).contains("'old'", "'brief'").doesNotContain("'first'"));
    picture("history-row");
  }
}
