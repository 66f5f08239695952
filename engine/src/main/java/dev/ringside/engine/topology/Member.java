package dev.ringside.engine.topology;

import java.util.List;
import java.util.UUID;

/** A node as the catalog knows it. Its tokens are sorted. */
public record Member(
    NodeId id,
    UUID hostId,
    String datacenter,
    String rack,
    List<Long> tokens,
    List<NodeId> seeds,
    Standing standing) {
  /** How far the node is into the ring, or out of it. */
  public enum Standing {
    /** Gossip has not joined it to the ring, so it owns nothing. */
    OUTSIDE,
    JOINING,
    NORMAL,
    LEAVING;

    /** Whether it answers reads for its tokens now. */
    public boolean ownsNow() {
      return this == NORMAL || this == LEAVING;
    }

    /** Whether it will once every join and departure is over. */
    public boolean ownsNext() {
      return this == NORMAL || this == JOINING;
    }
  }

  public Member with(Standing next) {
    return new Member(id, hostId, datacenter, rack, tokens, seeds, next);
  }

  public Member withSeeds(List<NodeId> next) {
    return new Member(id, hostId, datacenter, rack, tokens, next, standing);
  }
}
