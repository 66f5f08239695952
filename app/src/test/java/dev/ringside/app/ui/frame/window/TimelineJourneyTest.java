package dev.ringside.app.ui.frame.window;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.course.Lesson;
import dev.ringside.app.course.LessonReader;
import dev.ringside.app.course.LessonRun;
import dev.ringside.app.text.Cells;
import dev.ringside.app.ui.Eventually;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.kit.Pictures;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.command.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

  /** Before the table is there too. It ends in the present. */
  private void walkThroughEveryMoment() {
    robot.interact(() -> nodes("#timeline").getFirst().requestFocus());
    robot.type(KeyCode.HOME);
    while (onUiThread(() -> scope.cluster().timeline().showsPast().getValue())) {
      Eventually.holds(() -> assertThat(onUiThread(scope.cluster().timeline()::isDrawn)).isTrue());
      robot.type(KeyCode.RIGHT);
    }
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
    see(".node-row .pill", texts -> assertThat(texts).containsExactly("Up", "Up", "Down"));
    explains("node3");
    see(
        ".happening .small",
        texts ->
            assertThat(texts)
                .anyMatch(text -> text.contains("flushed"))
                .noneMatch(text -> text.contains("compacted")));
    picture("timeline-replicas");
    click("Storage");
    click("Partitions");
    see(".sheet-line .label", texts -> assertThat(texts).contains("2"));
    click("Versions");
    picture("timeline-storage");
    click("Tombstones");
    explains("tombstone");
    picture("timeline-tombstones");
    for (String tab : List.of("Tombstones", "Storage", "Partitions", "Replicas")) {
      click(tab);
      walkThroughEveryMoment();
    }
    robot.type(KeyCode.LEFT, 3);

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
    fill(".side-bar .text-field", "back");
    see(".happening .day", texts -> assertThat(texts).hasSize(1));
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

  @Test
  void aZombieIsUndoneAndTheLabOpensTheSameInAnotherHome(@TempDir Path elsewhere) throws Exception {
    finish(ZOMBIE);
    click("Replicas");
    robot.clickOn(nodes("#replicas-mode .button").getLast());
    explains("node3 was down and missed that");
    picture("timeline-history");
    click("#before-purge");
    captionSays("now");
    see(".health", texts -> assertThat(texts).contains("2 of 3 nodes up"));
    finish(
        """
        -- CREATE ROLE ada WITH PASSWORD = 'sesame';
        START NODE node3; NODETOOL repair shop; NODETOOL compact shop users;
        SELECT * FROM shop.users WHERE id = 2; STOP NODE node2; CONSISTENCY ONE;
        """);
    assertThat(answers("SELECT * FROM shop.users")).isEmpty();
    finish(
        "-- CREATE ROLE ada WITH PASSWORD = 'sesame';\nINSERT INTO shop.users (id, name) VALUES (2, 'bo');");
    String[] inspections = {
      "INSPECT REPLICAS shop.users WHERE id = 2",
      "INSPECT STORAGE shop.users WHERE id = 2",
      "INSPECT HISTORY shop.users WHERE id = 2"
    };
    List<String> before = answers(inspections);
    assertThat(before)
        .anyMatch(row -> row.contains("missing"))
        .noneMatch(row -> row.contains("resurrected"));
    Path lab = folder.resolve("zombie.ringside");
    click("#timeline-menu", "Save the lab…");
    fill("#stretch-file", lab.toString());
    click("Save");
    see(
        "#noticeText",
        texts -> assertThat(texts).anyMatch(text -> text.startsWith("Saved the lab")));
    quit();

    folder = elsewhere;
    open();
    window.raise(List.of(lab));
    see(".health", texts -> assertThat(texts).contains("2 of 3 nodes up"));
    see("#clusters", texts -> assertThat(texts).containsExactly("zombie"));
    read(
        ".code-area",
        text -> assertThat(text).contains("VALUES (2, 'bo')").doesNotContain("sesame"));
    assertThat(answers(inspections)).isEqualTo(before);
    click(".branch-end");
    captionSays("after SELECT");
    explains("All 3 replicas agree.");
    picture("timeline-lab");
    robot.type(KeyCode.HOME);
    picture("timeline-start");
  }

  @Test
  void aStretchBecomesALessonWhoseClaimsHold() throws Exception {
    finish(ZOMBIE);
    Path file = folder.resolve("zombie.md");
    stepBack(7, "INSERT");
    click("#timeline-menu", "Save the timeline as a lesson…");
    fill("#stretch-title", "Bob *returns*");
    fill("#stretch-file", file.toString());
    pictureOfDialog("timeline-form");
    click("Save");
    see(
        "#noticeText",
        texts -> assertThat(texts).anyMatch(text -> text.startsWith("Wrote the lesson")));
    assertThat(Files.readString(file))
        .contains(
            "id = 2;\n--> no rows\n",
            "CONSISTENCY ALL;\nSELECT * FROM shop.users WHERE id = 2;\n--> 2 | bob\n");
    Lesson lesson = LessonReader.read(file);
    assertThat(lesson.title()).isEqualTo("Bob *returns*");
    assertThat(lesson.steps())
        .hasSize(8)
        .first()
        .extracting(Lesson.Step::title)
        .isEqualTo("STOP NODE node3");
    try (Backend fresh = Windowless.TEMPORARY.open()) {
      assertThat(new LessonRun(fresh, folder).rehearse(lesson)).isEmpty();
    }
  }

  private void pictureOfDialog(String name) {
    String pictures = System.getProperty("pictures");
    if (pictures != null) {
      new Pictures(null, null, null)
          .save(
              onUiThread(() -> Window.getWindows().getLast().getScene().snapshot(null)),
              Path.of(pictures, name + ".png"));
    }
  }

  /** From the cluster in front, behind the window's back. */
  private List<String> answers(String... statements) {
    Session session = onUiThread(() -> scope.backend().getValue()).session();
    return Stream.of(statements)
        .map(statement -> (Result.Rows) session.execute(statement).result())
        .flatMap(rows ->
            rows.rows().stream()
                .map(row ->
                    IntStream.range(0, row.length)
                        .mapToObj(i -> Cells.text(rows.columns(), row, i))
                        .collect(joining(" | "))))
        .toList();
  }
}
