package dev.ringside.engine.messaging;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.env.EventLoop;
import dev.ringside.engine.observe.NetworkSnapshot;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.topology.NodeId;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Carries messages between nodes, each in its own turn of the loop. A node's messages to itself are
 * never cut or delayed.
 */
public final class Network {

  private static final List<NetworkSnapshot.Traffic> KINDS =
      List.of(NetworkSnapshot.Traffic.values());
  private static final int MOST_LISTED = 100;

  /** By sender, then by receiver and kind. */
  private final long[] @Nullable [] sent = new long[NodeId.MAX_NUMBER + 1][];

  private final EventLoop loop;
  private final @Nullable Endpoint[] endpoints = new Endpoint[NodeId.MAX_NUMBER + 1];
  private final long[] delayNanos = new long[NodeId.MAX_NUMBER + 1];
  private final BitSet cuts = new BitSet();
  private final ArrayDeque<Flight<?>> held = new ArrayDeque<>();
  private final LongSupplier latencyNanos;
  private boolean holding;
  private int inFlight;

  public Network(EventLoop loop, LongSupplier latencyNanos) {
    this.loop = loop;
    this.latencyNanos = latencyNanos;
  }

  public void cut(NodeId a, NodeId b) {
    cuts.set(link(a, b));
  }

  public boolean isCut(NodeId a, NodeId b) {
    return cuts.get(link(a, b));
  }

  /** Each request to or from the node takes so much longer. */
  public void delay(NodeId node, Duration delay) {
    delayNanos[node.number()] = delay.toNanos();
  }

  public Duration delayOf(NodeId node) {
    return Duration.ofNanos(delayNanos[node.number()]);
  }

  public void heal() {
    cuts.clear();
    Arrays.fill(delayNanos, 0);
  }

  /** Messages on their way, gossip apart. */
  public int inFlight() {
    return inFlight;
  }

  /**
   * While it is held, messages other than gossip wait to be stepped through, and timer time stands
   * still.
   */
  public void hold(boolean hold) {
    holding = hold;
    loop.stopTime(hold);
    while (!hold && !held.isEmpty()) {
      loop.execute(held.remove()::land);
    }
  }

  public boolean isHeld() {
    return holding;
  }

  public NetworkSnapshot snapshot() {
    List<NetworkSnapshot.Flow> flows = new ArrayList<>();
    for (int from = 1; from < sent.length; from++) {
      long[] counts = sent[from];
      for (int slot = 0; counts != null && slot < counts.length; slot++) {
        if (counts[slot] > 0) {
          flows.add(
              new NetworkSnapshot.Flow(
                  new NodeId(from),
                  new NodeId(slot / KINDS.size()),
                  KINDS.get(slot % KINDS.size()),
                  counts[slot]));
        }
      }
    }
    return new NetworkSnapshot(
        cuts.stream()
            .mapToObj(
                link -> new NetworkSnapshot.Cut(new NodeId(link >> 8), new NodeId(link & 0xFF)))
            .toList(),
        flows,
        holding,
        held.stream().limit(MOST_LISTED).map(Flight::describe).toList());
  }

  private void count(NodeId from, NodeId to, Message<?> message) {
    long[] counts = sent[from.number()];
    if (counts == null) {
      counts = new long[sent.length * KINDS.size()];
      sent[from.number()] = counts;
    }
    counts[to.number() * KINDS.size() + KINDS.indexOf(message.traffic())]++;
  }

  /** All the messages that wait, from the one that has waited longest. */
  public List<NetworkSnapshot.Waiting> waiting() {
    return held.stream().map(Flight::describe).toList();
  }

  /** Delivers or loses a waiting message. Number 1 has waited longest. */
  public void step(int number, boolean deliver) {
    if (number > held.size()) {
      throw CqlException.invalid(
          !holding
              ? NetworkMessage.NOT_PAUSED.of()
              : held.isEmpty()
                  ? NetworkMessage.NONE_WAITING.of()
                  : NetworkMessage.FEWER_WAITING.of(number, held.size()));
    }
    Flight<?> next = held.stream().skip(number - 1).findFirst().orElseThrow();
    held.remove(next);
    if (deliver) {
      next.land();
    } else {
      next.lose();
    }
  }

  void attach(Endpoint endpoint) {
    endpoints[endpoint.id().number()] = endpoint;
  }

  <R> Promise<R> send(Endpoint from, NodeId to, Message<R> message, Recorder recorder) {
    Flight<R> flight = new Flight<>(from, to, message, recorder);
    if (from.handler() != null) {
      if (!flight.isGossip() && !flight.isLocal()) {
        count(from.id(), to, message);
      }
      flight.takeOff(delayNanos[from.id().number()] + delayNanos[to.number()]);
    }
    return flight.reply;
  }

  private static int link(NodeId a, NodeId b) {
    return Math.min(a.number(), b.number()) << 8 | Math.max(a.number(), b.number());
  }

  /** A request on its way out, and then its reply on its way back. */
  private final class Flight<R> implements Runnable {
    private final Endpoint caller;
    private final NodeId calleeId;
    private final @Nullable Endpoint callee;
    private final Message<R> message;
    private final Recorder recorder;
    private final Promise<R> reply = new Promise<>();
    private @Nullable Promise<R> answer;
    private long leg;

    Flight(Endpoint caller, NodeId calleeId, Message<R> message, Recorder recorder) {
      this.caller = caller;
      this.calleeId = calleeId;
      this.callee = endpoints[calleeId.number()];
      this.message = message;
      this.recorder = recorder;
    }

    void takeOff(long delay) {
      inFlight += isGossip() ? 0 : 1;
      trace(Trace.Kind.SENT);
      long nanos = isLocal() ? 0 : delay + latencyNanos.getAsLong();
      if (delay > 0 && !isLocal()) {
        recorder.hinder(caller.id(), calleeId);
      }
      if (nanos == 0) {
        loop.execute(this);
      } else {
        loop.schedule(nanos, this);
      }
    }

    @Override
    public void run() {
      if (holding && !isGossip() && !isLocal()) {
        held.add(this);
        recorder.held();
      } else {
        land();
      }
    }

    void land() {
      Endpoint receiver = answer == null ? callee : caller;
      Endpoint.Handler handler = receiver == null ? null : receiver.handler();
      if (handler == null || (!isLocal() && isCut(caller.id(), calleeId))) {
        lose();
        return;
      }
      inFlight -= isGossip() ? 0 : 1;
      trace(Trace.Kind.RECEIVED);
      if (answer != null) {
        answer.forwardTo(reply);
        return;
      }
      Promise<R> handling = handle(handler);
      handling.whenDone(() -> {
        if (requireNonNull(callee).handler() != null) {
          answer = handling;
          takeOff(0);
        }
      });
    }

    void lose() {
      inFlight -= isGossip() ? 0 : 1;
      recorder.hinder(caller.id(), calleeId);
      trace(Trace.Kind.DROPPED);
    }

    @SuppressWarnings("unchecked") // A handler answers each message with that message's reply type.
    private Promise<R> handle(Endpoint.Handler handler) {
      return Promise.attempt(() -> (Promise<R>) handler.handle(caller.id(), message, recorder));
    }

    NetworkSnapshot.Waiting describe() {
      return answer == null
          ? new NetworkSnapshot.Waiting(caller.id(), calleeId, message.verb() + "_REQ", leg)
          : new NetworkSnapshot.Waiting(
              calleeId,
              caller.id(),
              answer.failure() == null ? message.verb() + "_RSP" : "FAILURE_RSP",
              leg);
    }

    private void trace(Trace.Kind kind) {
      if (recorder.isTracing() && !isLocal()) {
        NetworkSnapshot.Waiting way = describe();
        if (kind == Trace.Kind.SENT) {
          leg = recorder.sent(way);
        } else {
          recorder.ended(way, kind);
        }
      }
    }

    private boolean isLocal() {
      return caller == callee;
    }

    private boolean isGossip() {
      return message instanceof Message.Gossip;
    }
  }
}
