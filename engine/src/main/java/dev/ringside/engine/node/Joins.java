package dev.ringside.engine.node;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.EventKind;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Topology;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Brings new nodes into the ring. A join that fails is not tried again unasked: its node is taken
 * away or loses its seeds, and one without seeds stays outside.
 */
public final class Joins {
  private final Surroundings surroundings;
  private final Machines machines;
  private final RingChanges ring;
  private final FastForward fastForward;
  private final Map<NodeId, Promise<Done>> latest = new HashMap<>();

  Joins(Surroundings surroundings, Machines machines, RingChanges ring, FastForward fastForward) {
    this.fastForward = fastForward;
    this.surroundings = surroundings;
    this.machines = machines;
    this.ring = ring;
  }

  /** Adds a node outside the ring and starts it. It joins if its seeds lead it there. */
  public Promise<Done> add(Member member) {
    fastForward.refuseWhilePaused("ADD NODE");
    if (!ring.removal().isDone()) {
      // The node that is going may have this name, and its folder is still being deleted.
      return ring.removal().then(_ -> add(member));
    }
    if (topology().contains(member.id())) {
      throw CqlException.invalid(NodeMessage.NODE_EXISTS.of(member.id()));
    }
    if (topology().members().size() >= Topology.MAX_NODES) {
      throw CqlException.invalid(NodeMessage.TOO_MANY_NODES.of(Topology.MAX_NODES));
    }
    // An earlier node of this name may have been removed just before the process ended.
    machines.folderOf(member.id()).delete(surroundings.env().disk());
    machines.changeTopology(topology().with(member));
    latest.remove(member.id());
    Machine machine = machines.get(member.id());
    return machine
        .start()
        .then(_ -> awaitJoin(member.id()))
        // Gossip may have set off a join that failed while the node was still opening its ports.
        .then(_ -> latest.getOrDefault(member.id(), Promise.done()))
        .recover(cause -> takeBack(machine, cause));
  }

  /** A node that went down after it had started stays, as it may hold writes to pass on. */
  private Promise<Done> takeBack(Machine machine, RuntimeException cause) {
    NodeId id = machine.id();
    if (!keepOutside(id)) {
      return Promise.failed(cause);
    }
    return ring.inTurn(
            () -> {
              Node node = machine.node();
              if (!isKeptOutside(id) || (node == null && machine.failure() == null)) {
                return Promise.failed(cause);
              }
              return node == null ? ring.remove(id) : ring.removeOutsider(node);
            })
        .recover(_ -> Promise.failed(withOutcome(cause, id)))
        .then(_ -> Promise.failed(withOutcome(cause, id)));
  }

  /** Says whether the node is there, and not in the ring. */
  private boolean keepOutside(NodeId id) {
    if (!topology().contains(id) || topology().member(id).standing().ownsNow()) {
      return false;
    }
    if (!isKeptOutside(id)) {
      machines.changeTopology(topology().with(topology().member(id).withSeeds(List.of())));
    }
    return true;
  }

  private boolean isKeptOutside(NodeId id) {
    Member member = topology().member(id);
    return !member.standing().ownsNow() && member.seeds().isEmpty();
  }

  private CqlException withOutcome(RuntimeException cause, NodeId id) {
    CqlException error = Responder.asAnswer(cause);
    Message outcome =
        topology().contains(id)
            ? NodeMessage.STAYS_OUTSIDE.of(id, topology().ring().members().getFirst().id())
            : NodeMessage.NOT_ADDED.of(id);
    return new CqlException(
        error.code(), Message.sentences(List.of(error.message(), outcome)), error.detail());
  }

  /** Waits for gossip to reach the node, and then for the join that this may set off. */
  public Promise<Done> untilJoined(NodeId id) {
    return awaitJoin(id)
        .recover(cause -> Promise.failed(keepOutside(id) ? withOutcome(cause, id) : cause));
  }

  private Promise<Done> awaitJoin(NodeId id) {
    return fastForward
        .untilSeenUp(id::equals)
        .then(_ ->
            Promise.all(
                machines.runningNodes().stream()
                    .filter(node -> node.id().equals(id))
                    .map(this::joinIfFound)
                    .toList()))
        .asDone();
  }

  /** A node outside the ring bootstraps as soon as it sees a node of the ring. */
  public Promise<Done> joinIfFound(Node node) {
    Promise<Done> running = latest.get(node.id());
    if (running != null && !running.isDone()) {
      return running;
    }
    if (!topology().contains(node.id())
        || node.member().standing() != Member.Standing.OUTSIDE
        || isKeptOutside(node.id())
        || topology().ring().members().stream()
            .noneMatch(member -> node.gossiper().isAlive(member.id()))) {
      return Promise.done();
    }
    Promise<Done> joined =
        ring.inTurn(() ->
            fastForward
                .untilSeenUp(node.id()::equals)
                .then(_ -> join(node))
                .recover(cause -> {
                  keepOutside(node.id());
                  return Promise.failed(cause);
                }));
    latest.put(node.id(), joined);
    node.context().reportFailure(joined);
    return joined;
  }

  private Promise<Done> join(Node node) {
    return node.discardUserData()
        .map(_ -> requireWanted(node))
        .then(_ ->
            topology()
                .replacedBy(node.member())
                .map(dead -> replace(node, dead.id()))
                .orElseGet(() -> bootstrap(node)))
        .map(done -> {
          node.context().report(EventKind.JOINED);
          surroundings.listener().ringChanged(node.id(), true);
          return done;
        });
  }

  private Promise<Done> bootstrap(Node node) {
    return stream(node, null)
        .map(done -> {
          machines.changeTopology(asNormal(node, topology()));
          return done;
        });
  }

  /**
   * The one leaves as the other joins, with the same tokens, so no other node gains or loses data.
   */
  private Promise<Done> replace(Node node, NodeId dead) {
    ring.checkReplaceable(dead);
    return ring.during(dead, Member.Standing.LEAVING, () -> stream(node, dead))
        .then(_ -> ring.remove(dead, rest -> asNormal(node, rest)));
  }

  private Promise<Done> stream(Node node, @Nullable NodeId dead) {
    return ring.during(
        node.id(),
        Member.Standing.JOINING,
        () ->
            node.learnOfTruncations(machines.runningNodes())
                .then(_ -> node.fetchPendingRanges(dead))
                .map(_ -> requireWanted(node))
                .map(done -> dead == null ? done : ring.checkReplaceable(dead)));
  }

  private static Topology asNormal(Node node, Topology topology) {
    return topology.with(node.member().with(Member.Standing.NORMAL));
  }

  private Done requireWanted(Node node) {
    RingChanges.requireRunning(node);
    if (isKeptOutside(node.id())) {
      throw CqlException.invalid(NodeMessage.JOIN_CALLED_OFF.of(node.id()));
    }
    return Done.DONE;
  }

  private Topology topology() {
    return surroundings.catalog().topology();
  }
}
