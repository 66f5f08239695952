package dev.ringside.app.ui.workbench.schema;

import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.frame.sessions.OpenClusters;
import dev.ringside.app.ui.workbench.schema.SchemaModel.Branch;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/**
 * The labs and the connections, each with its schema while it is open, and which lines are
 * expanded.
 */
final class ClusterTreeModel {
  /** A filter that leaves more lines than this opens only the keyspaces. */
  private static final int MOST_OPENED = 40;

  private static final String CLUSTER_LINE = "";

  /** A line of the tree, and the cluster that it belongs to. */
  record Line(OpenCluster cluster, Branch branch) {
    boolean isCluster() {
      return branch.id().equals(CLUSTER_LINE);
    }

    Place place() {
      return new Place(cluster, branch.id());
    }

    List<Line> children() {
      return branch.children().stream().map(child -> new Line(cluster, child)).toList();
    }
  }

  /** The same for the same thing in the next schema. */
  record Place(OpenCluster cluster, String id) {}

  private final OpenClusters clusters;
  private final boolean namesClusters;
  private final Map<OpenCluster, SchemaModel> schemas = new HashMap<>();
  private final Set<Place> expanded = new HashSet<>();
  private final StringProperty filter = new SimpleStringProperty("");
  private final LongProperty revision = new SimpleLongProperty();

  ClusterTreeModel(OpenClusters clusters, boolean namesClusters) {
    this.clusters = clusters;
    this.namesClusters = namesClusters;
    List.of(clusters.listed(), filter).forEach(this::watch);
    clusters.forEach(cluster ->
        List.of(cluster.colour(), cluster.closed(), cluster.failure(), cluster.target())
            .forEach(this::watch));
  }

  /**
   * Only the cluster, the first keyspace in use, and a keyspace that is new are expanded unasked.
   */
  void add(ViewScope scope) {
    OpenCluster cluster = scope.cluster();
    SchemaModel schema = new SchemaModel(scope);
    schema.filter().bind(filter);
    schemas.put(cluster, schema);
    expanded.add(new Place(cluster, CLUSTER_LINE));
    BooleanProperty waiting = new SimpleBooleanProperty(true);
    scope
        .keyspace()
        .when(waiting)
        .subscribe(name -> {
          if (name != null) {
            waiting.set(false);
            expanded.add(new Place(cluster, name));
            changed();
          }
        });
    cluster
        .schema()
        .subscribe((before, now) ->
            now.keyspaces().stream()
                .filter(keyspace ->
                    !before.keyspaces().isEmpty() && before.keyspace(keyspace.name()) == null)
                .forEach(keyspace -> expanded.add(new Place(cluster, keyspace.name()))));
    watch(schema.roots());
    changed();
  }

  StringProperty filter() {
    return filter;
  }

  /** Rises whenever the lines may have changed. */
  ObservableValue<Number> revision() {
    return revision;
  }

  List<Line> roots() {
    if (!namesClusters) {
      return lineOf(clusters.first()).children();
    }
    return clusters.listed().getValue().stream()
        .map(this::lineOf)
        .filter(line -> !isFiltered() || !line.branch().children().isEmpty())
        .toList();
  }

  boolean isFiltered() {
    return !filter.get().isBlank();
  }

  /** How many levels a filter opens, whatever the user has expanded. */
  int depthOpened(List<Line> roots) {
    Stream<Line> keyspaces =
        namesClusters ? roots.stream().flatMap(root -> root.children().stream()) : roots.stream();
    return !isFiltered()
        ? 0
        : keyspaces.mapToInt(line -> line.branch().children().size()).sum() > MOST_OPENED
            ? (namesClusters ? 2 : 1)
            : Integer.MAX_VALUE;
  }

  boolean isExpanded(Line line) {
    return expanded.contains(line.place());
  }

  void setExpanded(Line line, boolean open) {
    var _ = open ? expanded.add(line.place()) : expanded.remove(line.place());
  }

  private Line lineOf(OpenCluster cluster) {
    Texts texts = clusters.scope().texts();
    SchemaModel schema = schemas.get(cluster);
    String state =
        cluster.closed().getValue() || !cluster.failure().getValue().isEmpty()
            ? texts.get("schema.closed")
            : "";
    return new Line(
        cluster,
        new Branch(
            CLUSTER_LINE,
            cluster.target().getValue().name(texts),
            state,
            null,
            schema == null ? List.of() : schema.roots().getValue()));
  }

  private void watch(ObservableValue<?> source) {
    Changes.onEach(source, this::changed);
  }

  private void changed() {
    revision.set(revision.get() + 1);
  }
}
