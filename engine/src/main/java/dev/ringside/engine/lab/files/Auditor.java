package dev.ringside.engine.lab.files;

import dev.ringside.engine.api.MountedFiles;
import dev.ringside.engine.base.Search;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Merge;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.Purge;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.data.census.CassandraLayout;
import dev.ringside.engine.data.census.Census;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.Compaction;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.storage.sstable.SSTable;
import dev.ringside.engine.storage.sstable.Statistics;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** Looks through one node's borrowed files of one table. It runs on any thread. */
public final class Auditor {
  private static final int LISTED = 5;

  private final TableStore store;
  private final Table table;
  private final long now;
  private final LongConsumer onRows;
  private final Ranking largest = new Ranking();
  private final Ranking mostDeleted = new Ranking();
  private final Ranking spread = new Ranking();
  private final CassandraLayout layout;
  private long partitions;
  private long storedBytes;
  private long keptBytes;

  private static final class Ranking {
    final List<MountedFiles.Counted> first = new ArrayList<>();

    void offer(PartitionKey key, long amount) {
      int place = Search.first(first.size(), i -> first.get(i).amount() < amount);
      if (amount > 0 && place < LISTED) {
        first.add(place, new MountedFiles.Counted(key, amount));
        first.subList(Math.min(LISTED, first.size()), first.size()).clear();
      }
    }
  }

  /** The listener hears of each row that is read. */
  public Auditor(TableStore store, long now, LongConsumer onRows) {
    this.store = store;
    this.now = now;
    this.onRows = onRows;
    table = store.table();
    layout =
        new CassandraLayout(
            table, store.sstables().stream().mapToLong(SSTable::minTimestamp).min().orElse(0));
  }

  /** The files must have been counted. */
  public MountedFiles.Audit run(NodeId node) {
    Purge overdue = Purge.overdue(table, now);
    Merge.byKey(store.sstables().stream().map(file -> file.scanAll(table)).toList())
        .forEach(versions -> measure(versions, overdue));
    return new MountedFiles.Audit(
        node,
        table,
        store.sstables().reversed().stream().map(file -> describe(file, overdue)).toList(),
        partitions,
        largest.first,
        mostDeleted.first,
        spread.first,
        storedBytes == 0 ? 1 : Math.min(1, (double) keptBytes / storedBytes));
  }

  /**
   * A partition is measured as its files hold it, shadowed rows too, and again as it would be left.
   */
  private void measure(List<PartitionStream> versions, Purge overdue) {
    long before = storedBytes;
    long[] dead = {0};
    Census census = new Census(_ -> false, (_, deadFrom) -> dead[0] += deadFrom <= now ? 1 : 0);
    List<PartitionStream> counted = new ArrayList<>();
    for (PartitionStream version : versions) {
      storedBytes += layout.head(version.key(), version.deletion(), version.staticRow()).size();
      census.addHead(version.deletion(), version.staticRow());
      Source<Atom> atoms =
          version
              .atoms()
              .map(atom -> {
                storedBytes += layout.atom(atom).size();
                census.add(atom);
                onRows.accept(1);
                return atom;
              });
      counted.add(
          new PartitionStream(version.key(), version.deletion(), version.staticRow(), atoms));
    }
    PartitionStream kept = overdue.apply(Merge.streams(table, counted, false), () -> {});
    long rowBytes = 0;
    for (Atom atom; (atom = kept.atoms().next()) != null; ) {
      rowBytes += layout.atom(atom).size();
    }
    counted.forEach(version -> version.atoms().forEach(_ -> {}));
    if (rowBytes > 0 || !kept.deletion().isNone() || !kept.staticRow().isEmpty()) {
      keptBytes += rowBytes + layout.head(kept.key(), kept.deletion(), kept.staticRow()).size();
    }
    partitions++;
    largest.offer(kept.key(), storedBytes - before);
    mostDeleted.offer(kept.key(), dead[0]);
    spread.offer(kept.key(), versions.size());
  }

  private MountedFiles.File describe(SSTable file, Purge overdue) {
    Statistics facts = file.statistics();
    boolean expired = Compaction.isExpired(file, overdue.gcBefore());
    return new MountedFiles.File(
        nameOf(file),
        file.bytes(),
        facts.counts().cells() + facts.tombstones().total(),
        facts.tombstones().total() + facts.expired(now),
        facts.overdue(overdue),
        facts.times().maxTimestamp(),
        Compaction.keepers(store, file, overdue.gcBefore())
            .filter(keeper -> expired && keeper instanceof SSTable)
            .map(keeper -> nameOf((SSTable) keeper))
            .toList());
  }

  private static String nameOf(SSTable file) {
    return String.valueOf(file.path().getFileName()).replace("-Data.db", "");
  }
}
