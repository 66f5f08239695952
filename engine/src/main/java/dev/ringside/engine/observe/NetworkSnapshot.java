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

  /** The verb is as in a {@link Trace}. */
  public record Waiting(NodeId from, NodeId to, String verb) {}
}
