package dev.ringside.app.ui.ring;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.ui.kit.Parts;
import dev.ringside.app.ui.kit.Texts;
import dev.ringside.app.ui.model.Focus;
import dev.ringside.app.ui.model.Workspace;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.Outcome;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Placement;
import dev.ringside.engine.topology.Ring;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Who owns which tokens, where the followed key lies, and how each node is. */
public final class RingModel {
  public record NodeRow(
      NodeId id,
      String rack,
      boolean running,
      @Nullable String failure,
      double ownership,
      int hints) {}

  /** A message from the last statement's coordinator, which arrived or became a hint. */
  public record Arrow(NodeId from, NodeId to, boolean arrived) {}

  /** The followed key, its replicas, and the ring's tokens at which the walk found them. */
  public record Located(String label, long token, List<NodeId> replicas, List<Integer> walk) {}

  public record Picture(
      Ring ring,
      List<NodeRow> nodes,
      @Nullable Located key,
      List<Arrow> arrows,
      String subtitle,
      String caption) {}

  /** A lab statement that a menu offers. */
  public record Action(String name, String statement) {}

  private final Workspace workspace;
  private final Texts texts;
  private final ObjectProperty<@Nullable Picture> picture = new SimpleObjectProperty<>();
  private @Nullable Placement measured;
  private final Map<NodeId, Double> ownership = new HashMap<>();

  public RingModel(Workspace workspace) {
    this.workspace = workspace;
    this.texts = workspace.texts();
    workspace.onSnapshotOrFocus(this::refresh);
    workspace.console().keyspace().subscribe(_ -> refresh());
  }

  public ObservableValue<@Nullable Picture> picture() {
    return picture;
  }

  public List<Action> actions(NodeRow node) {
    if (!node.running()) {
      return List.of(new Action(texts.get("node.start"), "START NODE " + node.id()));
    }
    return List.of(
        new Action(texts.get("node.stop"), "STOP NODE " + node.id()),
        new Action(texts.get("node.flush"), "NODETOOL ON " + node.id() + " flush"),
        new Action(texts.get("node.compact"), "NODETOOL ON " + node.id() + " compact"));
  }

  public void perform(Action action) {
    workspace.console().perform(action.statement());
  }

  private void refresh() {
    ClusterSnapshot cluster = workspace.cluster();
    if (cluster == null) {
      return;
    }
    Focus focus = workspace.focused();
    String name =
        focus != null ? focus.table().keyspace() : workspace.console().keyspace().getValue();
    Optional<Keyspace> keyspace = Optional.ofNullable(name).map(cluster.schema()::keyspace);
    Placement placement =
        cluster
            .topology()
            .placement(keyspace.map(Keyspace::replication).orElse(new Replication.Simple(1)));
    Located key =
        focus == null || focus.key() == null || keyspace.isEmpty()
            ? null
            : locate(focus.table(), focus.key(), placement);
    picture.set(
        new Picture(
            placement.ring(),
            cluster.nodes().stream().map(node -> row(cluster, node, placement)).toList(),
            key,
            focus == null || focus.outcome() == null ? List.of() : arrows(focus.outcome(), cluster),
            Texts.dotted(
                keyspace.map(Keyspace::name).orElse(""),
                texts.get("ring.tokens", placement.ring().size())),
            key == null
                ? texts.get("ring.explained")
                : texts.get(
                    "ring.belongs",
                    key.label(),
                    key.replicas().stream().map(NodeId::name).collect(joining(", ")))));
  }

  private NodeRow row(
      ClusterSnapshot cluster, ClusterSnapshot.NodeState node, Placement placement) {
    if (placement != measured) {
      measured = placement;
      ownership.clear();
    }
    Member member = cluster.topology().member(node.id());
    String rack =
        cluster.topology().datacenters().size() > 1
            ? member.datacenter() + "/" + member.rack()
            : member.rack();
    return new NodeRow(
        node.id(),
        rack,
        node.running(),
        node.failure(),
        ownership.computeIfAbsent(node.id(), placement::ownership),
        cluster.hintsFor(node.id()));
  }

  private static Located locate(Table table, PartitionKey key, Placement placement) {
    Ring ring = placement.ring();
    List<NodeId> replicas = placement.replicas(key.token());
    Set<NodeId> unseen = new HashSet<>(replicas);
    List<Integer> walk = new ArrayList<>();
    for (int index = ring.indexOf(key.token());
        !unseen.isEmpty();
        index = (index + 1) % ring.size()) {
      if (unseen.remove(ring.owner(index).id())) {
        walk.add(index);
      }
    }
    String label = Parts.oneLine(key.literal(table));
    return new Located(
        label.length() > 28 ? label.substring(0, 27) + "…" : label, key.token(), replicas, walk);
  }

  private static List<Arrow> arrows(Outcome outcome, ClusterSnapshot cluster) {
    NodeId from = outcome.coordinator();
    if (from == null) {
      return List.of();
    }
    return Stream.concat(outcome.reached().stream(), outcome.hinted().stream())
        .distinct()
        .filter(node -> !node.equals(from))
        .map(node -> new Arrow(from, node, !outcome.hinted().contains(node)))
        .filter(arrow -> arrow.arrived() || cluster.hintsFor(arrow.to()) > 0)
        .toList();
  }
}
