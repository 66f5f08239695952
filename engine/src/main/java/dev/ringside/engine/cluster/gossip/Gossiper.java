package dev.ringside.engine.cluster.gossip;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Promise;
import dev.ringside.engine.messaging.Endpoint;
import dev.ringside.engine.messaging.Heartbeat;
import dev.ringside.engine.messaging.Message;
import dev.ringside.engine.observe.EventKind;
import dev.ringside.engine.observe.NodeContext;
import dev.ringside.engine.observe.Opinion;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Topology;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One node's gossip: each second it raises its heartbeat, exchanges heartbeats with a peer or
 * three, and judges the silent.
 */
public final class Gossiper {
  private static final Duration ROUND = Duration.ofSeconds(1);

  /** A node that itself stalled for so long convicts nobody for as long again. */
  private static final long MAX_STALL_NANOS = 5_000_000_000L;

  private static final class Peer {
    final NodeId id;
    @Nullable Heartbeat heartbeat;
    @Nullable FailureDetector detector;
    boolean up;
    boolean wasUp;
    long downSince;

    Peer(NodeId id, long downSince) {
      this.id = id;
      this.downSince = downSince;
    }
  }

  private final NodeContext node;
  private final Endpoint endpoint;
  private final Supplier<Topology> topology;
  private final BiConsumer<NodeId, Boolean> onBelief;
  private final TreeMap<NodeId, Peer> peers = new TreeMap<>();
  private final BitSet alive = new BitSet();
  private Heartbeat own;
  private long lastRound;
  private long lastStall = -MAX_STALL_NANOS;

  public Gossiper(
      NodeContext node,
      Endpoint endpoint,
      Supplier<Topology> topology,
      long generation,
      BiConsumer<NodeId, Boolean> onBelief) {
    this.node = node;
    this.endpoint = endpoint;
    this.topology = topology;
    this.onBelief = onBelief;
    own = new Heartbeat(node.id(), generation, 1, false);
    alive.set(node.id().number());
  }

  public void start() {
    useTopology();
    lastRound = node.life().nanos();
    node.life().every(ROUND, this::round);
    greet();
  }

  /**
   * Opens an exchange with every seed and peer that it does not see as up, so that nobody waits for
   * chance.
   */
  public void greet() {
    Stream.concat(seeds().stream(), peers.keySet().stream())
        .distinct()
        .filter(peer -> !isAlive(peer))
        .toList()
        .forEach(this::exchange);
  }

  /** Says goodbye to all, and falls silent. */
  public void disable() {
    own = new Heartbeat(node.id(), own.generation(), own.version() + 1, true);
    peers.keySet().forEach(peer -> send(peer, new Message.GossipAck2(List.of(own))));
  }

  public void enable() {
    if (own.shutDown()) {
      own = new Heartbeat(node.id(), own.generation(), own.version() + 1, false);
      lastStall = node.life().nanos();
      peers.keySet().forEach(this::exchange);
    }
  }

  public boolean isEnabled() {
    return !own.shutDown();
  }

  public Heartbeat own() {
    return own;
  }

  public boolean isAlive(NodeId peer) {
    return alive.get(peer.number());
  }

  public boolean knows(NodeId peer) {
    return peer.equals(node.id()) || peers.containsKey(peer);
  }

  /** 0 if it has heard nothing of the peer since it started. */
  public long generationOf(NodeId id) {
    Peer peer = peers.get(id);
    return peer == null || peer.heartbeat == null ? 0 : peer.heartbeat.generation();
  }

  /** For how long it has seen the peer as down, by the wall clock. */
  public long downMicros(NodeId id) {
    Peer peer = peers.get(id);
    return peer == null || peer.up ? 0 : node.wallMicros() - peer.downSince;
  }

  /** The wall time from which it has seen each peer as down. */
  public Map<NodeId, Long> downSince() {
    Map<NodeId, Long> since = new TreeMap<>();
    peers.values().stream()
        .filter(peer -> !peer.up)
        .forEach(peer -> since.put(peer.id, peer.downSince));
    return since;
  }

  /** For a node that goes on from a checkpoint. */
  public void assumeDownSince(Map<NodeId, Long> since) {
    peers.values().stream()
        .filter(peer -> !peer.up)
        .forEach(peer -> {
          peer.downSince = since.getOrDefault(peer.id, peer.downSince);
          peer.wasUp = true;
        });
  }

  public List<Belief> beliefs() {
    return peers.values().stream()
        .map(peer -> new Belief(peer.id, peer.up, peer.heartbeat, phi(peer)))
        .toList();
  }

  public List<NodeId> seeds() {
    Topology current = topology.get();
    return current.contains(node.id())
        ? current.member(node.id()).seeds().stream()
            .filter(seed -> !seed.equals(node.id()) && current.contains(seed))
            .toList()
        : List.of();
  }

  /**
   * A node of the ring knows the others from the catalog. One outside it knows only whom gossip has
   * told it of.
   */
  public void useTopology() {
    Topology current = topology.get();
    peers.keySet().stream()
        .filter(id -> !current.contains(id))
        .toList()
        .forEach(gone -> {
          peers.remove(gone);
          alive.clear(gone.number());
        });
    if (current.member(node.id()).standing() != Member.Standing.OUTSIDE) {
      current.members().stream()
          .filter(member -> member.standing() != Member.Standing.OUTSIDE)
          .forEach(member -> peer(member.id()));
    }
  }

  public Promise<?> handle(Message.Gossip<?> message) {
    if (!isEnabled()) {
      return new Promise<>();
    }
    return switch (message) {
      case Message.GossipSyn syn -> Promise.of(compare(syn.digests()));
      case Message.GossipAck2 ack2 -> {
        ack2.heartbeats().forEach(this::learn);
        yield Promise.done();
      }
      case Message.Echo _ -> Promise.done();
    };
  }

  private void round() {
    long now = node.life().nanos();
    lastStall = now - lastRound > MAX_STALL_NANOS ? now : lastStall;
    lastRound = now;
    if (!isEnabled()) {
      return;
    }
    own = new Heartbeat(node.id(), own.generation(), own.version() + 1, false);
    List<NodeId> live = peers.keySet().stream().filter(this::isAlive).toList();
    List<NodeId> down = peers.keySet().stream().filter(peer -> !isAlive(peer)).toList();
    List<NodeId> seeds = seeds();
    NodeId first = exchangeWithOneOf(live, 1);
    exchangeWithOneOf(down, down.size() / (live.size() + 1.0));
    if (first == null || !seeds.contains(first) || live.size() < seeds.size()) {
      exchangeWithOneOf(seeds, live.isEmpty() ? 1 : (double) seeds.size() / peers.size());
    }
    if (now - lastStall >= MAX_STALL_NANOS) {
      peers.values().stream().filter(peer -> phi(peer) > Opinion.THRESHOLD).forEach(this::markDown);
    }
  }

  private @Nullable NodeId exchangeWithOneOf(List<NodeId> nodes, double probability) {
    RandomGenerator random = node.life().random();
    if (nodes.isEmpty() || random.nextDouble() >= probability) {
      return null;
    }
    NodeId chosen = nodes.get(random.nextInt(nodes.size()));
    exchange(chosen);
    return chosen;
  }

  private void exchange(NodeId peer) {
    send(peer, new Message.GossipSyn(heartbeats()))
        .whenDone(
            ack -> {
              if (isEnabled()) {
                ack.newer().forEach(this::learn);
                if (!ack.wanted().isEmpty()) {
                  send(
                      peer,
                      new Message.GossipAck2(
                          ack.wanted().stream()
                              .map(this::heartbeatOf)
                              .filter(Objects::nonNull)
                              .toList()));
                }
              }
            },
            _ -> {});
  }

  private Message.GossipAck compare(List<Heartbeat> digests) {
    Map<NodeId, Heartbeat> theirs =
        digests.stream().collect(Collectors.toMap(Heartbeat::node, digest -> digest));
    return new Message.GossipAck(
        heartbeats().stream().filter(mine -> mine.isNewerThan(theirs.get(mine.node()))).toList(),
        digests.stream()
            .filter(digest -> digest.isNewerThan(heartbeatOf(digest.node())))
            .map(Heartbeat::node)
            .toList());
  }

  private void learn(Heartbeat heartbeat) {
    Peer peer = peer(heartbeat.node());
    if (peer == null || !heartbeat.isNewerThan(peer.heartbeat)) {
      return;
    }
    long now = node.life().nanos();
    boolean restarted =
        peer.heartbeat == null || peer.heartbeat.generation() != heartbeat.generation();
    if (peer.detector == null || restarted) {
      peer.detector = new FailureDetector(now);
    } else {
      peer.detector.heard(now);
    }
    peer.heartbeat = heartbeat;
    if (heartbeat.shutDown()) {
      markDown(peer);
    } else if (!peer.up) {
      send(peer.id, new Message.Echo()).whenDone(_ -> markUp(peer), _ -> {});
    } else if (restarted) {
      onBelief.accept(peer.id, true);
    }
  }

  private void markUp(Peer peer) {
    if (!peer.up && peers.get(peer.id) == peer && !requireNonNull(peer.heartbeat).shutDown()) {
      peer.up = true;
      alive.set(peer.id.number());
      // Finding everyone at the start is no news.
      if (peer.wasUp) {
        node.report(EventKind.MARKED_UP, peer.id);
      }
      node.events().changed();
      onBelief.accept(peer.id, true);
    }
  }

  private void markDown(Peer peer) {
    if (peer.up) {
      peer.up = false;
      peer.downSince = node.wallMicros();
      peer.wasUp = true;
      alive.clear(peer.id.number());
      node.report(EventKind.MARKED_DOWN, peer.id);
      onBelief.accept(peer.id, false);
    }
  }

  /** Null for itself, and for a node that has left the cluster. */
  private @Nullable Peer peer(NodeId id) {
    return id.equals(node.id()) || !topology.get().contains(id)
        ? null
        : peers.computeIfAbsent(id, _ -> new Peer(id, node.wallMicros()));
  }

  private double phi(Peer peer) {
    return peer.detector == null ? 0 : peer.detector.phi(node.life().nanos());
  }

  private @Nullable Heartbeat heartbeatOf(NodeId id) {
    Peer peer = peers.get(id);
    return id.equals(node.id()) ? own : peer == null ? null : peer.heartbeat;
  }

  private List<Heartbeat> heartbeats() {
    return Stream.concat(
            Stream.of(own),
            peers.values().stream().map(peer -> peer.heartbeat).filter(Objects::nonNull))
        .toList();
  }

  private <R> Promise<R> send(NodeId peer, Message.Gossip<R> message) {
    return endpoint.request(peer, message, Recorder.unread());
  }
}
