package dev.ringside.engine.cluster.repair;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.command.ReadCommand;
import dev.ringside.engine.command.ReadPosition;
import dev.ringside.engine.command.ReplicaData;
import dev.ringside.engine.data.ClusteringOrder;
import dev.ringside.engine.data.Interleave;
import dev.ringside.engine.data.Merge;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.data.compare.Difference;
import dev.ringside.engine.observe.history.Histories;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Replicas' answers to one read, merged as far as all of them reach. What lies beyond is read again
 * later, so a replica that filled its limit with rows that prove dead cannot make the read fall
 * short.
 *
 * @param next where the shortest answer ends
 */
public record Reconciliation(
    ReadCommand command,
    List<NodeId> replicas,
    List<List<Partition>> versions,
    @Nullable ReadPosition next) {
  /**
   * For each key there is one version for each replica, in their order, empty where it has nothing.
   */
  public static Reconciliation of(ReadCommand command, Map<NodeId, ReplicaData> answers) {
    ReadPosition next =
        Source.of(answers.values()).map(ReplicaData::next).toList().stream()
            .min(command::compare)
            .orElse(null);
    Interleave<Partition> byKey =
        new Interleave<>(
            answers.values().stream()
                .map(answer -> Source.<Partition>of(answer.partitions()))
                .toList(),
            Comparator.comparing(Partition::key));
    List<List<Partition>> versions = new ArrayList<>();
    while (byKey.advance()
        && (next == null || command.compare(ReadPosition.startOf(byKey.get(0).key()), next) < 0)) {
      List<Partition> held =
          new ArrayList<>(Collections.nCopies(answers.size(), Partition.empty(byKey.get(0).key())));
      for (int i = 0; i < byKey.size(); i++) {
        Partition partition = byKey.get(i);
        boolean cut = next != null && next.key().equals(partition.key());
        held.set(
            byKey.sourceOf(i),
            cut
                ? partition.within(
                    command.through(requireNonNull(requireNonNull(next).after())),
                    new ClusteringOrder(command.table()),
                    command.reversed())
                : partition);
      }
      versions.add(held);
    }
    return new Reconciliation(command, List.copyOf(answers.keySet()), versions, next);
  }

  public static boolean agree(List<Partition> held) {
    return held.stream().allMatch(held.getFirst()::equals);
  }

  /** Merges one key's versions, and notes for each replica what it lacks. */
  public Partition merge(
      List<Partition> held, Map<NodeId, List<Mutation>> repairs, Histories histories) {
    if (agree(held)) {
      return held.getFirst();
    }
    Table table = command.table();
    List<Partition> present = new ArrayList<>(held);
    present.removeIf(Partition::isEmpty);
    Partition merged =
        present.size() == 1
            ? present.getFirst()
            : Merge.streams(
                    table, held.stream().map(Partition::stream).toList(), command.reversed())
                .collect();
    for (int i = 0; i < held.size(); i++) {
      if (held.get(i) == merged) {
        continue;
      }
      Partition lacking = Difference.between(table, merged, held.get(i), command.reversed());
      if (!lacking.isEmpty()) {
        Mutation repair = new Mutation(table, lacking);
        repairs.computeIfAbsent(replicas.get(i), _ -> new ArrayList<>()).add(repair);
        if (histories.follows(repair)) {
          histories.offer(repair, replicas.get(i), holdersOf(repair, held, merged, i));
        }
      }
    }
    return merged;
  }

  /** The replicas from which alone the stale one would have got some of its repair. */
  private List<NodeId> holdersOf(
      Mutation repair, List<Partition> held, Partition merged, int stale) {
    List<NodeId> holders = new ArrayList<>();
    for (int i = 0; i < held.size(); i++) {
      Partition both =
          Merge.streams(
                  repair.table(),
                  List.of(held.get(stale).stream(), held.get(i).stream()),
                  command.reversed())
              .collect();
      if (i != stale
          && !Difference.between(repair.table(), merged, both, command.reversed())
              .equals(repair.update())) {
        holders.add(replicas.get(i));
      }
    }
    return holders.stream().sorted().toList();
  }
}
