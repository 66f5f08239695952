package dev.ringside.engine.lab.inspect;

import dev.ringside.engine.base.Promise;
import dev.ringside.engine.data.Purge;
import dev.ringside.engine.node.Machine;
import dev.ringside.engine.node.Machines;
import dev.ringside.engine.node.Responder;
import dev.ringside.engine.node.Surroundings;
import dev.ringside.engine.observe.StorageSnapshot;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.Compaction;
import dev.ringside.engine.storage.NodeStorage;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.storage.compaction.CompactionStrategy;
import dev.ringside.engine.storage.log.CommitLog;
import dev.ringside.engine.storage.memtable.Memtable;
import dev.ringside.engine.storage.sstable.SSTable;
import dev.ringside.engine.storage.sstable.Statistics;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** One table's commit log segments, memtables and SSTables on every node. */
final class StorageSurvey {
  private final ShadowedDataEstimates shadowedData = new ShadowedDataEstimates();
  private final Surroundings surroundings;
  private final Machines machines;

  StorageSurvey(Surroundings surroundings, Machines machines) {
    this.surroundings = surroundings;
    this.machines = machines;
  }

  Promise<StorageSnapshot> of(Table table, boolean sampled) {
    shadowedData.beginSnapshot();
    return Promise.all(
            machines.all().stream()
                .map(machine ->
                    Promise.attempt(() ->
                            machine.inspect(storage ->
                                Promise.of(
                                    storageOf(machine, storage, storage.store(table), sampled))))
                        .recover(cause ->
                            Promise.of(
                                new StorageSnapshot.OnNode(
                                    machine.id(),
                                    false,
                                    Responder.asAnswer(cause).message(),
                                    List.of(),
                                    new StorageSnapshot.MemtableState(
                                        0, 0, 0, 0, memtableCapacity()),
                                    List.of(),
                                    null,
                                    List.of()))))
                .toList())
        .map(nodes -> new StorageSnapshot(table, surroundings.clock().micros(), nodes));
  }

  private StorageSnapshot.OnNode storageOf(
      Machine machine, NodeStorage storage, TableStore store, boolean sampled) {
    List<StorageSnapshot.LogSegment> log =
        storage.log().segments().entrySet().stream()
            .map(segment ->
                new StorageSnapshot.LogSegment(
                    segment.getKey(),
                    segment.getValue(),
                    surroundings.settings().commitLog().segmentBytes(),
                    store.memtables().stream()
                        .anyMatch(memtable ->
                            CommitLog.segmentOf(memtable.firstLogPosition()) <= segment.getKey()
                                && segment.getKey()
                                    <= CommitLog.segmentOf(memtable.lastLogPosition()))))
            .toList();
    Function<ToLongFunction<Memtable>, Long> total =
        part -> store.memtables().stream().mapToLong(part).sum();
    StorageSnapshot.MemtableState memtable =
        new StorageSnapshot.MemtableState(
            total.apply(Memtable::partitions),
            total.apply(Memtable::rows),
            total.apply(each -> each.written().tombstones()),
            total.apply(Memtable::bytes),
            memtableCapacity());
    Purge overdue = Purge.overdue(store.table(), machine.wallSeconds());
    Compaction compaction = store.compactor().running();
    ToDoubleFunction<SSTable> shadowed =
        sampled
            ? shadowedData.of(
                store,
                () -> new CompactionPreview(machine.id(), store, overdue.now(), null),
                surroundings.env().loop().nanos())
            : _ -> 0;
    CompactionStrategy strategy = store.strategy();
    return new StorageSnapshot.OnNode(
        machine.id(),
        machine.isUp(),
        null,
        log,
        memtable,
        store.sstables().stream()
            .sorted(Comparator.comparingLong(SSTable::number))
            .map(sstable ->
                stateOf(
                    sstable,
                    overdue,
                    shadowed.applyAsDouble(sstable),
                    strategy.windowStart(sstable)))
            .toList(),
        compaction == null ? null : compaction.state(),
        storage.snapshots().of(store.table()).stream()
            .map(kept ->
                new StorageSnapshot.Backup(
                    kept.tag(), kept.takenAt(), kept.bytes(), kept.folder().toString()))
            .toList());
  }

  private static StorageSnapshot.SSTableState stateOf(
      SSTable sstable, Purge overdue, double shadowedShare, @Nullable Long window) {
    Statistics facts = sstable.statistics();
    Statistics.Counts counts = facts.counts();
    return new StorageSnapshot.SSTableState(
        sstable.number(),
        sstable.path().toString(),
        sstable.level(),
        window,
        new StorageSnapshot.Size(facts.sizes().fileBytes(), facts.sizes().dataBytes()),
        new StorageSnapshot.Counts(
            counts.partitions(), counts.rows(), counts.cells(), facts.tombstones().total()),
        new StorageSnapshot.Garbage(
            Math.round(shadowedShare * counts.cells()),
            facts.expired(overdue.now()),
            facts.overdue(overdue)),
        new StorageSnapshot.Timestamps(facts.times().minTimestamp(), facts.times().maxTimestamp()),
        sstable.isRepaired());
  }

  private long memtableCapacity() {
    return surroundings.budget().flushThreshold() / machines.all().size();
  }
}
