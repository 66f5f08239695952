package dev.ringside.app.backend.driver;

import com.datastax.oss.driver.api.core.loadbalancing.LoadBalancingPolicy;
import com.datastax.oss.driver.api.core.loadbalancing.NodeDistance;
import com.datastax.oss.driver.api.core.metadata.Node;
import com.datastax.oss.driver.api.core.metadata.NodeState;
import com.datastax.oss.driver.api.core.session.Request;
import com.datastax.oss.driver.api.core.session.Session;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArraySet;
import org.jspecify.annotations.Nullable;

/**
 * Sends everything to the node that the user named, as cqlsh does, and to others of its datacenter
 * while it is down. Those are connected only after the start, which so waits for none that cannot
 * be reached.
 */
final class FirstNodePolicy implements LoadBalancingPolicy {
  private static final int LONGEST_PLAN = 4;

  private final Set<Node> nodes = new CopyOnWriteArraySet<>();
  private volatile @Nullable Node first;
  private volatile DistanceReporter distances = (_, _) -> {};

  @Override
  public void init(Map<UUID, Node> all, DistanceReporter reporter) {
    distances = reporter;
    Node reached =
        all.values().stream().max(Comparator.comparingInt(Node::getOpenConnections)).orElseThrow();
    first = reached;
    nodes.add(reached);
    nodes.addAll(all.values());
    reporter.setDistance(reached, NodeDistance.LOCAL);
  }

  void connectAll() {
    nodes.forEach(node -> distances.setDistance(node, NodeDistance.LOCAL));
  }

  @Override
  public Queue<Node> newQueryPlan(@Nullable Request request, @Nullable Session session) {
    Node home = first;
    Queue<Node> plan = new ConcurrentLinkedQueue<>();
    for (Node node : nodes) {
      if (plan.size() == LONGEST_PLAN) {
        break;
      } else if (node == home
          || (home != null
              && node.getState() != NodeState.DOWN
              && Objects.equals(node.getDatacenter(), home.getDatacenter()))) {
        plan.add(node);
      }
    }
    return plan;
  }

  @Override
  public void onAdd(Node node) {
    nodes.add(node);
    distances.setDistance(node, NodeDistance.LOCAL);
  }

  @Override
  public void onRemove(Node node) {
    nodes.remove(node);
  }

  @Override
  public void onUp(Node node) {}

  @Override
  public void onDown(Node node) {}

  @Override
  public void close() {}
}
