package dev.ringside.engine.topology;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.schema.Replication;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cluster's nodes, in order of number, and the ring that they make. */
public final class Topology {
  public static final int MAX_NODES = 64;
  public static final int MAX_TOKENS = 1024;

  private final String clusterName;
  private final List<Member> members;
  private final @Nullable Member[] byNumber = new Member[NodeId.MAX_NUMBER + 1];
  private final Ring ring;
  private final Ring nextRing;
  private final Map<Replication, Placement> placements = new ConcurrentHashMap<>();

  public Topology(String clusterName, List<Member> members) {
    this.clusterName = clusterName;
    this.members = members.stream().sorted(Comparator.comparing(Member::id)).toList();
    members.forEach(member -> byNumber[member.id().number()] = member);
    List<Member> now = this.members.stream().filter(member -> member.standing().ownsNow()).toList();
    List<Member> next =
        this.members.stream().filter(member -> member.standing().ownsNext()).toList();
    ring = new Ring(now);
    nextRing = next.equals(now) ? ring : new Ring(next);
  }

  public String clusterName() {
    return clusterName;
  }

  public List<Member> members() {
    return members;
  }

  public boolean contains(NodeId id) {
    return byNumber[id.number()] != null;
  }

  public Member member(NodeId id) {
    Member member = byNumber[id.number()];
    if (member == null) {
      throw CqlException.invalid(
          TopologyMessage.NO_SUCH_NODE.of(
              id,
              members.stream().map(each -> each.id().name()).collect(Collectors.joining(", "))));
    }
    return member;
  }

  /** The node of the ring whose tokens a new one has been given, if any. */
  public Optional<Member> replacedBy(Member added) {
    return ring.members().stream()
        .filter(member -> !member.id().equals(added.id()) && member.tokens().equals(added.tokens()))
        .findFirst();
  }

  /** The datacenters that have a node in the ring, sorted. */
  public List<String> datacenters() {
    return ring.members().stream().map(Member::datacenter).distinct().sorted().toList();
  }

  /** Whether a node is joining or leaving. */
  public boolean isChanging() {
    return nextRing != ring;
  }

  public Ring ring() {
    return ring;
  }

  /**
   * The ring cut at the tokens of joining and leaving nodes alike, so that no range changes hands
   * in part.
   */
  public List<TokenRange> rangesOfBothRings() {
    return new Ring(
            members.stream()
                .filter(member -> member.standing() != Member.Standing.OUTSIDE)
                .toList())
        .ranges();
  }

  public Placement placement(Replication replication) {
    Placement known = placements.get(replication);
    if (known != null) {
      return known;
    }
    Placement made =
        new Placement(
            ring,
            replication,
            nextRing == ring ? null : new Placement(nextRing, replication, null));
    placements.put(replication, made);
    return made;
  }

  /** Adds the member, or replaces the one with its number. */
  public Topology with(Member member) {
    return new Topology(
        clusterName, Stream.concat(others(member.id()), Stream.of(member)).toList());
  }

  public Topology without(NodeId id) {
    return new Topology(clusterName, others(id).toList());
  }

  private Stream<Member> others(NodeId id) {
    return members.stream().filter(member -> !member.id().equals(id));
  }
}
