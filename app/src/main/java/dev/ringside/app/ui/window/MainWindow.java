package dev.ringside.app.ui.window;

import dev.ringside.app.core.TextFiles;
import dev.ringside.app.ui.clusters.ClustersMenu;
import dev.ringside.app.ui.clusters.ClustersModel;
import dev.ringside.app.ui.drivers.DriversModel;
import dev.ringside.app.ui.editor.Documents;
import dev.ringside.app.ui.editor.EditorView;
import dev.ringside.app.ui.editor.ScriptRun;
import dev.ringside.app.ui.kit.Dialogs;
import dev.ringside.app.ui.kit.Pictures;
import dev.ringside.app.ui.kit.Resources;
import dev.ringside.app.ui.kit.Theme;
import dev.ringside.app.ui.model.Present;
import dev.ringside.app.ui.model.Workspace;
import dev.ringside.app.ui.trace.TraceModel;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.StageStyle;

/** The stage: its title, size, theme and shortcuts, and what must happen before it closes. */
public final class MainWindow {
  private static final KeyCombination RUN = KeyCombination.valueOf("Shortcut+Enter");
  private static final KeyCombination RUN_ALL = KeyCombination.valueOf("Shortcut+Shift+Enter");

  private final Stage stage = new Stage();
  private final UserState state;
  private final Workspace workspace;
  private final Documents documents;
  private final Dialogs dialogs;
  private final EditorView editor;
  private final ObjectProperty<Theme> theme;
  private boolean runKeyIsHeld;

  public MainWindow(WindowSetup setup, UserState state, Workspace workspace) {
    this.state = state;
    this.workspace = workspace;
    // The cluster starts while the views are built.
    workspace.console().open(setup.cluster());
    Theme.loadFonts();
    Rectangle2D bounds = firstBounds();
    Scene scene = new Scene(new Pane(), bounds.getWidth(), bounds.getHeight());
    theme = new SimpleObjectProperty<>(state.theme());
    followTheme(scene);

    dialogs = new Dialogs(stage, workspace.texts());
    documents = new Documents(workspace, state.disk(), state.drafts());
    openTabs(setup);
    ScriptRun run = new ScriptRun(workspace);
    editor = new EditorView(workspace, documents, run, dialogs);
    TraceModel trace = new TraceModel(workspace, run.running());
    Toolbar toolbar = new Toolbar(workspace, editor, run, trace, theme, this::quit);
    toolbar
        .getChildren()
        .add(1, new ClustersMenu(new ClustersModel(workspace, setup.shelf()), workspace, dialogs));
    scene.setRoot(
        new Workbench(
            setup,
            workspace,
            toolbar,
            editor,
            run,
            drivers(setup),
            trace,
            new Pictures(dialogs, state.disk(), workspace::complain)));
    scene.addEventFilter(KeyEvent.KEY_PRESSED, this::runOnShortcut);
    scene.addEventFilter(KeyEvent.KEY_RELEASED, _ -> runKeyIsHeld = false);
    stage.focusedProperty().subscribe(_ -> runKeyIsHeld = false);
    dress(scene, bounds);
  }

  /** The future completes when the window has closed. */
  public CompletableFuture<Void> show() {
    CompletableFuture<Void> closed = new CompletableFuture<>();
    stage.setOnHidden(_ -> closed.complete(null));
    stage.show();
    editor.focusText();
    return closed;
  }

  /**
   * Draws the window and runs a statement, with nothing to see, for the start-up cache to record.
   */
  public CompletableFuture<Void> rehearse(int millis) {
    stage.initStyle(StageStyle.UNDECORATED);
    stage.setOpacity(0);
    stage.setX(-2 * stage.getWidth());
    CompletableFuture<Void> closed = show();
    editor.runCurrent();
    CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, workspace.ui())
        .execute(this::quit);
    return closed;
  }

  public Stage stage() {
    return stage;
  }

  /** Shows and logs a fault of Ringside's own, from any thread. */
  void report(Throwable fault) {
    state.log(fault);
    workspace
        .ui()
        .execute(() ->
            workspace.complain(
                workspace.texts().get("window.fault", fault, state.home().errorLog())));
  }

  private void openTabs(WindowSetup setup) {
    state.restored().forEach(documents::add);
    if (state.restored().isEmpty() && setup.cluster().demo()) {
      documents.addTour();
    } else if (state.restored().isEmpty()) {
      documents.addEmpty();
    }
    setup.files().forEach(documents::open);
  }

  private DriversModel drivers(WindowSetup setup) {
    DriversModel drivers = new DriversModel(workspace, state.disk());
    if (setup.port() != null) {
      drivers.port().set(setup.port().toString());
      drivers.wanted().set(true);
    }
    return drivers;
  }

  private void followTheme(Scene scene) {
    theme.subscribe(chosen -> chosen.applyTo(scene));
    Platform.getPreferences().colorSchemeProperty().subscribe((_, _) -> theme.get().applyTo(scene));
    theme.subscribe((_, chosen) ->
        state.remember(
            chosen,
            failure ->
                workspace
                    .ui()
                    .execute(() ->
                        workspace.complain(
                            workspace
                                .texts()
                                .get(
                                    "editor.cannotSave",
                                    state.home().settings(),
                                    TextFiles.explain(failure))))));
  }

  private static Rectangle2D firstBounds() {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    double width = Math.min(screen.getWidth(), Math.max(1440, screen.getWidth() * 0.85));
    double height = Math.min(screen.getHeight(), Math.max(900, screen.getHeight() * 0.88));
    return new Rectangle2D(
        screen.getMinX() + (screen.getWidth() - width) / 2,
        screen.getMinY() + (screen.getHeight() - height) / 2,
        width,
        height);
  }

  private void dress(Scene scene, Rectangle2D bounds) {
    stage.setScene(scene);
    stage.setX(bounds.getMinX());
    stage.setY(bounds.getMinY());
    stage.setWidth(bounds.getWidth());
    stage.setHeight(bounds.getHeight());
    stage.setMinWidth(Math.min(bounds.getWidth(), 1024));
    stage.setMinHeight(Math.min(bounds.getHeight(), 620));
    stage.getIcons().add(new Image(Resources.url("icons/ringside.png").toExternalForm()));
    stage
        .titleProperty()
        .bind(
            Present.map(
                workspace.console().target(),
                target -> target.name(workspace.texts()) + " – Ringside"));
    stage.setOnCloseRequest(event -> {
      event.consume();
      quit();
    });
  }

  /** A key that is held repeats, and a statement must not run twice for that. */
  private void runOnShortcut(KeyEvent event) {
    if (!RUN.match(event) && !RUN_ALL.match(event)) {
      return;
    }
    event.consume();
    if (!runKeyIsHeld) {
      runKeyIsHeld = true;
      if (RUN.match(event)) {
        editor.runCurrent();
      } else {
        editor.runAll();
      }
    }
  }

  private void quit() {
    documents.keep(stage::hide, cause -> dialogs.askToQuitAnyway(cause, stage::hide));
  }
}
