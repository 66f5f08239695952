package dev.ringside.app.ui.workbench.connections;

import dev.ringside.app.backend.StoredClusters;
import dev.ringside.app.connections.SavedConnections;
import dev.ringside.app.connections.SystemKeychain;
import dev.ringside.app.ui.cluster.clusters.ClustersMenu;
import dev.ringside.app.ui.cluster.clusters.ClustersModel;
import dev.ringside.app.ui.cluster.server.ServerModel;
import dev.ringside.app.ui.cluster.server.ServerView;
import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Dock;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.SchemaObject;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.forms.Keyspaces;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.Present;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.engine.schema.Keyspace;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;

/**
 * Joins real clusters to the window: the dialog, the badge, the server's tab, and the copies to and
 * from a lab.
 */
public final class ConnectionsFeature {
  private final Frame frame;
  private final ViewScope scope;
  private final Texts texts;
  private final ConnectionsModel model;
  private final LabCopyDialogs copies;

  private ConnectionsFeature(Frame frame, ConnectionsModel model, LabCopyDialogs copies) {
    this.frame = frame;
    this.scope = frame.scope();
    this.texts = frame.texts();
    this.model = model;
    this.copies = copies;
  }

  /**
   * Gives what installs its part of each cluster's frame, with the menu of clusters.
   *
   * @param moves the commands that give the active tab to another cluster
   */
  public static Consumer<Frame> install(
      Frame window,
      OpenClusters clusters,
      StoredClusters stored,
      Supplier<List<Command>> moves,
      Function<OpenCluster, Command> close) {
    SavedConnections saved =
        new SavedConnections(stored.home(), new SystemKeychain(), stored.connector());
    ConnectionsModel model =
        new ConnectionsModel(
            clusters,
            saved,
            new QuestionDialogs(window.dialogs(), window.scope().ui()),
            window.disk());
    return frame -> {
      ViewScope scope = frame.scope();
      frame.commands().separate(Section.DATA);
      Command connect =
          frame
              .commands()
              .add(
                  Section.DATA,
                  "connect.command",
                  () -> ConnectionView.show(scope, frame.dialogs(), model));
      ClustersModel labs = new ClustersModel(scope, clusters, stored);
      frame
          .clusterTools()
          .add(
              new ClustersMenu(
                  labs,
                  clusters,
                  frame,
                  new ClustersMenu.Additions(moves, connect, () -> close.apply(scope.cluster()))));
      new ConnectionsFeature(
              frame, model, new LabCopyDialogs(scope, frame.dialogs(), stored, model, labs))
          .join();
    };
  }

  private void join() {
    frame.clusterTools().add(badge());
    frame
        .commands()
        .add(Section.DATA, "lab.copy.command", () -> copies.toLab(Keyspaces.usual(scope)))
        .enabledIf(() -> scope.isRemote() && !Keyspaces.usual(scope).isEmpty());
    frame
        .commands()
        .add(Section.DATA, "lab.apply.command", () -> copies.toRealCluster(Keyspaces.usual(scope)))
        .enabledIf(() -> canApply() && !Keyspaces.usual(scope).isEmpty());
    frame
        .schemaMenus()
        .add(object ->
            object instanceof SchemaObject.OfKeyspace(Keyspace keyspace) && !keyspace.isSystem()
                ? List.of(
                    scope.isRemote()
                        ? new Command(
                            texts.get("lab.copy.command"), () -> copies.toLab(keyspace.name()))
                        : new Command(
                                texts.get("lab.apply.command"),
                                () -> copies.toRealCluster(keyspace.name()))
                            .enabledIf(this::canApply))
                : List.of());
    addServer();
  }

  /** A lab has better views of most of it, so there the tab comes on request. */
  private void addServer() {
    ServerModel server = new ServerModel(scope);
    ObservableValue<Boolean> isRemote =
        Present.map(scope.cluster().backend(), backend -> backend.remote().isPresent())
            .orElse(false);
    ObservableValue<Boolean> isLab =
        frame.whileBackend(backend -> backend.takesLabStatements() && backend.files().isEmpty());
    BooleanProperty requested = new SimpleBooleanProperty();
    Dock.Page page =
        frame
            .bottom()
            .add(
                "server.title",
                () ->
                    new ServerView(
                        server, texts, isRemote, () -> copies.toLab(Keyspaces.usual(scope))))
            .availableWhile(isLab.flatMap(lab -> lab ? requested : isRemote));
    server.showing().bind(page.showing());
    frame
        .commands()
        .add(
            Section.VIEW,
            "server.command",
            () -> {
              requested.set(!requested.get());
              page.show();
            })
        .enabledIf(isLab::getValue)
        .checkedIf(() -> requested.get() || isRemote.getValue());
  }

  private boolean canApply() {
    return !scope.isRemote() && !model.all().getValue().isEmpty();
  }

  private Label badge() {
    Label badge = Parts.whole("", "pill");
    badge.setId("connection-state");
    model.state().subscribe(state -> state.showIn(badge));
    Parts.showWhile(badge, badge.textProperty().isNotEmpty());
    return badge;
  }
}
