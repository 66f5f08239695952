package dev.ringside.engine.lab.inspect;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.command.ReadCommand;
import dev.ringside.engine.command.ReadPosition;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.Purge;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.observe.Differences;
import dev.ringside.engine.observe.ReplicasSnapshot;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.storage.read.ReadPath;
import dev.ringside.engine.storage.sstable.ReadContext;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.TokenRange;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds partitions whose replicas differ, stopped ones too, one short stretch of the ring at a
 * time.
 */
final class DifferenceSearch {
  private static final int STRETCH_ATOMS = 1000;

  /** Of a partition wider than this, only the start is compared. */
  private static final int PARTITION_ATOMS = 1000;

  /**
   * One replica's partitions from the start of the stretch; {@code next} is where it stopped short.
   */
  record Listing(
      SortedMap<PartitionKey, Partition> partitions,
      @Nullable PartitionKey next,
      boolean borrowed) {
    /** Borrowed files may lack a partition because their node did not own it. */
    boolean answersFor(PartitionKey key) {
      return !borrowed || partitions.containsKey(key);
    }
  }

  private DifferenceSearch() {}

  /**
   * Expired cells are listed as the tombstones that compaction makes of them, but nothing is
   * purged.
   */
  static Listing list(TableStore store, PartitionKey from, long lastToken, long now) {
    ReadCommand command =
        ReadCommand.range(store.table(), TokenRange.ALL, List.of(Slice.ALL), now)
            .resumedAt(ReadPosition.startOf(from))
            .upTo(lastToken);
    Purge keepAll = Purge.overdue(store.table(), now).unless(_ -> true);
    Source<PartitionStream> scan =
        new ReadPath(store, ReadContext.PLAIN, false).partitions(command);
    TreeMap<PartitionKey, Partition> partitions = new TreeMap<>();
    int atoms = 0;
    for (PartitionStream found = scan.next(); found != null; found = scan.next()) {
      if (atoms >= STRETCH_ATOMS) {
        return new Listing(partitions, found.key(), store.borrows());
      }
      Partition start = keepAll.apply(found, () -> {}).first(PARTITION_ATOMS);
      partitions.put(start.key(), start);
      atoms += 1 + start.atoms().size();
    }
    return new Listing(partitions, null, store.borrows());
  }

  static Differences compare(
      Table table, List<NodeId> replicas, List<Listing> listings, long lastToken, long now) {
    PartitionKey end =
        Source.of(listings).map(Listing::next).toList().stream()
            .min(Comparator.naturalOrder())
            .orElse(lastToken == Long.MAX_VALUE ? null : PartitionKey.firstOf(lastToken + 1));
    List<PartitionKey> keys =
        listings.stream()
            .flatMap(listing -> listing.partitions().keySet().stream())
            .filter(key -> end == null || key.compareTo(end) < 0)
            .sorted()
            .distinct()
            .toList();
    return new Differences(
        Source.of(keys)
            .map(key ->
                judge(
                    table,
                    IntStream.range(0, replicas.size())
                        .filter(i -> listings.get(i).answersFor(key))
                        .mapToObj(replicas::get)
                        .toList(),
                    listings.stream()
                        .filter(listing -> listing.answersFor(key))
                        .map(
                            listing -> listing.partitions().getOrDefault(key, Partition.empty(key)))
                        .toList(),
                    now))
            .toList(),
        keys.size(),
        end);
  }

  private static Differences.@Nullable Found judge(
      Table table, List<NodeId> replicas, List<Partition> held, long now) {
    if (held.stream().allMatch(held.getFirst()::equals)) {
      return null;
    }
    ReplicaComparison comparison =
        new ReplicaComparison(
            held.stream()
                .map(partition -> new StoredVersions(List.of(""), List.of(partition)))
                .toList(),
            now);
    List<ReplicasSnapshot.Line> lines =
        comparison.aligned(table, PARTITION_ATOMS).rows().stream()
            .flatMap(rowVersions -> comparison.lines(rowVersions).stream())
            .toList();
    Set<NodeId> behind = new TreeSet<>();
    Set<NodeId> missedDeletion = new TreeSet<>();
    for (ReplicasSnapshot.Line line : lines) {
      for (int i = 0; i < replicas.size(); i++) {
        ReplicasSnapshot.Copy copy = line.copies().get(i);
        if (copy.verdict() != ReplicasSnapshot.Verdict.CURRENT) {
          behind.add(replicas.get(i));
        }
        if (copy.verdict() == ReplicasSnapshot.Verdict.STALE
            && requireNonNull(copy.entry()).purgeableAt() == null
            && (line.shadowed() || line.newest().purgeableAt() != null)) {
          missedDeletion.add(replicas.get(i));
        }
      }
    }
    Long returnsAt =
        missedDeletion.isEmpty()
            ? null
            : Source.of(lines)
                .map(line ->
                    line.copies().stream()
                            .allMatch(copy -> copy.verdict() == ReplicasSnapshot.Verdict.CURRENT)
                        ? null
                        : line.newest().purgeableAt())
                .toList()
                .stream()
                .min(Long::compare)
                .orElse(null);
    return behind.isEmpty()
        ? null
        : new Differences.Found(
            held.getFirst().key(), List.copyOf(behind), List.copyOf(missedDeletion), returnsAt);
  }
}
