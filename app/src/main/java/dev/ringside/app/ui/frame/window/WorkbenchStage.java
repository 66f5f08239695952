package dev.ringside.app.ui.frame.window;

import dev.ringside.app.text.Language;
import dev.ringside.app.ui.cluster.drivers.DriversModel;
import dev.ringside.app.ui.frame.commands.Commands;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.commands.SideWindows;
import dev.ringside.app.ui.frame.kit.Dialogs;
import dev.ringside.app.ui.frame.kit.Resources;
import dev.ringside.app.ui.frame.kit.StaleStyles;
import dev.ringside.app.ui.frame.kit.Theme;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.Remembered;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.ClusterColours;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.ui.workbench.editor.Documents;
import dev.ringside.app.ui.workbench.editor.EditorView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;

/**
 * A stage with an editor, and the views of its tabs' clusters. Every kind of window is built on
 * one.
 */
final class WorkbenchStage {
  /** What sets one kind of window apart. */
  interface Role {
    /** Adds the features that only this kind has, once. */
    void install(Frame window, ClusterCommands clusters);

    /** The same, for each cluster. */
    default void installOn(Frame cluster) {}

    ObservableValue<String> title();

    /** The key of the command that closes it. */
    String closing();

    /** The settings that all windows share, such as the theme. */
    Remembered lasting();

    void askToSpeak(Frame asking, String language);
  }

  private final Stage stage;
  private final OpenClusters clusters;
  private final Documents documents;
  private final EditorView editor;
  private final ClusterFrames frames;
  private final Frame frame;
  private final WindowSetup setup;
  private final boolean severalClusters;

  WorkbenchStage(
      WindowSetup setup, UserState state, OpenClusters clusters, boolean severalClusters) {
    this.setup = setup;
    this.clusters = clusters;
    this.severalClusters = severalClusters;
    ViewScope scope = clusters.scope();
    documents = new Documents(clusters, state.disk(), state.drafts());
    // The active tab's cluster starts while the views are built.
    openTabs(state.restored());
    stage = new Stage();
    Theme.loadFonts();
    StaleStyles.keepOutOfLog();
    Remembered remembered =
        new Remembered(state.settings(), state.home().settings(), scope, state.disk());
    Placement.restore(stage, remembered);
    ClusterColours.give(clusters, remembered);
    editor =
        new EditorView(
            scope, documents, new Dialogs(stage, scope.texts()), remembered, severalClusters);
    frames = new ClusterFrames(scope, stage, state, remembered, editor);
    frame = frames.window();
  }

  /** Call it once, before it is shown. */
  void furnish(Role role) {
    Scene scene = new Scene(new Pane(), stage.getWidth(), stage.getHeight());
    Zoom zoom = new Zoom(role.lasting());
    StringProperty theme = role.lasting().text("theme", Theme.SYSTEM.name());
    theme.subscribe(name -> Theme.named(name).applyTo(scene));
    Platform.getPreferences()
        .colorSchemeProperty()
        .when(stage.showingProperty())
        .subscribe((_, _) -> Theme.named(theme.get()).applyTo(scene));
    Commands commands = frame.commands();
    SideWindows windows = new SideWindows(stage, commands, zoom.factor());
    ClusterCommands clusterCommands = new ClusterCommands(clusters, editor, frame.dialogs());
    WorkbenchFeatures features =
        new WorkbenchFeatures(frame, clusterCommands, windows, severalClusters);
    commands.include(() -> frames.inUse().commands());
    role.install(frame, clusterCommands);
    frames.follow(cluster -> features.addTo(cluster, role::installOn));
    Toolbar toolbar = new Toolbar(frame, editor);
    WindowLayout layout =
        new WindowLayout(
            frame, editor, List.of(toolbar, new ClosedBar(clusterCommands, severalClusters)));
    ViewCommands views = new ViewCommands(frame, layout.filling(), windows);
    showClusterParts(layout, views);
    commands.separate(Section.VIEW);
    zoom.addTo(commands);
    WindowCommands.install(frame, theme, layout, toolbar, views, role.closing(), this::quit);
    Languages.install(
        frame,
        role.lasting().text(Language.SETTING, "").get(),
        language -> role.askToSpeak(frame, language));
    scene.setRoot(zoom.around(layout));
    commands.listenTo(stage);
    stage.setScene(scene);
    stage.getIcons().add(new Image(Resources.url("icons/ringside.png").toExternalForm()));
    stage.titleProperty().bind(role.title().map(name -> name + " – Ringside"));
    stage.setOnCloseRequest(event -> {
      event.consume();
      quit();
    });
    setup.files().forEach(documents::open);
  }

  /** Each cluster has a status line of its own, with its own ports. */
  private void showClusterParts(WindowLayout layout, ViewCommands views) {
    Map<OpenCluster, StatusLine> lines = new HashMap<>();
    frames
        .front()
        .subscribe(cluster ->
            layout.showStatus(
                lines.computeIfAbsent(
                    cluster.scope().cluster(),
                    open -> {
                      cluster.bottom().tools().addAll(views.buttons(cluster.bottom()));
                      DriversModel drivers = new DriversModel(cluster.scope(), cluster.disk());
                      if (setup.port() != null && open == clusters.first()) {
                        drivers.port().set(setup.port().toString());
                        drivers.wanted().set(true);
                      }
                      StatusLine line =
                          new StatusLine(cluster.scope(), drivers, cluster.scripts().running());
                      line.showDriversIn(layout.layers());
                      line.addTo(cluster.commands());
                      return line;
                    })));
  }

  private void openTabs(List<Documents.Restored> restored) {
    if (!setup.scripts().isEmpty()) {
      documents.reopen(restored, setup.scripts());
    } else if (restored.isEmpty() && setup.cluster().demo()) {
      documents.addTour();
    } else {
      documents.reopen(restored, setup.asksForCluster());
    }
  }

  /** The future completes when it has closed. */
  CompletableFuture<Void> show() {
    CompletableFuture<Void> closed = new CompletableFuture<>();
    stage.setOnHidden(_ -> closed.complete(null));
    stage.show();
    frame.scripts().focusText();
    return closed;
  }

  void quit() {
    documents.keep(stage::hide, cause -> frame.dialogs().askToQuitAnyway(cause, stage::hide));
  }

  Stage stage() {
    return stage;
  }

  Frame frame() {
    return frame;
  }

  Documents documents() {
    return documents;
  }
}
