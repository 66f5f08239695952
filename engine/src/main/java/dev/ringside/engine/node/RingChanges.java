package dev.ringside.engine.node;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.base.SequentialJobs;
import dev.ringside.engine.observe.EventKind;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.TokenRange;
import dev.ringside.engine.topology.Topology;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Joins and departures, one at a time. The node is first marked in the catalog, so that writes
 * reach the replicas to come; then they stream; then the ring changes. A change that fails is
 * undone.
 */
public final class RingChanges {
  private final Surroundings surroundings;
  private final Machines machines;
  private final SequentialJobs changes = new SequentialJobs();
  private Promise<Done> removal = Promise.done();

  RingChanges(Surroundings surroundings, Machines machines) {
    this.surroundings = surroundings;
    this.machines = machines;
  }

  public boolean isBusy() {
    return !changes.isIdle();
  }

  /** After the process ended in the middle of one. */
  void undoUnfinished() {
    for (Member member : topology().members()) {
      if (member.standing() == Member.Standing.JOINING
          || member.standing() == Member.Standing.LEAVING) {
        surroundings
            .catalog()
            .set(
                topology()
                    .with(
                        member.with(
                            member.standing().ownsNow()
                                ? Member.Standing.NORMAL
                                : Member.Standing.OUTSIDE)));
      }
    }
  }

  /** Runs a change once those before it are over. */
  Promise<Done> inTurn(Supplier<Promise<Done>> change) {
    return changes.run(change);
  }

  /** Done once the node that left last is gone, with its folder. */
  Promise<Done> removal() {
    return removal;
  }

  /** The node hands over its data, its hints and its batches, and is then gone. */
  public Promise<Done> decommission(Node node, boolean force) {
    return changes.run(() -> {
      requireRunning(node);
      if (node.member().standing() == Member.Standing.OUTSIDE) {
        return removeOutsider(node);
      }
      checkEnoughRemain(node.member(), force);
      return during(
              node.id(),
              Member.Standing.LEAVING,
              () -> streamFrom(node.id(), null).then(_ -> handOverLateWrites(node)))
          .then(_ -> remove(node.id()));
    });
  }

  /** A join that failed may have left it the only holder of writes that it has to pass on. */
  Promise<Done> removeOutsider(Node node) {
    boolean owes = !node.batchLog().isEmpty() || !node.hints().pending().isEmpty();
    return (owes ? handOverLateWrites(node) : Promise.done()).then(_ -> remove(node.id()));
  }

  private Promise<Done> handOverLateWrites(Node node) {
    return node.track(() ->
        node.views()
            .finishDeletions()
            .then(_ -> node.batchLog().replay(0))
            .then(_ -> node.hints().handOverTo(heirOf(node))));
  }

  /**
   * The other replicas of a dead node's ranges fill its place. It is called off if the node that
   * was asked goes down, as the statement has then failed.
   */
  public Promise<Done> removeDead(NodeId dead, Node asked) {
    return changes.run(() -> {
      requireRunning(asked);
      if (machines.get(dead).node() != null) {
        throw CqlException.invalid(NodeMessage.REMOVING_RUNNING_NODE.of(dead));
      }
      if (topology().member(dead).standing() == Member.Standing.OUTSIDE) {
        return remove(dead);
      }
      checkEnoughRemain(topology().member(dead), true);
      return during(
              dead,
              Member.Standing.LEAVING,
              () -> streamFrom(dead, dead).map(_ -> requireRunning(asked)))
          .then(_ -> remove(dead));
    });
  }

  Promise<Done> during(NodeId id, Member.Standing standing, Supplier<Promise<Done>> work) {
    Member.Standing before = topology().member(id).standing();
    machines.changeTopology(topology().with(topology().member(id).with(standing)));
    return Promise.attempt(work)
        .recover(cause -> {
          machines.changeTopology(topology().with(topology().member(id).with(before)));
          return Promise.failed(cause);
        });
  }

  private Promise<Done> streamFrom(NodeId leaving, @Nullable NodeId dead) {
    Topology topology = topology();
    List<TokenRange> ranges = topology.rangesOfBothRings();
    List<NodeId> takers =
        surroundings.catalog().schema().keyspaces().stream()
            .map(keyspace -> topology.placement(keyspace.replication()))
            .flatMap(placement ->
                ranges.stream().flatMap(range -> placement.pending(range.last()).stream()))
            .distinct()
            .sorted()
            .toList();
    return Promise.each(
        takers,
        taker -> {
          Node node = machines.get(taker).node();
          if (node == null) {
            throw CqlException.invalid(NodeMessage.TAKER_DOWN.of(taker, leaving));
          }
          return node.fetchPendingRanges(dead);
        });
  }

  static Done requireRunning(Node node) {
    if (node.life().hasEnded()) {
      throw CqlException.invalid(NodeMessage.DOWN_BEFORE_RING_CHANGED.of(node.id()));
    }
    return Done.DONE;
  }

  private NodeId heirOf(Node node) {
    return topology().ring().members().stream()
        .map(Member::id)
        .filter(other -> !other.equals(node.id()) && node.gossiper().isAlive(other))
        .findFirst()
        .orElseThrow(() -> CqlException.invalid(NodeMessage.SEES_NOBODY.of(node.id())));
  }

  private void checkEnoughRemain(Member leaving, boolean force) {
    List<Member> rest =
        topology().ring().members().stream()
            .filter(member -> !member.id().equals(leaving.id()))
            .toList();
    if (rest.isEmpty()) {
      throw CqlException.invalid(NodeMessage.ONLY_NODE.of(leaving.id()));
    }
    for (Keyspace keyspace : surroundings.catalog().schema().keyspaces()) {
      boolean tooFew =
          switch (keyspace.replication()) {
            case Replication.Simple simple -> rest.size() < simple.factor();
            case Replication.NetworkTopology spread ->
                rest.stream()
                        .filter(member -> member.datacenter().equals(leaving.datacenter()))
                        .count()
                    < spread.factors().getOrDefault(leaving.datacenter(), 0);
            case Replication.Local _ -> false;
          };
      if (tooFew && !force) {
        throw CqlException.invalid(NodeMessage.TOO_FEW_LEFT.of(leaving.id(), keyspace.name()));
      }
    }
  }

  /** Throws unless it is a dead node of the ring, and another is left to stream from. */
  public Done checkReplaceable(NodeId dead) {
    if (machines.get(dead).node() != null) {
      throw CqlException.invalid(NodeMessage.REPLACING_RUNNING_NODE.of(dead));
    } else if (!topology().member(dead).standing().ownsNow()) {
      throw CqlException.invalid(NodeMessage.REPLACING_OUTSIDER.of(dead));
    }
    checkEnoughRemain(topology().member(dead), true);
    return Done.DONE;
  }

  Promise<Done> remove(NodeId id) {
    return remove(id, UnaryOperator.identity());
  }

  /** The other change is made in the same step. */
  Promise<Done> remove(NodeId id, UnaryOperator<Topology> besides) {
    Machine machine = machines.get(id);
    Promise<Done> removed =
        machine
            .stopAnd(() -> machines.changeTopology(besides.apply(topology().without(id))))
            .then(_ -> {
              surroundings.events().add(surroundings.clock().micros(), id, EventKind.LEFT);
              surroundings.listener().ringChanged(id, false);
              return machine.deleteFolder();
            });
    removal = removed.recover(_ -> Promise.done());
    return removed;
  }

  private Topology topology() {
    return surroundings.catalog().topology();
  }
}
