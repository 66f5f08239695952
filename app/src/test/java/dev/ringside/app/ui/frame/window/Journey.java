package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.embedded.ClusterChoice;
import dev.ringside.app.text.StartFailure;
import dev.ringside.app.ui.Eventually;
import dev.ringside.app.ui.Windowless;
import dev.ringside.app.ui.frame.kit.Pictures;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Theme;
import dev.ringside.app.ui.frame.model.ClusterTarget;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.report.ReportView;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.userfiles.UserFolder;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.InputMethodHighlight;
import javafx.scene.input.InputMethodTextRun;
import javafx.scene.input.KeyCode;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Opens the window on three nodes, and uses it with the mouse and the keyboard. */
abstract class Journey {
  final FxRobot robot = new FxRobot();
  private final List<Throwable> faults = new CopyOnWriteArrayList<>();

  private final Set<String> unnamed = new TreeSet<>();
  @TempDir Path folder;

  Locale language = Locale.ENGLISH;
  private UserState state;
  OpenClusters clusters;
  ViewScope scope;
  MainWindow window;
  private Stage stage;
  private CompletableFuture<Void> closed;
  private volatile Execution last;

  @BeforeEach
  void begin() throws Exception {
    FxToolkit.registerPrimaryStage();
    Platform.setImplicitExit(false);
    open();
  }

  @AfterEach
  void end() throws Exception {
    if (closed != null) {
      robot.interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
      clusters.close();
      state.close();
    }
    assertThat(faults).isEmpty();
    assertThat(unnamed).as("controls without an accessible name").isEmpty();
  }

  void open() throws StartFailure {
    UserFolder home = new UserFolder(folder);
    Path data = Windowless.TEMPORARY.stored(home).folderOf("first");
    ClusterTarget target =
        new ClusterTarget(
            new ClusterChoice(data, false, Windowless.TEMPORARY.nodes(), 1, 16, false),
            data,
            false);
    state = UserState.open(home);
    WindowSetup setup =
        new WindowSetup(
            Windowless.TEMPORARY.stored(home),
            target,
            new ClusterTarget(Windowless.TEMPORARY, null, false),
            List.of(),
            null);
    clusters = setup.clusters(new Texts(language, ZoneOffset.UTC), Platform::runLater);
    scope = clusters.scope();
    robot.interact(() -> {
      clusters.forEach(
          cluster -> cluster.consoles().onExecution((_, execution) -> last = execution));
      window = new MainWindow(setup, state, clusters);
      stage = window.stage();
      closed = window.show();
      Thread.currentThread().setUncaughtExceptionHandler((_, fault) -> faults.add(fault));
    });
    see(".health", texts -> assertThat(texts).anyMatch(text -> text.matches("\\D*3\\D+3\\D*")));
  }

  void quit() throws Exception {
    click("#menu", "Quit");
    closed.get(1, TimeUnit.MINUTES);
    clusters.close();
    state.close();
    closed = null;
  }

  void write(String script) {
    click(".code-area");
    robot.interact(
        () -> ((CodeArea) shown(".code-area").findFirst().orElseThrow()).replaceText(script));
  }

  void runAll(String script) {
    write(script);
    last = null;
    robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.ENTER);
  }

  /** Waits for a last statement of its own, so that the script is known to have run whole. */
  void finish(String script) {
    runAll(script + "\nCOORDINATOR node1;");
    Eventually.holds(() -> assertThat(String.valueOf(last)).contains("COORDINATOR node1"));
  }

  void type(String query, String text) {
    click(query);
    robot.interact(() -> ((TextInputControl) shown(query).findFirst().orElseThrow()).clear());
    robot.write(text);
  }

  /** Finds a command in the palette, and runs it. */
  void command(String name) {
    robot.push(KeyCode.F1);
    Eventually.holds(() -> assertThat(nodes("#palette-query")).isNotEmpty());
    fill("#palette-query", name);
    robot.interact(() -> new Robot().keyType(KeyCode.ENTER));
    WaitForAsyncUtils.waitForFxEvents();
  }

  /** Quicker than typing, where the keys are not the point. */
  void fill(String query, String text) {
    Eventually.holds(() -> assertThat(nodes(query)).as(query).isNotEmpty());
    robot.interact(() -> ((TextInputControl) shown(query).findFirst().orElseThrow()).setText(text));
  }

  /** Waits for the text of an editor, a preview or a field. */
  void read(String query, Consumer<String> assertion) {
    Eventually.holds(() ->
        assertion.accept(
            onUiThread(() ->
                shown(query)
                    .findFirst()
                    .map(node ->
                        node instanceof CodeArea area
                            ? area.getText()
                            : ((TextInputControl) node).getText())
                    .orElse(""))));
  }

  void doubleClick(String query) {
    pointAt(query);
    robot.doubleClickOn();
  }

  void rightClick(String query) {
    pointAt(query);
    robot.rightClickOn();
  }

  Point2D centreOf(String query) {
    AtomicReference<Point2D> centre = new AtomicReference<>();
    Eventually.holds(() -> {
      centre.set(onUiThread(() -> usable(query).map(Journey::centreOf).orElse(null)));
      assertThat(centre.get()).as(query).isNotNull();
    });
    return centre.get();
  }

  private static Point2D centreOf(Node node) {
    // A control that was added since the last frame has no skin yet, and so no size or place.
    node.getScene().getRoot().applyCss();
    node.getScene().getRoot().layout();
    return node.localToScreen(
        node.getLayoutBounds().getCenterX(), node.getLayoutBounds().getCenterY());
  }

  private Optional<Node> usable(String query) {
    return shown(query).findFirst().filter(node -> !node.isDisabled());
  }

  /** The window may go on changing while the pointer travels, so it follows its target. */
  private void pointAt(String query) {
    noteUnnamed();
    Eventually.holds(() -> {
      Point2D centre = centreOf(query);
      robot.moveTo(centre);
      assertThat(centreOf(query).distance(centre)).as(query).isLessThan(2);
    });
  }

  String clipboard() {
    return onUiThread(() -> Objects.toString(Clipboard.getSystemClipboard().getString(), ""));
  }

  void explains(String part) {
    see(".explanation .label", texts -> assertThat(texts).anyMatch(text -> text.contains(part)));
  }

  /**
   * With -Dpictures=FOLDER, saves every window in both themes, small and large, to be looked at.
   */
  void picture(String name) {
    noteUnnamed();
    String pictures = System.getProperty("pictures");
    for (int width : pictures == null ? List.<Integer>of() : List.of(1280, 1920)) {
      for (Theme theme : List.of(Theme.LIGHT, Theme.DARK)) {
        robot.interact(() -> Window.getWindows().forEach(open -> dress(open, width, theme)));
        robot.sleep(700);
        List<Window> open =
            onUiThread(() -> Window.getWindows().stream().filter(Stage.class::isInstance).toList());
        for (Window each : open) {
          String suffix = each == stage ? "" : "-window" + open.indexOf(each);
          save(each, Path.of(pictures, "%s%s-%d-%s.png".formatted(name, suffix, width, theme)));
        }
      }
    }
  }

  /** Dialogs keep their size. They and the side windows must take the theme from their owners. */
  private static void dress(Window window, int width, Theme theme) {
    if (window instanceof Stage open && open.getOwner() == null) {
      open.setX(0);
      open.setY(0);
      open.setWidth(width);
      open.setHeight(width * 9 / 16.0);
      if (open.getScene().lookup("#menu") != null) {
        theme.applyTo(open.getScene());
      }
    }
  }

  private static void save(Window window, Path file) {
    onUiThread(() -> Controls.shortened(window.getScene().getRoot()))
        .forEach(text -> System.out.println("shortened in " + file.getFileName() + ": " + text));
    new Pictures(null, null, null).save(onUiThread(() -> window.getScene().snapshot(null)), file);
  }

  /** Scrolls the report that is shown, from 0 at its top to 1 at its end. */
  void scrollReport(double share) {
    ReportView report =
        onUiThread(() -> robot.lookup((Node node) -> node instanceof ReportView).query());
    robot.interact(() -> report.setVvalue(share));
  }

  void click(String... queries) {
    for (String query : queries) {
      pointAt(query);
      robot.clickOn();
    }
  }

  void see(String query, Consumer<List<String>> assertion) {
    Eventually.holds(() -> assertion.accept(texts(query)));
  }

  List<String> texts(String query) {
    return onUiThread(() ->
        shown(query).map(node -> ((Labeled) node).getText()).filter(Objects::nonNull).toList());
  }

  List<Double> widths(String query) {
    return onUiThread(() -> shown(query).map(node -> node.getLayoutBounds().getWidth()).toList());
  }

  List<Node> nodes(String query) {
    return onUiThread(() -> shown(query).toList());
  }

  /** A query is a CSS selector, or else the text of a control. */
  Stream<Node> shown(String query) {
    boolean selector = query.startsWith(".") || query.startsWith("#");
    return Window.getWindows().reversed().stream()
        .map(window -> window.getScene().getRoot())
        .peek(Parent::layout)
        .flatMap(root -> root.lookupAll(selector ? query : "*").stream())
        .filter(node ->
            selector || (node instanceof Labeled labeled && query.equals(labeled.getText())))
        .filter(Controls::isShown);
  }

  static <T> T onUiThread(Callable<T> question) {
    return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
  }

  /** Whatever a journey passes through must have names for a screen reader. */
  private void noteUnnamed() {
    unnamed.addAll(
        onUiThread(() ->
            Window.getWindows().stream()
                .flatMap(open -> Controls.unnamed(open.getScene().getRoot()).stream())
                .toList()));
  }

  /**
   * What an input method sends: the text that is still being chosen, and the text that is final.
   */
  void compose(String query, String composing, String committed) {
    List<InputMethodTextRun> runs =
        composing.isEmpty()
            ? List.of()
            : List.of(new InputMethodTextRun(composing, InputMethodHighlight.UNSELECTED_RAW));
    Node target = nodes(query).getFirst();
    robot.interact(() ->
        target.fireEvent(
            new InputMethodEvent(
                InputMethodEvent.INPUT_METHOD_TEXT_CHANGED, runs, committed, composing.length())));
  }
}
