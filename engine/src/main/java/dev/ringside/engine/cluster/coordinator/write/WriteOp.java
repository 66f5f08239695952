package dev.ringside.engine.cluster.coordinator.write;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.base.InFlight;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.Peers;
import dev.ringside.engine.cluster.ReplicaErrors;
import dev.ringside.engine.cluster.RequiredReplicas;
import dev.ringside.engine.cluster.hints.Hints;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.env.EventLoop;
import dev.ringside.engine.messaging.Message;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.observe.history.Note;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One write to one key's replicas. It goes to all that are alive, answers when enough have
 * acknowledged, and leaves a hint for each that is down, fails or stays silent.
 */
public final class WriteOp implements Hints.UndecidedWrite {
  private final Peers peers;
  private final Hints hints;
  private final List<Mutation> mutations;
  private final ErrorDetail.WriteType type;
  private final Recorder recorder;
  private final List<NodeId> replicas;
  private final List<NodeId> alive;
  private final RequiredReplicas demand;
  private final List<NodeId> acknowledged = new ArrayList<>(3);
  private final List<NodeId> silent;
  private final Promise<Done> result = new Promise<>();
  private List<ErrorDetail.ReplicaFailure> failures = List.of();
  private EventLoop.@Nullable Timer timer;
  private InFlight<Hints.UndecidedWrite>.@Nullable Place watched;
  private @Nullable Message<Done> message;

  /** At ANY a stored hint is success. */
  private int hintsAwaited;

  private boolean redone;

  /** The mutations share a keyspace and a key. Throws Unavailable before anything is sent. */
  public WriteOp(
      Peers peers,
      Hints hints,
      List<Mutation> mutations,
      Consistency level,
      ErrorDetail.WriteType type,
      Recorder recorder) {
    this.peers = peers;
    this.hints = hints;
    this.mutations = mutations;
    this.type = type;
    this.recorder = recorder;
    Mutation first = mutations.getFirst();
    Replication replication = peers.catalog().keyspaceOf(first.table()).replication();
    Placement placement = peers.catalog().topology().placement(replication);
    List<NodeId> natural = placement.replicas(first.key().token());
    List<NodeId> pending = placement.pending(first.key().token());
    recorder.subject(first.table(), first.key(), natural);
    replicas =
        pending.isEmpty() ? natural : Stream.concat(natural.stream(), pending.stream()).toList();
    alive = peers.alive(replicas);
    silent = new ArrayList<>(alive);
    demand = RequiredReplicas.of(level, peers, replication, pending);
    if (level != Consistency.ANY) {
      demand.assureAvailable(replicas, alive);
    }
  }

  public List<NodeId> alive() {
    return alive;
  }

  public RequiredReplicas demand() {
    return demand;
  }

  /** This node already holds the write safely. */
  WriteOp appliedHere() {
    if (silent.remove(peers.self())) {
      acknowledged.add(peers.self());
    }
    return this;
  }

  Promise<Done> start() {
    return start(new Message.Write(mutations, Message.WriteReason.MUTATION, 0));
  }

  public Promise<Done> start(Message<Done> toSend) {
    message = toSend;
    recorder.reached(alive);
    watched = hints.watch(this);
    startTimer();
    for (NodeId replica : silent) {
      Promise<Done> answer = peers.request(replica, toSend, recorder);
      answer.whenDone(() -> answered(replica, answer.failure()));
    }
    if (alive != replicas) {
      replicas.stream()
          .filter(replica -> !alive.contains(replica))
          .forEach(replica -> hint(replica, Note.Kind.MISSED_DOWN));
    }
    judge();
    return result;
  }

  @Override
  public void keepWaitingFor(Set<Mutation> underWay) {
    if (underWay.contains(mutations.getFirst())) {
      requireNonNull(timer).cancel();
      startTimer();
    }
  }

  private void startTimer() {
    timer = peers.life().schedule(peers.settings().timeouts().write().toNanos(), this::timeOut);
  }

  private void answered(NodeId replica, @Nullable RuntimeException failure) {
    if (!silent.remove(replica)) {
      return;
    }
    if (failure == null) {
      acknowledged.add(replica);
    } else {
      failures =
          Stream.concat(failures.stream(), Stream.of(ReplicaErrors.failure(replica, failure)))
              .toList();
      hint(replica, Note.Kind.MISSED_FAILED);
    }
    judge();
  }

  @Override
  public void timeOut() {
    List<NodeId> late = List.copyOf(silent);
    silent.clear();
    late.forEach(replica -> hint(replica, Note.Kind.MISSED_SILENT));
    judge();
  }

  private void hint(NodeId replica, Note.Kind missed) {
    Promise<Done> stored =
        hints.store(replica, missed, mutations, peers.node().wallMicros(), recorder);
    if (stored != null && demand.level() == Consistency.ANY) {
      hintsAwaited++;
      stored.whenDone(
          _ -> result.complete(Done.DONE),
          _ -> {
            hintsAwaited--;
            judgeResult();
          });
    }
  }

  private void judge() {
    if (silent.isEmpty()) {
      requireNonNull(timer).cancel();
      requireNonNull(watched).leave();
    }
    judgeResult();
  }

  private void judgeResult() {
    if (result.isDone() || redone) {
      return;
    }
    if (demand.isMetBy(acknowledged)) {
      succeed();
    } else if (hintsAwaited == 0
        && (silent.isEmpty()
            || (!failures.isEmpty()
                && !demand.isMetBy(
                    Stream.concat(acknowledged.stream(), silent.stream()).toList())))) {
      result.fail(shortfall());
    }
  }

  private CqlException shortfall() {
    return ReplicaErrors.ofWrite(
        demand.level(), demand.received(acknowledged), demand.required(), type, failures);
  }

  /**
   * If the ring changed meanwhile, a new replica may have streamed before this write landed: so it
   * is made again.
   */
  private void succeed() {
    if (demand.isCurrent(peers.catalog())) {
      result.complete(Done.DONE);
    } else {
      redone = true;
      Promise.attempt(() ->
              new WriteOp(peers, hints, mutations, demand.level(), type, recorder)
                  .start(requireNonNull(message)))
          .recover(cause ->
              Promise.failed(
                  cause instanceof CqlException error && error.code() == ErrorCode.UNAVAILABLE
                      ? shortfall()
                      : cause))
          .forwardTo(result);
    }
  }
}
