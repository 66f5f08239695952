package dev.ringside.engine.lab.inspect;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.Merge;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.Purge;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.observe.StoredEntry;
import dev.ringside.engine.storage.Compaction;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.storage.compaction.PurgeBlockers;
import dev.ringside.engine.storage.sstable.SSTable;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says of each stored version on one node what a compaction of all its SSTables would do with it
 * now. It asks the merge and the purge rules that compaction itself runs.
 */
final class CompactionPreview {
  private final NodeId node;
  private final TableStore store;
  private final @Nullable String only;
  private final Purge overdue;
  private final PurgeBlockers ofUnrepaired;
  private final PurgeBlockers ofRepaired;
  private final Set<String> repaired;

  /** With {@code only}, the compaction is of that SSTable alone. */
  CompactionPreview(NodeId node, TableStore store, long now, @Nullable String only) {
    this.only = only;
    this.node = node;
    this.store = store;
    overdue = Purge.overdue(store.table(), now);
    ofUnrepaired = blockersOfSet(false);
    ofRepaired = blockersOfSet(true);
    repaired =
        store.sstables().stream()
            .filter(SSTable::isRepaired)
            .map(SSTable::name)
            .collect(Collectors.toSet());
  }

  private PurgeBlockers blockersOfSet(boolean isRepaired) {
    return Compaction.blockers(
        store,
        store.sstables().stream()
            .filter(sstable -> takesPart(sstable.name()) && sstable.isRepaired() == isRepaired)
            .toList(),
        PurgeBlockers.Blocker::of,
        true);
  }

  /** The first rows of one source. */
  List<StoredEntry> ofSource(String name, int limit) {
    List<StoredEntry> entries = new ArrayList<>();
    List<Source<PartitionStream>> scans =
        store.sources().stream()
            .filter(source -> source.name().equals(name))
            .map(source -> source.scanAll(store.table()))
            .toList();
    if (scans.isEmpty() && !name.equals("memtable")) {
      throw CqlException.invalid(InspectMessage.SOURCE_GONE_FROM_NODE.of(node, name, store.name()));
    }
    Source<List<PartitionStream>> partitions = Merge.byKey(scans);
    int left = limit;
    for (List<PartitionStream> next = partitions.next();
        next != null && left > 0;
        next = partitions.next()) {
      PartitionKey key = next.getFirst().key();
      Atom first = next.size() == 1 ? next.getFirst().atoms().next() : null;
      Clustering start =
          first == null
              ? Clustering.BOTTOM
              : first.clustering().side() == Clustering.AT
                  ? first.clustering().before()
                  : first.clustering();
      StoredVersions held = StoredVersions.of(store, key, new Slice(start, Clustering.TOP), left);
      PartitionVersions aligned = PartitionVersions.of(store.table(), held.streams(), left);
      entries(key, held, aligned).stream()
          .filter(entry -> entry.source().equals(name))
          .forEach(entries::add);
      left -= Math.max(1, aligned.rows().size() - 2);
    }
    return entries;
  }

  List<StoredEntry> entries(PartitionKey key, StoredVersions held, PartitionVersions aligned) {
    String partition = key.literal(store.table());
    List<Integer> all =
        IntStream.range(0, held.versions().size())
            .filter(version -> takesPart(held.sources().get(version)))
            .boxed()
            .toList();
    List<StoredEntry> entries = new ArrayList<>();
    for (RowVersions rowVersions : aligned.rows()) {
      Row merged = rowVersions.merged(all);
      Map<Boolean, Row> bySet = new HashMap<>();
      Function<Boolean, Row> ofSet =
          set ->
              rowVersions.merged(
                  all.stream()
                      .filter(version -> repaired.contains(held.sources().get(version)) == set)
                      .toList());
      for (Cell place : rowVersions.places()) {
        for (int version : all) {
          Cell cell = rowVersions.at(place, rowVersions.rows().get(version));
          if (cell != null) {
            boolean survives = rowVersions.survives(cell, merged);
            boolean isRepaired = repaired.contains(held.sources().get(version));
            PurgeBlockers blockers = isRepaired ? ofRepaired : ofUnrepaired;
            StoredEntry.Fate fate =
                survives
                    ? fateOf(key, cell, blockers)
                    : !repaired.isEmpty()
                            && rowVersions.survives(cell, bySet.computeIfAbsent(isRepaired, ofSet))
                        ? StoredEntry.Fate.APART
                        : StoredEntry.Fate.SHADOWED;
            String cause =
                fate == StoredEntry.Fate.BLOCKED
                    ? blockers.of(key, cell.timestamp())
                    : survives ? null : shadowedBy(rowVersions, cell, version, held);
            entries.add(
                new StoredEntry(
                    node,
                    held.sources().get(version),
                    key,
                    partition,
                    rowVersions.entry(cell, overdue.now()),
                    fate,
                    cause));
          }
        }
      }
    }
    return entries;
  }

  private boolean takesPart(String source) {
    return only == null || only.equals(source);
  }

  private StoredEntry.Fate fateOf(PartitionKey key, Cell cell, PurgeBlockers blockers) {
    return switch (blockers.restrict(overdue, key).judge(cell)) {
      case LIVE -> StoredEntry.Fate.KEPT;
      case IN_GRACE -> StoredEntry.Fate.IN_GRACE;
      case BLOCKED -> StoredEntry.Fate.BLOCKED;
      case PURGED -> StoredEntry.Fate.PURGED;
    };
  }

  /** The first source whose merge with the cell's own leaves the cell out. */
  private static @Nullable String shadowedBy(
      RowVersions rowVersions, Cell cell, int own, StoredVersions held) {
    return IntStream.concat(IntStream.of(own), IntStream.range(0, held.sources().size()))
        .filter(other -> !rowVersions.survives(cell, rowVersions.merged(List.of(own, other))))
        .mapToObj(held.sources()::get)
        .findFirst()
        .orElse(null);
  }
}
