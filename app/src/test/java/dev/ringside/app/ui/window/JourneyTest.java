package dev.ringside.app.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.embedded.ClusterChoice;
import dev.ringside.app.core.StartFailure;
import dev.ringside.app.core.UserFolder;
import dev.ringside.app.ui.Eventually;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.kit.Texts;
import dev.ringside.app.ui.model.ClusterTarget;
import dev.ringside.app.ui.model.Workspace;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** A replica goes stale and heals, and a tombstone is purged, all through the window. */
class JourneyTest {
  private final FxRobot robot = new FxRobot();

  @TempDir Path folder;

  private UserState state;
  private Workspace workspace;
  private Stage stage;
  private CompletableFuture<Void> closed;

  @Test
  void aReplicaGoesStaleAndHealsAndATombstoneIsPurged() throws Exception {
    FxToolkit.registerPrimaryStage();
    Platform.setImplicitExit(false);
    open();
    runAll(
        """
        CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
        CREATE TABLE shop.orders (customer text, id int, status text, note text, PRIMARY KEY (customer, id));
        CONSISTENCY ALL;
        INSERT INTO shop.orders (customer, id, status, note) VALUES ('ada', 1, 'paid', '문 앞에');
        """);
    see(
        ".margin-note",
        texts -> assertThat(texts).anyMatch(text -> text.startsWith("3 of 3 replicas")));
    click("Storage", "#flush");
    see(
        ".sstables .label",
        texts -> assertThat(texts).filteredOn(text -> text.startsWith("#")).hasSize(3));
    click("Replicas");
    see(".pill", texts -> assertThat(texts).contains("in sync"));
    String oldWritetime = texts(".copy > .tiny").getFirst();

    click("#node3-menu", "STOP NODE node3");
    see(".last-action", texts -> assertThat(texts).containsExactly("STOP NODE node3"));
    click("#consistency", "QUORUM");
    runAll(
        "UPDATE shop.orders SET status = 'shipped', note = null WHERE customer = 'ada' AND id = 1;");
    see(
        ".copy.stale .value",
        texts -> assertThat(texts).containsExactlyInAnyOrder("'paid'", "'문 앞에'"));
    see(
        ".copy.stale .tiny",
        texts -> assertThat(texts).containsExactly(oldWritetime, oldWritetime));
    see(
        ".copy.dead .value",
        texts -> assertThat(texts).containsExactly("× tombstone", "× tombstone"));
    see(".node-hints.waiting", texts -> assertThat(texts).containsExactly("1"));

    click("#node3-menu", "START NODE node3");
    see(
        ".happening .small",
        texts -> assertThat(texts).contains("node1 delivered 1 hint to node3"));
    see(".pill", texts -> assertThat(texts).contains("in sync"));
    see(".copy.dead .value", texts -> assertThat(texts).hasSize(3));

    click("Storage", "+10 d", "+1 d", "#flush");
    see(".fate", texts -> assertThat(texts).contains("purged: grace is over"));
    assertThat(widths(".block .dead-part")).filteredOn(width -> width > 0).hasSize(3);
    click("#compact");
    Eventually.holds(
        () -> assertThat(widths(".sstables .dead-part")).containsExactly(0.0, 0.0, 0.0));

    write("SELECT status, note FROM shop.orders;");
    quit();
    open();
    click("#run");
    see(
        "#grid .table-cell",
        texts -> assertThat(texts).containsExactlyInAnyOrder("shipped", "null"));
    quit();
  }

  private void open() throws StartFailure {
    UserFolder home = new UserFolder(folder);
    Path data = folder.resolve("cluster");
    ClusterTarget target =
        new ClusterTarget(
            new ClusterChoice(data, false, Windowless.TEMPORARY.nodes(), 1, 16, false),
            data,
            false);
    state = UserState.open(home);
    workspace = Workspace.create(new Texts(Locale.ENGLISH, ZoneOffset.UTC), Platform::runLater);
    robot.interact(() -> {
      MainWindow window =
          new MainWindow(new WindowSetup(home, target, target, List.of(), null), state, workspace);
      stage = window.stage();
      closed = window.show();
    });
    see(".health", texts -> assertThat(texts).contains("3 of 3 nodes up"));
  }

  private void quit() throws Exception {
    click("#menu", "Quit");
    closed.get(1, TimeUnit.MINUTES);
    workspace.close();
    state.close();
  }

  private void write(String script) {
    robot.clickOn(nodes(".code-area").getFirst());
    robot.interact(() -> ((CodeArea) stage.getScene().lookup(".code-area")).replaceText(script));
  }

  private void runAll(String script) {
    write(script);
    robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.ENTER);
  }

  private void click(String... queries) {
    for (String query : queries) {
      Eventually.holds(() -> assertThat(nodes(query)).as(query).isNotEmpty());
      robot.clickOn(
          onUiThread(() -> {
            Node node = shown(query).findFirst().orElseThrow();
            return node.localToScreen(
                node.getLayoutBounds().getCenterX(), node.getLayoutBounds().getCenterY());
          }));
    }
  }

  private void see(String query, Consumer<List<String>> assertion) {
    Eventually.holds(() -> assertion.accept(texts(query)));
  }

  private List<String> texts(String query) {
    return onUiThread(() ->
        shown(query).map(node -> ((Labeled) node).getText()).filter(Objects::nonNull).toList());
  }

  private List<Double> widths(String query) {
    return onUiThread(() -> shown(query).map(node -> node.getLayoutBounds().getWidth()).toList());
  }

  private List<Node> nodes(String query) {
    return onUiThread(() -> shown(query).toList());
  }

  /** A query is a CSS selector, or else the text of a control. */
  private Stream<Node> shown(String query) {
    boolean selector = query.startsWith(".") || query.startsWith("#");
    return Window.getWindows().reversed().stream()
        .map(window -> window.getScene().getRoot())
        .peek(Parent::layout)
        .flatMap(root -> root.lookupAll(selector ? query : "*").stream())
        .filter(node ->
            selector || (node instanceof Labeled labeled && query.equals(labeled.getText())))
        .filter(node ->
            Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible));
  }

  private static <T> T onUiThread(Callable<T> question) {
    return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
  }
}
