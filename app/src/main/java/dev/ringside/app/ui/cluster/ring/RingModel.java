package dev.ringside.app.ui.cluster.ring;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ringside.app.ui.frame.kit.Meaning;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Focus;
import dev.ringside.app.ui.frame.model.KeyText;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.NetworkSnapshot;
import dev.ringside.engine.observe.Outcome;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Placement;
import dev.ringside.engine.topology.Ring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * Who owns which tokens, where the followed key lies, how each node is, and what moves between
 * them.
 */
public final class RingModel {
  private static final int MOST_HEX_BYTES = 12;
  private static final int MOST_CUTS_SPOKEN = 10;

  /** {@code state} is one word, and {@code details} says all that is unusual about it. */
  public record NodeRow(
      NodeId id,
      String place,
      boolean running,
      Remark state,
      String details,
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
      List<NetworkSnapshot.Cut> cuts,
      String subtitle,
      Meaning caption) {}

  private final ViewScope scope;
  private final Texts texts;
  private final ObjectProperty<@Nullable Picture> picture = new SimpleObjectProperty<>();
  private final StringProperty keyProblem = new SimpleStringProperty("");
  private final Map<NodeId, Double> ownership = new HashMap<>();
  private @Nullable Placement measured;
  private @Nullable Set<NetworkSnapshot.Flow> flowsSeen;
  private Consumer<List<NetworkSnapshot.Flow>> onMoving = _ -> {};

  public RingModel(ViewScope scope) {
    this.scope = scope;
    this.texts = scope.texts();
    scope.onSnapshotOrFocus(this::refresh);
    scope.keyspace().subscribe(_ -> refresh());
  }

  public ObservableValue<@Nullable Picture> picture() {
    return picture;
  }

  /** Told the links that have carried something since the last picture. */
  public void onMoving(Consumer<List<NetworkSnapshot.Flow>> listener) {
    onMoving = listener;
  }

  /** Why what was typed is no key; empty if it is one. */
  public ObservableValue<String> keyProblem() {
    return keyProblem;
  }

  /** Moves the focus to a key of the followed table. */
  public void typeKey(String typed) {
    Focus focus = scope.focused();
    try {
      if (focus != null && !typed.isBlank()) {
        scope.focus().pick(focus.table(), KeyText.parse(focus.table(), typed));
      }
      keyProblem.set("");
    } catch (CqlException notAKey) {
      keyProblem.set(texts.say(notAKey.message()));
    }
  }

  /** The picture as a screen reader says it. */
  public String spoken(Picture shown) {
    return Stream.of(
            Stream.of(shown.subtitle() + "."),
            Stream.ofNullable(shown.key()).map(_ -> shown.caption().headline() + "."),
            shown.nodes().stream()
                .map(node ->
                    texts.get(
                        "ring.spoken.node",
                        node.id(),
                        node.state().text(),
                        100 * node.ownership())),
            shown.arrows().stream()
                .map(arrow ->
                    texts.get(
                        arrow.arrived() ? "ring.spoken.reached" : "ring.spoken.hinted",
                        arrow.from(),
                        arrow.to())),
            shown.cuts().stream()
                .limit(MOST_CUTS_SPOKEN)
                .map(cut -> texts.get("ring.spoken.cut", cut.a(), cut.b())))
        .flatMap(sentences -> sentences)
        .collect(joining(" "));
  }

  /** What the range of one ring token is. */
  public Meaning describe(int index) {
    Placement placement = requireNonNull(measured);
    Ring ring = placement.ring();
    long token = ring.token(index);
    return new Meaning(
        texts.get("ring.range", ring.owner(index).id(), names(placement.replicas(token))),
        "(" + ring.token(Math.floorMod(index - 1, ring.size())) + ", " + token + "]");
  }

  private void refresh() {
    ClusterSnapshot cluster = scope.snapshot();
    if (cluster == null) {
      picture.set(null);
      flowsSeen = null;
      return;
    }
    Focus focus = scope.focused();
    String name = focus != null ? focus.table().keyspace() : scope.console().keyspace().getValue();
    Optional<Keyspace> keyspace = Optional.ofNullable(name).map(cluster.schema()::keyspace);
    Placement placement =
        cluster
            .topology()
            .placement(keyspace.map(Keyspace::replication).orElse(new Replication.Simple(1)));
    if (placement != measured) {
      measured = placement;
      ownership.clear();
    }
    PartitionKey key = focus == null || keyspace.isEmpty() ? null : focus.key();
    Located located = focus == null || key == null ? null : locate(focus.table(), key, placement);
    boolean severalDatacenters =
        cluster.topology().members().stream().map(Member::datacenter).distinct().count() > 1;
    picture.set(
        new Picture(
            placement.ring(),
            cluster.nodes().stream()
                .map(node -> row(cluster, node, placement, severalDatacenters))
                .toList(),
            located,
            focus == null || focus.outcome() == null ? List.of() : arrows(focus.outcome(), cluster),
            cluster.network().cuts(),
            Texts.dotted(
                keyspace.map(Keyspace::name).orElse(""),
                texts.get("ring.tokens", placement.ring().size())),
            located == null || key == null
                ? new Meaning(texts.get("ring.explained"), texts.get("ring.legend"))
                : caption(located, key)));
    announceFlows(cluster.network().flows());
  }

  private Meaning caption(Located located, PartitionKey key) {
    byte[] bytes = key.bytes();
    String hex =
        Bytes.toHex(Arrays.copyOf(bytes, Math.min(bytes.length, MOST_HEX_BYTES)))
            + (bytes.length > MOST_HEX_BYTES ? "…" : "");
    return new Meaning(
        texts.get("ring.belongs", located.label(), names(located.replicas())),
        texts.get("ring.hashes", hex, String.valueOf(key.token())));
  }

  private static String names(List<NodeId> nodes) {
    return nodes.stream().map(NodeId::name).collect(joining(", "));
  }

  private void announceFlows(List<NetworkSnapshot.Flow> flows) {
    Set<NetworkSnapshot.Flow> before = flowsSeen;
    flowsSeen = new HashSet<>(flows);
    if (before != null) {
      onMoving.accept(flows.stream().filter(flow -> !before.contains(flow)).toList());
    }
  }

  private NodeRow row(
      ClusterSnapshot cluster,
      ClusterSnapshot.NodeState node,
      Placement placement,
      boolean severalDatacenters) {
    Member member = cluster.topology().member(node.id());
    boolean cut =
        cluster.network().cuts().stream()
            .anyMatch(link -> link.a().equals(node.id()) || link.b().equals(node.id()));
    List<Meaning> oddities =
        Stream.of(
                member.standing() == Member.Standing.NORMAL
                    ? Meaning.NONE
                    : new Meaning(
                        texts.of("standing", member.standing()),
                        texts.of("standing.explained", member.standing())),
                cut
                    ? new Meaning(texts.get("node.cut"), texts.get("node.cut.explained"))
                    : Meaning.NONE,
                node.faults().delay().isZero()
                    ? Meaning.NONE
                    : new Meaning(
                        texts.get("node.slow"),
                        texts.get(
                            "node.slow.explained", texts.elapsed(node.faults().delay().toNanos()))),
                node.faults().skew().isZero()
                    ? Meaning.NONE
                    : new Meaning(
                        texts.get("node.skewed"),
                        texts.get("node.skewed.explained", node.faults().skew().toMillis() / 1e3)))
            .filter(oddity -> oddity != Meaning.NONE)
            .toList();
    Remark state =
        !node.running()
            ? new Remark(texts.get(node.failure() == null ? "node.down" : "node.failed"), Tone.BAD)
            : oddities.isEmpty()
                ? new Remark(texts.get("node.up"), Tone.GOOD)
                : new Remark(oddities.getFirst().headline(), Tone.WARNING);
    String details =
        Stream.of(
                Stream.of(
                    Texts.dotted(
                        node.id().name(),
                        member.datacenter(),
                        member.rack(),
                        texts.get("ring.tokens", member.tokens().size()))),
                Stream.ofNullable(node.failure()).map(texts::say),
                oddities.stream().map(Meaning::detail))
            .flatMap(lines -> lines)
            .collect(joining("\n"));
    return new NodeRow(
        node.id(),
        severalDatacenters ? member.datacenter() + "/" + member.rack() : member.rack(),
        node.running(),
        state,
        details,
        ownership.computeIfAbsent(node.id(), placement::ownership),
        cluster.hintsFor(node.id()));
  }

  private static Located locate(Table table, PartitionKey key, Placement placement) {
    Ring ring = placement.ring();
    List<NodeId> replicas = placement.replicas(key.token());
    List<Integer> walk = new ArrayList<>();
    for (int index = ring.indexOf(key.token());
        walk.size() < replicas.size();
        index = (index + 1) % ring.size()) {
      if (ring.owner(index).id().equals(replicas.get(walk.size()))) {
        walk.add(index);
      }
    }
    return new Located(Parts.shortened(key.literal(table), 28), key.token(), replicas, walk);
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
