package dev.ringside.engine.cluster;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.catalog.Catalog;
import dev.ringside.engine.cluster.gossip.Gossiper;
import dev.ringside.engine.env.EventLoop;
import dev.ringside.engine.env.Incarnation;
import dev.ringside.engine.env.Settings;
import dev.ringside.engine.messaging.Endpoint;
import dev.ringside.engine.messaging.Message;
import dev.ringside.engine.observe.NodeContext;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.observe.StepMessage;
import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Topology;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * What a node's operations share: its surroundings, the catalog, its way to the others, and its
 * opinion of them.
 */
public record Peers(NodeContext node, Catalog catalog, Endpoint endpoint, Gossiper gossiper) {
  public NodeId self() {
    return node.id();
  }

  public Incarnation life() {
    return node.life();
  }

  public Settings settings() {
    return node.settings();
  }

  public <R> Promise<R> request(NodeId to, Message<R> message, Recorder recorder) {
    return endpoint.request(to, message, recorder);
  }

  /** For maintenance, where silence is simply a failure. */
  public <R> Promise<R> ask(NodeId to, Message<R> message, Duration limit) {
    return life()
        .within(
            limit,
            request(to, message, Recorder.unread()),
            () -> CqlException.invalid(ClusterMessage.NO_ANSWER.of(to, self(), limit.toSeconds())));
  }

  /**
   * For slow work: it gives up as soon as the other node is believed down, and asks again if that
   * has started anew. So the message must be safe to repeat.
   */
  public <R> Promise<R> askWhileAlive(NodeId to, Message<R> message, Duration limit) {
    Promise<R> answer = ask(to, message, limit);
    watch(to, gossiper.generationOf(to), message, answer);
    return answer;
  }

  private <R> void watch(NodeId other, long generation, Message<R> message, Promise<R> answer) {
    EventLoop.Timer check =
        life()
            .schedule(
                1_000_000_000L,
                () -> {
                  if (gossiper.isAlive(other)) {
                    long current = gossiper.generationOf(other);
                    if (current != generation) {
                      request(other, message, Recorder.unread()).forwardTo(answer);
                    }
                    watch(other, current, message, answer);
                  } else {
                    answer.fail(
                        CqlException.invalid(ClusterMessage.PEER_WENT_DOWN.of(other, self())));
                  }
                });
    answer.whenDone(check::cancel);
  }

  /** Those that it believes alive, in the same order. */
  public List<NodeId> alive(List<NodeId> nodes) {
    for (int i = 0; i < nodes.size(); i++) {
      if (!gossiper.isAlive(nodes.get(i))) {
        return nodes.stream().filter(gossiper::isAlive).toList();
      }
    }
    return nodes;
  }

  /** The snitch: itself first, then its rack, then its datacenter. */
  public List<NodeId> nearestFirst(List<NodeId> nodes) {
    if (nodes.size() < 2) {
      return nodes;
    }
    Topology topology = catalog.topology();
    Member here = topology.member(self());
    List<NodeId> ranked = new ArrayList<>(nodes);
    ranked.sort((a, b) -> distance(here, topology.member(a)) - distance(here, topology.member(b)));
    return ranked;
  }

  public boolean isInLocalDatacenter(NodeId other) {
    Topology topology = catalog.topology();
    return topology.contains(other)
        && topology.member(other).datacenter().equals(topology.member(self()).datacenter());
  }

  private static int distance(Member here, Member there) {
    return here == there
        ? 0
        : !here.datacenter().equals(there.datacenter())
            ? 3
            : here.rack().equals(there.rack()) ? 1 : 2;
  }

  public void trace(Recorder recorder, StepMessage step, Object... arguments) {
    if (recorder.isTracing()) {
      recorder.step(self(), Trace.Kind.COORDINATOR, step.of(arguments));
    }
  }
}
