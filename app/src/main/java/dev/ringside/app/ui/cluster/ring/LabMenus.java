package dev.ringside.app.ui.cluster.ring;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.LabAction;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Topology;
import dev.ringside.engine.types.Identifiers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The lab statements that make sense now, for one node and for the whole cluster, in groups. */
record LabMenus(ClusterSnapshot cluster, Texts texts) {
  List<List<LabAction>> forNode(NodeId id) {
    ClusterSnapshot.NodeState node =
        cluster.nodes().stream().filter(state -> state.id().equals(id)).findFirst().orElseThrow();
    String on = "NODETOOL ON " + id + " ";
    List<LabAction> leaving =
        cluster.nodes().size() == 1
            ? List.of()
            : List.of(
                node.running()
                    ? destructive("node.decommission", on + "decommission", id)
                    : destructive("node.remove", "NODETOOL removenode " + id, id));
    if (!node.running()) {
      return List.of(
          List.of(
              action("node.start", "START NODE " + id),
              destructive("node.wipe", "WIPE NODE " + id, id)),
          leaving.isEmpty() || !cluster.topology().member(id).standing().ownsNow()
              ? leaving
              : List.of(
                  destructive("node.replace", "ADD NODE WITH replace = '" + id + "'", id),
                  leaving.getFirst()));
    }
    return List.of(
        List.of(
            action("node.stop", "STOP NODE " + id),
            action("node.crash", "CRASH NODE " + id),
            action("node.powerLoss", "CRASH NODE " + id + " WITH POWER LOSS")),
        faults(node),
        List.of(
            action("node.flush", on + "flush"),
            action("node.compact", on + "compact"),
            action("node.repair", on + "repair"),
            action("node.rebuild", on + "rebuild"),
            action("node.cleanup", on + "cleanup")),
        leaving);
  }

  private List<LabAction> faults(ClusterSnapshot.NodeState node) {
    NodeId id = node.id();
    List<LabAction> faults =
        new ArrayList<>(
            node.faults().delay().isZero()
                ? List.of(
                    action("node.delay", "DELAY NODE " + id + " BY 300ms"),
                    action("node.delayLong", "DELAY NODE " + id + " BY 3s"))
                : List.of(action("node.undelay", "DELAY NODE " + id + " BY 0ms")));
    faults.add(
        node.faults().skew().isZero()
            ? action("node.skew", "SKEW NODE " + id + " BY -1m")
            : action("node.unskew", "SKEW NODE " + id + " BY 0s"));
    cut(member -> member.id().equals(id))
        .ifPresent(statement -> faults.add(action("node.cutOff", statement)));
    return faults;
  }

  List<List<LabAction>> forCluster() {
    List<String> datacenters = cluster.topology().datacenters();
    List<LabAction> growth =
        cluster.nodes().size() >= Topology.MAX_NODES
            ? List.of()
            : datacenters.size() == 1
                ? List.of(action("lab.add", "ADD NODE"))
                : datacenters.stream()
                    .map(name ->
                        action("lab.add", "ADD NODE WITH dc = " + Identifiers.quoteString(name)))
                    .toList();
    List<LabAction> network = new ArrayList<>();
    Predicate<Member> oneSide =
        datacenters.size() > 1
            ? member -> member.datacenter().equals(datacenters.getFirst())
            : member -> cluster.topology().members().indexOf(member) < cluster.nodes().size() / 2;
    cut(oneSide).ifPresent(statement -> network.add(action("lab.split", statement)));
    network.add(action("lab.heal", "HEAL NETWORK"));
    boolean hinting = cluster.nodes().stream().allMatch(state -> state.hints().handoffEnabled());
    return List.of(
        growth,
        network,
        List.of(
            hinting
                ? action("lab.noHints", "NODETOOL disablehandoff")
                : action("lab.hints", "NODETOOL enablehandoff"),
            action("lab.repair", "NODETOOL repair -pr"),
            action("lab.settle", "SETTLE")));
  }

  /** Nothing, if all nodes are on one side. */
  private Optional<String> cut(Predicate<Member> oneSide) {
    Map<Boolean, String> sides =
        cluster.topology().members().stream()
            .collect(
                Collectors.partitioningBy(
                    oneSide, Collectors.mapping(member -> member.id().name(), joining(", "))));
    return sides.containsValue("")
        ? Optional.empty()
        : Optional.of(
            "CUT NETWORK BETWEEN (" + sides.get(true) + ") AND (" + sides.get(false) + ")");
  }

  private LabAction action(String key, String statement) {
    return new LabAction(texts.get(key), statement);
  }

  private LabAction destructive(String key, String statement, NodeId id) {
    return new LabAction(texts.get(key), statement, texts.get(key + ".warning", id));
  }
}
