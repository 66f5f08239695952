package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The timeline shows the past and goes back to it. */
class TimelineJourneyTest extends Journey {
  private static final String ZOMBIE =
      """
      CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
      CREATE TABLE shop.users (id int PRIMARY KEY, name text); NODETOOL disablehandoff;
      INSERT INTO shop.users (id, name) VALUES (2, 'bob');
      STOP NODE node3;
      DELETE FROM shop.users WHERE id = 2;
      SELECT * FROM shop.users WHERE id = 2;
      ADVANCE TIME BY 11d; NODETOOL flush; NODETOOL compact shop users;
      START NODE node3; CONSISTENCY ALL;
      SELECT * FROM shop.users WHERE id = 2;
      """;

  private void captionSays(String part) {
    see(".moment-caption", texts -> assertThat(texts.getFirst()).contains(part));
  }

  /** From the present, to the moment so many steps before it. */
  private void stepBack(int steps, String statement) {
    captionSays("now");
    robot.moveTo(centreOf(".health"));
    command("Move along the timeline");
    robot.type(KeyCode.LEFT, steps);
    captionSays("after " + statement);
  }

  @Test
  void theViewsShowThePastWhichIsPlayedAndExported() throws IOException {
    assertThat(nodes(".timeline")).as("the first screen").isEmpty();
    finish(ZOMBIE);
    see(".timeline .fold", texts -> assertThat(texts).containsExactly("+11 d"));
    assertThat(
            Stream.of("fault", "healed", "flushed", "compacted")
                .map(kind -> nodes(".flag." + kind).size()))
        .containsOnly(1);
    picture("timeline-now");

    stepBack(3, "NODETOOL flush");
    see(".past-banner", texts -> assertThat(texts).hasSize(2));
    see(".node-row .pill", texts -> assertThat(texts).containsExactly("up", "up", "down"));
    explains("node3");
    see(
        ".happening .small",
        texts ->
            assertThat(texts)
                .anyMatch(text -> text.contains("flushed"))
                .noneMatch(text -> text.contains("compacted")));
    picture("timeline-replicas");
    click("Storage");
    picture("timeline-storage");
    click("Tombstones");
    explains("tombstone");
    picture("timeline-tombstones");

    click("Replicas", "#timeline-play");
    captionSays("after NODETOOL compact");
    see(".past-banner", texts -> assertThat(texts).isEmpty());

    Path page = folder.resolve("zombie.html");
    stepBack(6, "STOP NODE");
    click("#timeline-menu", "Export the timeline as a page…");
    fill("#stretch-title", "<b>Bob</b>");
    fill("#stretch-file", page.toString());
    click("Save");
    see(
        "#noticeText",
        texts -> assertThat(texts).anyMatch(text -> text.startsWith("Wrote 7 moments")));
    String html = Files.readString(page);
    assertThat(html.split("<img ", -1)).hasSize(15);
    assertThat(html)
        .contains(
            "<h1>&lt;b&gt;Bob", "<pre>NODETOOL compact shop users;", "<p>All 3 replicas agree.");
    if (System.getProperty("pictures") != null) {
      Files.writeString(Path.of(System.getProperty("pictures"), "zombie.html"), html);
    }
  }

  @Test
  void aDroppedTableComesBackAndItsBranchOutlastsARestart() throws Exception {
    finish(ZOMBIE + "DROP TABLE shop.users;");
    stepBack(1, "SELECT");
    explains("All 3 replicas agree.");
    click("#go-back");
    see("#noticeText", texts -> assertThat(texts).anyMatch(text -> text.contains("is back at")));
    finish("INSERT INTO shop.users (id, name) VALUES (3, 'cy');");
    quit();
    open();
    see(
        ".happening .small",
        texts -> assertThat(texts).anyMatch(text -> text.contains("went back")));
    click(".branch-end");
    captionSays("after DROP TABLE");
    picture("timeline-branch");
    click("#go-back");
    Eventually.holds(() ->
        assertThat(onUiThread(() -> scope.cluster().schema().getValue().table("shop", "users")))
            .isNull());
    click("#timeline-menu", "Clear the timeline…", "Clear");
    Eventually.holds(() -> assertThat(nodes(".timeline")).isEmpty());
  }
}
