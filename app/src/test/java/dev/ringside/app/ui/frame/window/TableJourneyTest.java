package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.course.Lesson;
import dev.ringside.app.course.LessonReader;
import dev.ringside.app.ui.Eventually;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Finding, editing, tuning and exporting a table's rows, and a lesson that has more than words. */
class TableJourneyTest extends Journey {
  private static final String TABLE =
      """
      CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}; USE k;
      CREATE TABLE t (p text, c int, v text, PRIMARY KEY (p, c));
      INSERT INTO t (p, c, v) VALUES ('a', 1, 'one'); INSERT INTO t (p, c, v) VALUES ('a', 2, '=two');
      INSERT INTO t (p, c, v) VALUES ('b', 3, 'three');
      """;

  @TempDir Path files;

  private void writeAsSomeoneElse(String value) {
    onUiThread(() -> scope.cluster().backend().getValue())
        .session()
        .execute("UPDATE k.t SET v = '" + value + "' WHERE p = 'a' AND c = 2");
  }

  @Test
  void aRowIsFoundByItsKeyAndAnotherWritersChangeIsShownBeforeItIsReplaced() {
    finish(TABLE + "SELECT * FROM t;");
    see("#count", count -> assertThat(count).containsExactly("3 rows"));
    click("#key-filter");
    robot.write("a").push(KeyCode.TAB).push(KeyCode.TAB).write("2");
    see(
        "#key-cql",
        cql -> assertThat(cql).containsExactly("SELECT * FROM k.t WHERE p = 'a' AND c = 2"));
    robot.push(KeyCode.ENTER);
    see("#count", count -> assertThat(count).containsExactly("1 row"));
    picture("key-filter");
    robot.push(KeyCode.ESCAPE);

    doubleClick("=two");
    fill(".cell-field", "mine");
    robot.push(KeyCode.ENTER);
    writeAsSomeoneElse("theirs");
    click("#review");
    see(
        "#conflicts .label",
        texts -> assertThat(texts).contains("v was '=two', and is now 'theirs'."));
    picture("conflict");
    assertThat(nodes("Apply").getFirst().isDisabled()).isTrue();
    writeAsSomeoneElse("later");
    click("#conflict-overwrite", "Apply");
    see(
        "#conflicts .label",
        texts -> assertThat(texts).contains("v was '=two', and is now 'later'."));
    click("#conflict-overwrite", "Apply");
    Eventually.holds(() -> assertThat(nodes("#review")).isEmpty());

    doubleClick("mine");
    fill(".cell-field", "mine again");
    robot.push(KeyCode.ENTER);
    writeAsSomeoneElse("last");
    click("#review", "#conflict-giveWay");
    see(".grid .table-cell", texts -> assertThat(texts).contains("last"));
    assertThat(nodes("Apply")).isEmpty();
  }

  @Test
  void aTableGoesThroughAWorkbookIntoANewOne() {
    finish(TABLE);
    command("Export…");
    read("#export-file", name -> assertThat(name).endsWith("t.xlsx"));
    String file = files.resolve("copy.xlsx").toString();
    fill("#export-file", file);
    picture("export");
    click("#export-start");
    see("#job-status", texts -> assertThat(texts).singleElement().asString().startsWith("3 rows"));
    click("#close");
    command("Import a file");
    fill("#import-file", file);
    see(".file-preview .table-cell", texts -> assertThat(texts).contains("=two"));
    picture("import");
    click("#import-start");
    see("#job-status", texts -> assertThat(texts).containsExactly("3 rows were imported."));
  }

  @Test
  void aNewTableGetsItsStrategysOptions() {
    finish(TABLE);
    click(
        "#more",
        "New table…",
        "#compaction",
        "TimeWindowCompactionStrategy",
        "#compaction-options",
        "#compaction_window_unit",
        "HOURS");
    type("#compaction_window_size", "6");
    see(
        "#compaction-meaning",
        texts -> assertThat(texts).singleElement().asString().contains("units a window spans"));
    picture("compaction-options");
    robot.push(KeyCode.ENTER);
    Eventually.holds(() ->
        assertThat(
                onUiThread(() ->
                        Optional.ofNullable(
                            scope.cluster().schema().getValue().table("k", "my_table")))
                    .map(table -> table.options().compaction())
                    .orElse(Map.of()))
            .containsEntry("compaction_window_unit", "HOURS")
            .containsEntry("compaction_window_size", "6"));
  }

  @Test
  void aLessonShowsItsTableItsLinkAndItsPicture() throws IOException {
    ImageIO.write(
        new BufferedImage(900, 300, BufferedImage.TYPE_INT_RGB),
        "png",
        files.resolve("ring.png").toFile());
    Lesson lesson =
        LessonReader.read(
            Files.writeString(
                files.resolve("levels.md"),
                """
                # Levels
                ## Replicas that answer
                | level | replicas |
                | --- | ---: |
                | `QUORUM` | 2 |

                See [the manual](https://lesson.invalid/levels), not [a file](file:///etc/hosts).

                ![The ring](ring.png) ![Outside](../ring.png)
                """));
    robot.interact(() -> window.course().open(lesson));
    see(".prose-link", links -> assertThat(links).containsExactly("the manual"));
    assertThat(nodes(".prose-cell")).hasSize(2);
    assertThat(nodes(".word.missing")).hasSize(1);
    Eventually.holds(() ->
        assertThat(widths(".prose-picture"))
            .singleElement()
            .matches(width -> width > 100 && width < widths(".lesson-body").getFirst()));
    picture("lesson-prose");
    click(".prose-picture");
    see(".dialog-pane .label", texts -> assertThat(texts).contains("The ring"));
    picture("lesson-picture");
    click("Close");
  }
}
