package dev.ringside.engine.cluster.repair;

import static dev.ringside.engine.cluster.repair.Rows.after;
import static dev.ringside.engine.cluster.repair.Rows.key;
import static dev.ringside.engine.cluster.repair.Rows.partition;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.command.ReadCommand;
import dev.ringside.engine.command.ReadPosition;
import dev.ringside.engine.command.ReplicaData;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.observe.history.Histories;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.TokenRange;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class ReconciliationTest {
  private final ReadCommand scan =
      ReadCommand.range(Rows.table(), new TokenRange(0, 100), List.of(Slice.ALL), 0);
  private final Map<NodeId, List<Mutation>> repairs = new TreeMap<>();

  private static ReplicaData upTo(ReadPosition next, Partition... partitions) {
    return new ReplicaData(List.of(partitions), next);
  }

  private static ReplicaData whole(Partition... partitions) {
    return upTo(null, partitions);
  }

  /** The answers are those of node1, node2 and so on. */
  private static Reconciliation of(ReadCommand command, ReplicaData... answers) {
    Map<NodeId, ReplicaData> byNode = new TreeMap<>();
    for (ReplicaData answer : answers) {
      byNode.put(new NodeId(byNode.size() + 1), answer);
    }
    return Reconciliation.of(command, byNode);
  }

  private List<Partition> merge(Reconciliation all) {
    return all.versions().stream()
        .map(held -> all.merge(held, repairs, new Histories(() -> 0)))
        .toList();
  }

  private List<Partition> sentTo(int node) {
    return repairs.getOrDefault(new NodeId(node), List.of()).stream()
        .map(Mutation::update)
        .toList();
  }

  @Test
  void replicasThatAgreeNeedNoRepair() {
    Reconciliation all = of(scan, whole(partition(1, 5, 1, 2)), whole(partition(1, 5, 1, 2)));
    assertThat(merge(all)).containsExactly(partition(1, 5, 1, 2));
    assertThat(all.next()).isNull();
    assertThat(repairs).isEmpty();
  }

  @Test
  void eachReplicaIsSentOnlyWhatItLacks() {
    assertThat(
            merge(
                of(
                    scan,
                    whole(partition(1, 5, 1, 2)),
                    whole(partition(1, 5, 2, 3), partition(2, 5, 1)),
                    whole())))
        .containsExactly(partition(1, 5, 1, 2, 3), partition(2, 5, 1));
    assertThat(sentTo(1)).containsExactly(partition(1, 5, 3), partition(2, 5, 1));
    assertThat(sentTo(2)).containsExactly(partition(1, 5, 1));
    assertThat(sentTo(3)).containsExactly(partition(1, 5, 1, 2, 3), partition(2, 5, 1));
  }

  @Test
  void aTombstoneIsPassedOnAndWhatItHidesIsNot() {
    Partition deleted = Partition.deleted(key(1), new Deletion(6, 0));
    assertThat(merge(of(scan, whole(partition(1, 5, 1)), whole(deleted)))).containsExactly(deleted);
    assertThat(sentTo(1)).containsExactly(deleted);
    assertThat(sentTo(2)).isEmpty();
  }

  @Test
  void whatLiesBeyondTheShortestAnswerIsNeitherGivenNorRepaired() {
    Reconciliation all =
        of(
            scan,
            upTo(after(2, 1), partition(1, 5, 1, 2, 3), partition(2, 5, 1)),
            upTo(after(1, 2), partition(1, 5, 1, 2)));
    assertThat(all.next()).isEqualTo(after(1, 2));
    assertThat(merge(all)).containsExactly(partition(1, 5, 1, 2));
    assertThat(repairs).isEmpty();
  }

  @Test
  void anAnswerThatEndsBetweenPartitionsLeavesTheNextOneWhole() {
    Reconciliation all =
        of(
            scan,
            whole(partition(1, 5, 1), partition(2, 5, 1)),
            upTo(ReadPosition.startOf(key(2)), partition(1, 5, 1)));
    assertThat(merge(all)).containsExactly(partition(1, 5, 1));
    assertThat(all.next()).isEqualTo(ReadPosition.startOf(key(2)));
  }

  @Test
  void readBackwardsTheShortestAnswerIsTheOneThatEndsHighest() {
    Reconciliation all =
        of(
            scan.withReversed(true),
            upTo(after(1, 2), partition(1, 5, 9, 2)),
            upTo(after(1, 7), partition(1, 5, 8, 7)));
    assertThat(all.next()).isEqualTo(after(1, 7));
    assertThat(merge(all)).containsExactly(partition(1, 5, 9, 8, 7));
    assertThat(sentTo(1)).containsExactly(partition(1, 5, 7, 8));
    assertThat(sentTo(2)).containsExactly(partition(1, 5, 9));
  }
}
