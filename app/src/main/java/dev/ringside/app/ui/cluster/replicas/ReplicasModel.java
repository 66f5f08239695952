package dev.ringside.app.ui.cluster.replicas;

import dev.ringside.app.backend.Remote;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Focus;
import dev.ringside.app.ui.frame.model.LabAction;
import dev.ringside.app.ui.frame.model.Latest;
import dev.ringside.app.ui.frame.model.Lists;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.api.ReplicaInspector;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.ReplicasSnapshot;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** Keeps the followed partition fresh while its tab is showing. */
public final class ReplicasModel {
  private static final int MOST_ROWS = 100;

  public record Heading(NodeId node, String note) {}

  private final ViewScope scope;
  private final Texts texts;
  private final BooleanProperty showing = new SimpleBooleanProperty();
  private final BooleanProperty onlyDifferences = new SimpleBooleanProperty();
  private final ObjectProperty<List<Heading>> headings = new SimpleObjectProperty<>(List.of());
  private final ObservableList<ReplicaTable.Item> items = FXCollections.observableArrayList();
  private final ObjectProperty<Diagnosis> diagnosis = new SimpleObjectProperty<>(Diagnosis.NONE);
  private final StringProperty placeholder = new SimpleStringProperty("");
  private final Latest<ReplicasSnapshot> latest;

  public ReplicasModel(ViewScope scope) {
    this.scope = scope;
    this.texts = scope.texts();
    latest =
        scope
            .watch()
            .asking(
                ReplicaInspector.class, this::ask, this::show, reason -> clear(texts.say(reason)));
    scope.onSnapshotOrFocus(this::refresh);
    showing.subscribe(_ -> refresh());
    onlyDifferences.subscribe(_ -> refresh());
  }

  private void refresh() {
    Focus focus = scope.focused();
    if (focus == null || focus.key() == null) {
      clear(texts.get("replicas.none"));
    }
    latest.refresh();
  }

  private @Nullable CompletableFuture<ReplicasSnapshot> ask(ReplicaInspector inspector) {
    Focus focus = scope.focused();
    return !showing.get() || focus == null || focus.key() == null
        ? null
        : inspector.replicas(focus.table().id(), focus.key(), MOST_ROWS);
  }

  private void show(ReplicasSnapshot snapshot) {
    Focus focus = scope.focused();
    ClusterSnapshot cluster = scope.snapshot();
    if (cluster == null
        || focus == null
        || !snapshot.key().equals(focus.key())
        || !snapshot.table().id().equals(focus.table().id())) {
      return;
    }
    NodeId coordinator = focus.outcome() == null ? null : focus.outcome().coordinator();
    headings.set(
        snapshot.replicas().stream()
            .map(replica ->
                new Heading(
                    replica.node(),
                    scope.remote().isPresent()
                        ? scope.remote().get().addressOf(replica.node())
                        : !replica.running()
                            ? texts.get("replicas.down")
                            : replica.node().equals(coordinator)
                                ? texts.get("replicas.coordinator")
                                : ""))
            .toList());
    placeholder.set(
        texts.get(snapshot.lines().isEmpty() ? "replicas.empty" : "replicas.noDifferences"));
    Lists.update(
        items,
        new ReplicaTable(texts, snapshot, scope.remote().isPresent()).items(onlyDifferences.get()));
    diagnosis.set(
        scope.remote().isPresent()
            ? Diagnosis.ofRealCluster(snapshot, texts)
            : Diagnosis.of(snapshot, cluster, texts));
  }

  /** A real cluster is asked only after a statement, or for this. */
  void askAgain() {
    scope.remote().ifPresent(Remote::lookAgain);
    refresh();
  }

  private void clear(String reason) {
    placeholder.set(reason);
    headings.set(List.of());
    items.clear();
    diagnosis.set(Diagnosis.NONE);
  }

  /**
   * Repairs the followed partition, and whatever else has its token, through its first running
   * replica.
   */
  public void repair() {
    Focus focus = scope.focused();
    ClusterSnapshot cluster = scope.snapshot();
    if (focus == null || focus.key() == null || cluster == null) {
      return;
    }
    String on =
        cluster.nodes().stream()
            .filter(node ->
                node.running()
                    && headings.get().stream()
                        .anyMatch(heading -> heading.node().equals(node.id())))
            .findFirst()
            .map(node -> "ON " + node.id() + " ")
            .orElse("");
    scope
        .console()
        .act(
            LabAction.nodetool(
                on
                    + "repair -full -st "
                    + (focus.key().token() - 1)
                    + " -et "
                    + focus.key().token(),
                focus.table()));
  }

  public BooleanProperty showing() {
    return showing;
  }

  public BooleanProperty onlyDifferences() {
    return onlyDifferences;
  }

  public ObservableValue<List<Heading>> headings() {
    return headings;
  }

  public ObservableList<ReplicaTable.Item> items() {
    return items;
  }

  public ObservableValue<Diagnosis> diagnosis() {
    return diagnosis;
  }

  /** Why there are no items. */
  public ObservableValue<String> placeholder() {
    return placeholder;
  }
}
