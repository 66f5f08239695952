package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.ui.Eventually;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

/**
 * From an empty cluster to edited rows and back, with no CQL typed: the schema tree, its forms, and
 * the grid.
 */
class DataJourneyTest extends Journey {
  private static final String ACCEPT = ".dialog-pane .button:default";

  private void cells(Consumer<List<String>> assertion) {
    see("#grid .table-cell", assertion);
  }

  @Test
  void aTableIsDesignedFilledEditedComparedAndDropped() {
    click("#more", "New keyspace…");
    fill("#name", "lab");
    read("#preview", cql -> assertThat(cql).contains("CREATE KEYSPACE lab", "'datacenter1': 3"));
    click(ACCEPT);
    rightClick("lab");
    click("New table…", "#add-part");
    Eventually.holds(() ->
        assertThat(widths(".part .combo-box .arrow-button"))
            .isNotEmpty()
            .allMatch(width -> width >= 20));
    fill("#name", "readings");
    fill("#part-3", "celsius");
    read("#preview", cql -> assertThat(cql).contains("celsius text"));
    robot.interact(() ->
        ((TextField)
                Window.getWindows()
                    .getLast()
                    .getScene()
                    .lookup("#part-3")
                    .getParent()
                    .lookup(".combo-box .text-field"))
            .setText("double"));
    see(
        "#queries .allowed",
        queries ->
            assertThat(queries).contains("WHERE id = ? AND at > ?").doesNotContain("WHERE at = ?"));
    see(
        "#partition-size",
        size -> assertThat(size).singleElement().asString().contains("2,000 cells"));
    click(ACCEPT);

    doubleClick("readings");
    for (int day = 1; day <= 2; day++) {
      click("#add-row");
      fill("#value-0", "00000000-0000-4000-8000-000000000000");
      fill("#value-1", "yesterday");
      see(
          ".problem",
          problem ->
              assertThat(problem)
                  .singleElement()
                  .asString()
                  .startsWith("at: 'yesterday' is not a value"));
      fill("#value-1", "2024-02-0" + day + " 10:00:00.001+0100");
      fill("#value-2", day + ".5");
      click("Stage");
    }
    click("#review");
    read(
        "#preview",
        cql ->
            assertThat(cql)
                .contains(
                    "INSERT INTO lab.readings (id, at, celsius) VALUES",
                    "'2024-02-02T09:00:00.001Z', 2.5"));
    click("Apply");
    see("#count", count -> assertThat(count).containsExactly("2 rows"));

    doubleClick("2024-02-01 09:00:00.001+0000");
    see(
        "#result-remark",
        remark -> assertThat(remark).singleElement().asString().startsWith("A key cannot change"));
    doubleClick("1.5");
    read(".cell-field", text -> assertThat(text).isEqualTo("1.5"));
    compose(".cell-field", "si", "");
    compose(".cell-field", "", "-40");
    robot.push(KeyCode.ENTER).push(KeyCode.UP).push(KeyCode.SHORTCUT, KeyCode.DELETE);
    click("Review 2 changes…");
    read(
        "#preview",
        cql -> assertThat(cql).contains("DELETE FROM", "SET celsius = -40.0 WHERE id = "));
    click("Apply");
    cells(cells -> assertThat(cells).contains("-40.0", "null").hasSize(4));

    click("-40.0");
    robot.push(KeyCode.SHIFT, KeyCode.F10);
    click("Copy row as Markdown");
    Eventually.holds(() -> assertThat(clipboard()).endsWith("| -40.0 | *null* |\n"));
    click("#show-detail", "Hex");
    read("#detail", hex -> assertThat(hex).startsWith("0000  c0 44 00"));
    click("#show-detail", "#cell-times");
    see(".column-heading .strong", names -> assertThat(names).contains("writetime(celsius)"));
    click("#show-chart", "#pin");
    assertThat(nodes(".chart-dot")).hasSize(1);
    runAll("SELECT celsius FROM lab.readings;");
    see(
        "#result-remark",
        remarks ->
            assertThat(remarks)
                .hasSize(2)
                .anyMatch(remark -> remark.contains("select the whole primary key (id, at)")));

    finish(
        "CREATE KEYSPACE copy WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 3};");
    rightClick("copy");
    click("Compare…", "Open in the editor", "Run all");
    see(
        ".margin-note",
        notes -> assertThat(notes).anyMatch(note -> note.startsWith("created readings")));
    command("Diagram");
    see(
        ".schema-card .small",
        columns -> assertThat(columns).containsExactly("id", "at", "celsius", "value"));
    click("Close");
    rightClick("lab");
    click("Drop…");
    see(
        ".header-panel .label",
        question -> assertThat(question).singleElement().asString().endsWith("on first?"));
    click("Run");
    see(
        ".branch .strong",
        keyspaces -> assertThat(keyspaces).contains("copy").doesNotContain("lab"));
  }

  @Test
  void theViewsFollowTheFirstClickOnATableAndAReportKeepsItsIndents() {
    finish(
        """
        CREATE KEYSPACE lab WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
        CREATE TABLE lab.apples (k int PRIMARY KEY); CREATE TABLE lab.pears (k int PRIMARY KEY);
        """);
    follows("pears");
    click("apples");
    follows("apples");
    finish("SELECT * FROM lab.pears; NODETOOL tablestats lab;");
    follows("pears");
    click("Results");
    read("#report", report -> assertThat(report).contains("\tSSTable count").doesNotContain("\\t"));
    click("apples");
    follows("apples");
  }

  private void follows(String table) {
    Eventually.holds(() ->
        assertThat(
                onUiThread(() ->
                    String.valueOf(
                        scope.focused() == null ? null : scope.focused().table().name())))
            .isEqualTo(table));
  }
}
