package dev.ringside.engine.storage;

import dev.ringside.engine.topology.NodeId;
import java.util.random.RandomGenerator;

/**
 * What a node signs its counter shards with. Its number is in the last byte, so that a view can say
 * whose shard is whose.
 */
public final class CounterIds {
  private CounterIds() {}

  public static long next(NodeId node, RandomGenerator random) {
    return random.nextLong() << 8 | node.number();
  }

  public static NodeId nodeOf(long id) {
    return new NodeId((int) (id & 0xFF));
  }
}
