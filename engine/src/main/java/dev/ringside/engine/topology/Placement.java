package dev.ringside.engine.topology;

import dev.ringside.engine.schema.Replication;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The replicas of every token, for one ring and one replication setting. Each walk is made once.
 */
public final class Placement {
  private final Ring ring;
  private final Replication replication;
  private final AtomicReferenceArray<@Nullable List<NodeId>> walks;
  private final @Nullable Placement next;

  Placement(Ring ring, Replication replication, @Nullable Placement next) {
    this.ring = ring;
    this.replication = replication;
    this.walks = new AtomicReferenceArray<>(ring.size());
    this.next = next;
  }

  public Ring ring() {
    return ring;
  }

  /** The replicas in the order in which the walk found them. */
  public List<NodeId> replicas(long token) {
    int index = ring.indexOf(token);
    List<NodeId> replicas = walks.get(index);
    if (replicas == null) {
      replicas = ring.walk(index, replication);
      walks.set(index, replicas);
    }
    return replicas;
  }

  /** Nodes that become replicas when a join or a departure ends. They take writes already. */
  public List<NodeId> pending(long token) {
    if (next == null) {
      return List.of();
    }
    List<NodeId> current = replicas(token);
    return next.replicas(token).stream().filter(node -> !current.contains(node)).toList();
  }

  /** Replicas that stop being so when a join or a departure ends. */
  public List<NodeId> departing(long token) {
    if (next == null) {
      return List.of();
    }
    List<NodeId> later = next.replicas(token);
    return replicas(token).stream().filter(node -> !later.contains(node)).toList();
  }

  /**
   * The last token, from {@code first} up to {@code last}, that these nodes are all replicas of.
   */
  public long endOfStretch(long first, long last, List<NodeId> nodes) {
    long end = ring.endOfRange(first);
    while (end < last && replicas(end + 1).containsAll(nodes)) {
      end = ring.endOfRange(end + 1);
    }
    return Math.min(end, last);
  }

  /** The share of all tokens that the node is a replica of, from 0 to 1. */
  public double ownership(NodeId node) {
    return ring.ranges().stream()
        .filter(range -> replicas(range.last()).contains(node))
        .mapToDouble(TokenRange::share)
        .sum();
  }
}
