package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ringside.app.ui.Eventually;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several clusters, tabs and windows at once. */
class WorkdayJourneyTest extends Journey {
  private static final String TABLE =
      "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}; CREATE TABLE k.t (p int PRIMARY KEY, v text);";

  @TempDir Path files;

  private void newLab(String name) {
    click("#clusters", "New cluster…");
    fill(".dialog-pane .text-field", name);
    picture("new-lab");
    click(".dialog-pane .button:default");
    see("#clusters", texts -> assertThat(texts).containsExactly(name));
    see(".health", texts -> assertThat(texts).contains("3 of 3 nodes up"));
  }

  private void seeCells(String... values) {
    see(
        ".grid .table-cell",
        texts -> assertThat(texts).filteredOn(text -> !text.isEmpty()).containsExactly(values));
  }

  private List<String> windows() {
    return onUiThread(() ->
        Window.getWindows().stream()
            .filter(Stage.class::isInstance)
            .map(open -> ((Stage) open).getTitle())
            .toList());
  }

  @Test
  void twoLabsKeepTheirTabsTheirStateAndTheirResultsAcrossARestart() throws Exception {
    finish(TABLE + "INSERT INTO k.t (p, v) VALUES (1, 'one'); SELECT v FROM k.t; STOP NODE node3;");
    newLab("second");
    finish(TABLE + "INSERT INTO k.t (p, v) VALUES (1, 'two'); SELECT v FROM k.t;");
    seeCells("two");
    see(".tab-cluster", texts -> assertThat(texts).containsExactly("first", "second"));
    see(
        ".cluster-line > .label",
        texts -> assertThat(texts).contains("Demo cluster", "first", "second"));
    click("Messages");
    see(".message-cluster", texts -> assertThat(texts).contains("second"));
    picture("several-clusters");

    click(".tab-cluster");
    see(".health", texts -> assertThat(texts).contains("2 of 3 nodes up"));
    seeCells("one");
    command("Compare two results");
    see(
        "#comparison .table-cell:differs",
        texts -> assertThat(texts).containsExactly("changed", "'one' → 'two'"));
    picture("compare");
    click("Close");

    quit();
    open();
    see(".tab-cluster", texts -> assertThat(texts).containsExactly("first", "second"));
    click("scratch-2.cql •");
    see(".health", texts -> assertThat(texts).contains("3 of 3 nodes up"));
    click("#clusters", "Delete…", "Delete");
    see("#failureText", texts -> assertThat(texts).singleElement().asString().contains("second"));
    read(".code-area", text -> assertThat(text).contains("'two'"));
    see(
        ".finding-strip .label",
        texts -> assertThat(texts).noneMatch(text -> text.contains("already exists")));
    picture("cluster-gone");
    click("#move-tab", "Move to first");
    runAll("SELECT v FROM k.t;");
    seeCells("one");
    see(".tab-cluster", texts -> assertThat(texts).containsExactly("first", "first"));
  }

  @Test
  void aClickOnAnOutcomeBringsBackItsRowsOrItsTrace() {
    finish(
        TABLE
            + "\nINSERT INTO k.t (p, v) VALUES (1, 'old');\nSELECT v FROM k.t WHERE p = 1;\nDELETE FROM k.t WHERE p = 1;\nSELECT p FROM k.t;");
    see("#count", texts -> assertThat(texts).containsExactly("0 rows"));
    robot.interact(
        () -> ((CodeArea) window.stage().getScene().lookup(".code-area")).showParagraphAtTop(0));
    Eventually.holds(
        () -> assertThat(texts(".margin-note")).anyMatch(text -> text.startsWith("1 row")));
    click(
        texts(".margin-note").stream()
            .filter(text -> text.startsWith("1 row"))
            .findFirst()
            .orElseThrow());
    seeCells("old");
    picture("earlier-result");

    robot.interact(() -> ((CodeArea) window.stage().getScene().lookup(".code-area")).moveTo(1, 0));
    robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.O);
    Eventually.holds(() ->
        assertThat(onUiThread(() -> scope.focus().statement().getValue().statement()))
            .startsWith("INSERT"));
    see(".dock .tab:selected .tab-label", texts -> assertThat(texts).contains("Trace"));
  }

  @Test
  void aTabAndAViewLeaveTheWindowAndAViewFillsIt() {
    finish(TABLE + "INSERT INTO k.t (p, v) VALUES (1, 'one');");
    write("SELECT v FROM k.t;");
    command("Tab in a window");
    Eventually.holds(
        () -> assertThat(windows()).hasSize(2).last().asString().endsWith("first – Ringside"));
    click("Run all");
    seeCells("one");
    picture("tab-apart");
    see(
        "#active-elsewhere",
        texts -> assertThat(texts).containsExactly("Run acts on scratch.cql, in its own window."));
    robot.interact(() -> Window.getWindows().getLast().hide());
    see(".tab-cluster", texts -> assertThat(texts).hasSize(2));
    read(".code-area", text -> assertThat(text).isEqualTo("SELECT v FROM k.t;"));

    click("Replicas", "#view-apart");
    Eventually.holds(() -> assertThat(windows()).contains("Replicas – first – Ringside"));
    see(".copy .value", texts -> assertThat(texts).startsWith("'one'", "'one'", "'one'"));
    picture("view-apart");
    robot.interact(() -> Window.getWindows().getLast().hide());

    click("#view-fill");
    Eventually.holds(() -> assertThat(nodes(".code-area")).isEmpty());
    see(".copy .value", texts -> assertThat(texts).contains("'one'"));
    picture("view-filling");
    assertThat(centreOf("#leave-filling").getY())
        .isCloseTo(centreOf(".health").getY(), within(3.0));
    click("#leave-filling");
    Eventually.holds(() -> assertThat(nodes(".code-area")).hasSize(1));
  }

  @Test
  void aViewsNameInThePaletteShowsItBesideTheEditor() throws IOException {
    window.raise(List.of(Files.writeString(files.resolve("trace-me.cql"), "-- recent")));
    read(".code-area", text -> assertThat(text).isEqualTo("-- recent"));

    command("Trace");

    see(".dock .tab:selected .tab-label", texts -> assertThat(texts).contains("Trace"));
    assertThat(nodes(".code-area")).hasSize(1);
  }

  @Test
  void f11FillsTheWindowWithTheViewThatHasTheKeyboard() {
    finish(TABLE + "INSERT INTO k.t (p, v) VALUES (1, 'one'); SELECT v FROM k.t;");
    command("Ring");
    robot.push(KeyCode.SHORTCUT, KeyCode.DIGIT2).push(KeyCode.F11);

    Eventually.holds(() -> assertThat(nodes(".code-area")).isEmpty());
    seeCells("one");
  }

  @Test
  void thePaletteClosesOnAClickBesideItAndLeadsToTheDrivers() {
    robot.push(KeyCode.F1);
    Eventually.holds(() -> assertThat(nodes("#palette-query")).isNotEmpty());
    click("Messages");
    Eventually.holds(() -> assertThat(nodes("#palette-query")).isEmpty());

    command("drivers connect");
    Eventually.holds(() -> assertThat(nodes(".drivers")).hasSize(1));
    robot.push(KeyCode.ESCAPE);
    Eventually.holds(() -> assertThat(nodes(".drivers")).isEmpty());
  }

  @Test
  void eachTabComesBackInItsKeyspace() throws Exception {
    finish(TABLE + "USE k; INSERT INTO t (p, v) VALUES (1, 'one');");
    robot.push(KeyCode.SHORTCUT, KeyCode.N);
    finish("USE system;");

    // The second time, the first tab has not been in front since it was restored.
    for (int i = 0; i < 2; i++) {
      quit();
      open();
    }

    runAll("SELECT key FROM local;");
    seeCells("local");
    click("scratch.cql •");
    runAll("SELECT v FROM t;");
    seeCells("one");
  }

  @Test
  void tabsComeBackInTheOrderThatTheyWereDraggedTo() throws Exception {
    robot.push(KeyCode.SHORTCUT, KeyCode.N);
    Point2D start = centreOf("scratch-2.cql");
    robot.drag(start).dropTo(centreOf("scratch.cql").subtract(30, 0));
    Eventually.holds(() ->
        assertThat(centreOf("scratch-2.cql").getX()).isLessThan(centreOf("scratch.cql").getX()));

    quit();
    open();

    assertThat(centreOf("scratch-2.cql").getX()).isLessThan(centreOf("scratch.cql").getX());
  }

  @Test
  void oneZoomScalesTheViewsAndTheEditorTakesTheRoomOfAnEmptyResult() {
    double alone = heightOf(".code-area");
    finish(TABLE + "SELECT * FROM system.local;");
    Eventually.holds(() -> assertThat(heightOf(".code-area")).isLessThan(alone * 0.6));
    robot.push(KeyCode.SHORTCUT, KeyCode.EQUALS).push(KeyCode.SHORTCUT, KeyCode.EQUALS);
    for (String part : List.of("#run", ".grid", ".tree-view", ".code-area")) {
      Node node = nodes(part).getFirst();
      Eventually.holds(() ->
          assertThat(onUiThread(() -> node.getLocalToSceneTransform().getMxx())).isEqualTo(1.25));
    }
    picture("zoomed");

    click("#clusters", "New cluster…");
    seeZoomedAndWhole(".dialog-pane .button:default");
    picture("zoomed-form");
    click("Cancel");
    command("Export…");
    seeZoomedAndWhole("#close");
    picture("zoomed-job");
  }

  private void seeZoomedAndWhole(String lastButton) {
    Eventually.holds(() -> assertThat(nodes(lastButton)).isNotEmpty());
    Node button = nodes(lastButton).getFirst();
    Eventually.holds(() -> {
      assertThat(onUiThread(() -> button.getLocalToSceneTransform().getMxx())).isEqualTo(1.25);
      Bounds place = onUiThread(() -> button.localToScene(button.getLayoutBounds()));
      assertThat(button.getScene().getHeight() - place.getMaxY()).isBetween(5.0, 40.0);
      assertThat(place.getMaxX()).isLessThan(button.getScene().getWidth());
    });
  }

  private double heightOf(String query) {
    Node node = nodes(query).getFirst();
    return onUiThread(() -> node.getLayoutBounds().getHeight());
  }

  @Test
  void aFolderIsBrowsedAndSearchedAndItsFilesAreRemembered() throws IOException {
    Files.writeString(files.resolve("schema.cql"), "-- the schema");
    Files.writeString(
        Files.createDirectory(files.resolve("reports")).resolve("daily.cql"),
        "-- daily\nSELECT * FROM orders;");
    window.raise(List.of(files));
    doubleClick("schema.cql");
    read(".code-area", text -> assertThat(text).isEqualTo("-- the schema"));
    picture("folder");
    type("#folder-search", "ORDERS");
    see(
        "#folder-matches .mono",
        texts -> assertThat(texts).containsExactly("SELECT * FROM orders;"));
    picture("folder-search");
    robot.push(KeyCode.ENTER);
    see(".finding-strip .tiny", texts -> assertThat(texts).containsExactly("2:1"));
    robot.push(KeyCode.SHORTCUT, KeyCode.W);
    command("daily.cql");
    read(".code-area", text -> assertThat(text).startsWith("-- daily"));
  }
}
