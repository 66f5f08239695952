package dev.ringside.engine.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.node.Machine;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Topology;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Breaks a cluster at random, through lab statements, and mends it at the end. */
final class Faults {
  private static final int MAX_NODES = 6;

  private final SimulatedCluster cluster;
  private final Clients clients;
  private final RandomGenerator random;
  private final List<Promise<?>> underWay = new ArrayList<>();

  private final Set<UUID> refusedHosts = new HashSet<>();

  /**
   * A write at QUORUM outlives one loss. Most runs have none, as it weakens what can be checked.
   */
  private boolean mayLoseReplica;

  Faults(SimulatedCluster cluster, Clients clients) {
    this.cluster = cluster;
    this.clients = clients;
    this.random = clients.random();
    mayLoseReplica = random.nextInt(3) == 0;
  }

  void strike() {
    List<NodeId> nodes = nodes();
    NodeId node = nodes.get(random.nextInt(nodes.size()));
    NodeId other = nodes.get(random.nextInt(nodes.size()));
    switch (random.nextInt(26)) {
      case 0 -> run("STOP NODE " + node);
      case 1 -> run("CRASH NODE " + node);
      case 2 -> losePower(node);
      case 3 -> nodes.forEach(each -> losePower(each).whenDone(() -> start(each)));
      case 4, 5, 6, 7 -> nodes.forEach(this::start);
      case 8 ->
          run(
              "CUT NETWORK BETWEEN ("
                  + node
                  + ") AND ("
                  + nodes.stream()
                      .filter(each ->
                          !each.equals(node) && (each.equals(other) || random.nextBoolean()))
                      .map(NodeId::name)
                      .collect(Collectors.joining(", "))
                  + ")");
      case 9 -> run("DELAY NODE " + node + " BY " + random.nextInt(3000) + "ms");
      case 10, 11 -> run("HEAL NETWORK");
      case 12 -> {
        clients.harm().skewed = true;
        run("SKEW NODE " + node + " BY " + random.nextInt(-3000, 3000) + "ms");
      }
      case 13 -> run("NODETOOL ON " + node + " disablehandoff");
      case 14 -> run("NODETOOL flush").whenDone(() -> run("NODETOOL compact"));
      case 15 ->
          run(
              "NODETOOL ON "
                  + node
                  + " "
                  + List.of("flush", "repair", "repair -pr", "repair -full", "cleanup", "rebuild")
                      .get(random.nextInt(6)));
      case 16 -> run("ADVANCE TIME BY 2m");
      case 23 -> run("NODETOOL ON " + node + " repair");
      case 24 -> run("NODETOOL ON " + node + " snapshot");
      case 17, 18 -> addNode();
      case 19 -> run("NODETOOL pausehandoff");
      case 20 -> run("NODETOOL ON " + node + " resumehandoff");
      case 21, 22 -> loseReplica(node, other);
      default -> run("NODETOOL ON " + node + " decommission");
    }
  }

  private void addNode() {
    add(nodes().size() < MAX_NODES ? "ADD NODE WITH tokens = 4" : "HEAL NETWORK");
  }

  private void add(String statement) {
    List<NodeId> before = nodes();
    Promise<?> added = run(statement);
    List<UUID> hosts =
        members().stream()
            .filter(member -> !before.contains(member.id()))
            .map(Member::hostId)
            .toList();
    added.whenDone(_ -> {}, _ -> refusedHosts.addAll(hosts));
  }

  private void loseReplica(NodeId node, NodeId asked) {
    if (!mayLoseReplica) {
      return;
    }
    mayLoseReplica = false;
    clients.harm().lostReplica = true;
    Topology topology = cluster.catalog().topology();
    String loss =
        topology.ring().members().size() > 3 && !asked.equals(node) && random.nextInt(4) > 0
            ? "NODETOOL ON " + asked + " removenode " + topology.member(node).hostId()
            : "WIPE NODE " + node;
    boolean replaces = random.nextInt(3) == 0;
    run("CRASH NODE " + node)
        .whenDone(() -> {
          if (replaces) {
            add("ADD NODE WITH replace = '" + node + "'");
          } else {
            run(loss);
          }
        });
  }

  /** The disk loses what was not synced before the node may start again. */
  private Promise<?> losePower(NodeId node) {
    Machine machine = cluster.machines().get(node);
    if (machine.node() == null) {
      return Promise.done();
    }
    clients.note("power loss on " + node);
    Promise<Done> down = machine.crash(false);
    down.whenDone(
        () -> cluster.disk().losePower(SimulatedCluster.FOLDER.resolve(node.name()), random));
    underWay.add(down);
    return down;
  }

  private void start(NodeId node) {
    run("START NODE " + node);
  }

  /** A statement may be refused, since the cluster is broken, but not by a fault in the engine. */
  private Promise<?> run(String statement) {
    clients.note(statement);
    Promise<Response> done = cluster.submit(Request.of(statement));
    done.whenDone(
        _ -> clients.note("done: " + statement),
        error -> {
          clients.note("refused: " + statement + ": " + error.getMessage());
          if (error.getMessage().contains("Exception")
              || error.getMessage().contains("cannot start")) {
            throw new AssertionError(statement, error);
          }
        });
    underWay.add(done);
    return done;
  }

  void mend() {
    run("HEAL NETWORK");
    nodes().forEach(this::start);
    cluster.simulation().runUntil(() -> underWay.stream().allMatch(Promise::isDone));
    nodes().forEach(node -> run("START NODE " + node));
    cluster.simulation().runUntil(() -> underWay.stream().allMatch(Promise::isDone));
    cluster.run("NODETOOL resumehandoff", "SETTLE");
    NodeId seed = cluster.catalog().topology().ring().members().getFirst().id();
    for (Member member : members()) {
      if (member.standing().ownsNow()) {
        assertThat(refusedHosts)
            .as("%s joined, though it was refused", member.id())
            .doesNotContain(member.hostId());
      } else if (cluster.catalog().topology().replacedBy(member).isPresent()) {
        // It cannot join, as the node that it was to replace runs again. It only meets the others.
        cluster.failure("ALTER NODE " + member.id() + " WITH seeds = '" + seed + "'");
        cluster.run("NODETOOL ON " + member.id() + " decommission");
      } else {
        cluster.run("ALTER NODE " + member.id() + " WITH seeds = '" + seed + "'");
      }
    }
    cluster.run("SETTLE", "NODETOOL repair -pr", "SETTLE", "NODETOOL repair -pr", "SETTLE");
  }

  private List<Member> members() {
    return cluster.catalog().topology().members();
  }

  private List<NodeId> nodes() {
    return cluster.machines().all().stream().map(Machine::id).toList();
  }
}
