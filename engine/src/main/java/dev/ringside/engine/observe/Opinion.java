package dev.ringside.engine.observe;

import dev.ringside.engine.topology.NodeId;

/**
 * What one running node believes of another, or of itself.
 *
 * @param version of the last heartbeat that it has heard; 0 if none since it started
 * @param phi its suspicion; the subject is convicted above {@link #THRESHOLD}
 */
public record Opinion(
    NodeId observer, NodeId subject, boolean up, long generation, long version, double phi) {
  public static final double THRESHOLD = 8;
}
