package dev.ringside.app.ui.frame.commands;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.ui.frame.kit.Dialogs;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.Remembered;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.userfiles.UserFolder;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;

/**
 * What a feature is given to join the window. Each cluster has a frame, on which the features of a
 * cluster are installed anew. The window's own frame follows the active tab.
 *
 * @param disk runs work on files, in order
 */
public record Frame(
    ViewScope scope,
    Dialogs dialogs,
    UserFolder home,
    Executor disk,
    Remembered remembered,
    Commands commands,
    Scripts scripts,
    Dock left,
    ObservableValue<Views> views) {

  /**
   * What the window shows of one cluster, while a tab of it is active.
   *
   * @param clusterTools the toolbar's left end
   * @param runTools the toolbar's place after the run buttons
   * @param underViews strips below the views, which stay when one fills the window
   */
  public record Views(
      SchemaMenus schemaMenus,
      Dock bottom,
      Dock right,
      ObservableList<Node> clusterTools,
      ObservableList<Node> runTools,
      ObservableList<Node> underViews) {
    public Views(Texts texts) {
      this(
          new SchemaMenus(),
          new Dock(texts, true),
          new Dock(texts, false),
          FXCollections.observableArrayList(),
          FXCollections.observableArrayList(),
          FXCollections.observableArrayList());
    }
  }

  public SchemaMenus schemaMenus() {
    return views.getValue().schemaMenus();
  }

  public Dock bottom() {
    return views.getValue().bottom();
  }

  public Dock right() {
    return views.getValue().right();
  }

  public ObservableList<Node> clusterTools() {
    return views.getValue().clusterTools();
  }

  public ObservableList<Node> runTools() {
    return views.getValue().runTools();
  }

  public ObservableList<Node> underViews() {
    return views.getValue().underViews();
  }

  public Texts texts() {
    return scope.texts();
  }

  /**
   * Holds while the open cluster passes the test. While it is being opened the answer stays, and at
   * first is a guess: a lab has every view.
   */
  public ObservableValue<Boolean> whileBackend(Predicate<Backend> test) {
    OpenCluster cluster = scope.cluster();
    BooleanProperty holds = new SimpleBooleanProperty(!cluster.target().getValue().isConnection());
    cluster
        .backend()
        .subscribe(backend -> holds.set(backend == null ? holds.get() : test.test(backend)));
    cluster.closed().subscribe(closed -> holds.set(holds.get() && !closed));
    cluster.failure().subscribe(failure -> holds.set(holds.get() && failure.isEmpty()));
    return holds;
  }

  public ObservableValue<Boolean> whileShowing(Class<?> capability) {
    return whileBackend(backend -> backend.shows(capability));
  }

  /** The back end of a real cluster asks by itself, whichever way such a statement comes. */
  public void confirmDestroying(List<String> statements, Runnable action) {
    if (scope.isRemote()) {
      action.run();
      return;
    }
    dialogs.confirm(
        texts().get("run.destroys", statements.size(), scope.clusterName()),
        statements.stream().map(Parts::flattened).collect(joining("\n")),
        texts().get("toolbar.run"),
        action);
  }
}
