package dev.ringside.engine.topology;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.node.ClusterLayout;
import dev.ringside.engine.schema.Replication;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlacementTest {
  private static Member member(int number, String datacenter, String rack, Long... tokens) {
    return new Member(
        new NodeId(number),
        new UUID(0, number),
        datacenter,
        rack,
        List.of(tokens),
        List.of(),
        Member.Standing.NORMAL);
  }

  private static List<Integer> numbers(List<NodeId> nodes) {
    return nodes.stream().map(NodeId::number).toList();
  }

  @Test
  void tokensAreCassandras() {
    assertThat(Murmur3.token(Bytes.ofInt(1))).isEqualTo(-4069959284402364209L);
    assertThat(Murmur3.token(Bytes.ofInt(-1))).isEqualTo(7297452126230313552L);
    assertThat(Murmur3.token(Bytes.ofText("a"))).isEqualTo(-8839064797231613815L);
    assertThat(Murmur3.token(Bytes.ofText("é"))).isEqualTo(5461403030378599040L);
  }

  @Test
  void simpleStrategyTakesTheNextDistinctNodesAndWrapsRound() {
    Placement placement =
        new Topology(
                "c",
                List.of(
                    member(1, "a", "r", 10L, 20L),
                    member(2, "a", "r", 30L),
                    member(3, "a", "r", 40L)))
            .placement(new Replication.Simple(2));
    assertThat(numbers(placement.replicas(10))).containsExactly(1, 2);
    assertThat(numbers(placement.replicas(21))).containsExactly(2, 3);
    assertThat(numbers(placement.replicas(40))).containsExactly(3, 1);
    assertThat(numbers(placement.replicas(41))).containsExactly(1, 2);
  }

  @Test
  void networkTopologyPrefersNewRacksAndRepeatsOnlyAsItMust() {
    Topology topology =
        new Topology(
            "c",
            List.of(
                member(1, "a", "r1", 10L),
                member(2, "a", "r1", 20L),
                member(3, "b", "r1", 30L),
                member(4, "a", "r1", 40L),
                member(5, "a", "r2", 50L)));
    Function<Map<String, Integer>, List<Integer>> replicas =
        factors ->
            numbers(
                topology
                    .placement(new Replication.NetworkTopology(new TreeMap<>(factors)))
                    .replicas(0));
    assertThat(replicas.apply(Map.of("a", 2))).containsExactly(1, 5);
    assertThat(replicas.apply(Map.of("a", 3, "b", 2))).containsExactly(1, 2, 3, 5);
  }

  @Test
  void aJoiningNodeIsPendingForWhatItWillOwn() {
    Topology topology =
        new Topology(
            "c",
            List.of(
                member(1, "a", "r", 10L),
                member(2, "a", "r", 30L),
                member(3, "a", "r", 20L).with(Member.Standing.JOINING)));
    Placement placement = topology.placement(new Replication.Simple(1));
    assertThat(numbers(placement.replicas(15))).containsExactly(2);
    assertThat(numbers(placement.pending(15))).containsExactly(3);
    assertThat(numbers(placement.departing(15))).containsExactly(2);
    assertThat(placement.pending(25)).isEmpty();
  }

  @Test
  void ownershipAddsUpToTheReplicationFactor() {
    Topology topology =
        new Topology(
            "c",
            IntStream.rangeClosed(1, 5)
                .mapToObj(n ->
                    member(
                        n,
                        "a",
                        "r",
                        ClusterLayout.tokensOf(new NodeId(n), n == 5 ? 256 : 16, 0)
                            .toArray(Long[]::new)))
                .toList());
    Placement placement = topology.placement(new Replication.Simple(2));
    assertThat(
            topology.members().stream()
                .mapToDouble(member -> placement.ownership(member.id()))
                .sum())
        .isBetween(1.999999, 2.000001);
    assertThat(placement.ownership(new NodeId(5)))
        .isGreaterThan(3 * placement.ownership(new NodeId(1)));
  }
}
