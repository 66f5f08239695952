package dev.ringside.engine.observe;

import dev.ringside.engine.topology.NodeId;
import java.util.List;

/**
 * The network between the nodes.
 *
 * @param flows how many requests each link has carried since the cluster opened
 * @param waiting the messages that wait while it is paused, the next one first
 */
public record NetworkSnapshot(
    List<Cut> cuts, List<Flow> flows, boolean paused, List<Waiting> waiting) {
  public record Cut(NodeId a, NodeId b) {}

  public enum Traffic {
    REQUEST,
    HINT,
    REPAIR,
    STREAM
  }

  public record Flow(NodeId from, NodeId to, Traffic kind, long count) {}

  /**
   * A message that waits.
   *
   * @param verb as in a {@link Trace}
   * @param leg that of its steps in a trace, or 0 if its request is not traced
   */
  public record Waiting(NodeId from, NodeId to, String verb, long leg) {}
}
