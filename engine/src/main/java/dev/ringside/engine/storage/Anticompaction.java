package dev.ringside.engine.storage;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.env.Workers;
import dev.ringside.engine.observe.NodeContext;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.compaction.CompactionPick;
import dev.ringside.engine.storage.compaction.CompactionRecord;
import dev.ringside.engine.storage.compaction.SSTableRewriter;
import dev.ringside.engine.storage.sstable.SSTable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Moves what a repair has covered into the repaired set. A file that lies wholly in the repaired
 * ranges is only marked. One that lies partly in them is split in two, and nothing is purged.
 */
final class Anticompaction {
  private static final long STEP_BYTES = 4 << 20;

  private final TableStore store;
  private final NodeContext node;
  private final RepairMarks ranges;
  private final BooleanSupplier wanted;

  Anticompaction(TableStore store, RepairMarks ranges, BooleanSupplier wanted) {
    this.store = store;
    this.node = store.owner().node();
    this.ranges = ranges;
    this.wanted = wanted;
  }

  Promise<Done> run(List<SSTable> pending) {
    // TRUNCATE and DROP close the files under it.
    return Promise.each(pending, file -> wanted.getAsBoolean() ? sort(file) : Promise.done())
        .recover(cause -> wanted.getAsBoolean() ? Promise.failed(cause) : Promise.done());
  }

  private boolean covers(PartitionStream partition) {
    return ranges.at(partition.key().token()) != RepairMarks.NO_SESSION;
  }

  private Promise<Done> sort(SSTable file) {
    if (ranges.digest(file.statistics().tokens()) != RepairMarks.NO_SESSION) {
      mark(file);
      return Promise.done();
    }
    Table table = store.table();
    return node.life()
        .background(Workers.Lane.COMPACTION, () -> sidesOf(file.scanAll(table)))
        .then(sides -> {
          if (wanted.getAsBoolean() && sides.equals(Set.of(true))) {
            mark(file);
          }
          return wanted.getAsBoolean() && sides.size() == 2 ? split(file, table) : Promise.done();
        });
  }

  /** Whether it has partitions inside the ranges, outside them, or both. */
  private Set<Boolean> sidesOf(Source<PartitionStream> partitions) {
    Set<Boolean> sides = new HashSet<>();
    for (PartitionStream next = partitions.next();
        next != null && sides.size() < 2;
        next = partitions.next()) {
      sides.add(covers(next));
    }
    return sides;
  }

  private void mark(SSTable file) {
    boolean placeTaken =
        file.level() > 0
            && store.sstables().stream()
                .anyMatch(other ->
                    other.isRepaired()
                        && other.level() == file.level()
                        && other.statistics().overlaps(file.statistics()));
    file.markRepaired(placeTaken ? 0 : file.level());
  }

  private Promise<Done> split(SSTable file, Table table) {
    List<SSTableRewriter> halves =
        Stream.of(true, false)
            .map(inside ->
                store.rewrite(
                    () ->
                        file.scanAll(table)
                            .map(partition -> covers(partition) == inside ? partition : null),
                    file.level(),
                    CompactionPick.Split.NEVER))
            .toList();
    Supplier<Promise<Done>> abandon =
        () ->
            node.life()
                .backgroundTask(
                    Workers.Lane.COMPACTION, () -> halves.forEach(SSTableRewriter::abandon));
    return Promise.each(
            halves,
            half ->
                Promise.repeat(() ->
                    node.life()
                        .background(Workers.Lane.COMPACTION, () -> !half.step(STEP_BYTES))
                        .map(more -> more && wanted.getAsBoolean())))
        .recover(cause -> abandon.get().then(_ -> Promise.failed(cause)))
        .then(_ -> wanted.getAsBoolean() ? commit(file, halves) : abandon.get());
  }

  private Promise<Done> commit(SSTable file, List<SSTableRewriter> halves) {
    halves.getFirst().outputs().forEach(this::mark);
    List<SSTable> outputs = halves.stream().flatMap(half -> half.outputs().stream()).toList();
    store
        .owner()
        .remember(
            new CompactionRecord(
                new UUID(node.life().random().nextLong(), node.life().random().nextLong()),
                store.table().keyspace(),
                store.table().name(),
                "Anticompaction after repair",
                node.wallMicros(),
                new CompactionRecord.Side(List.of(file.number()), file.bytes()),
                new CompactionRecord.Side(
                    outputs.stream().map(SSTable::number).toList(),
                    outputs.stream().mapToLong(SSTable::bytes).sum()),
                List.of(file.statistics().counts().partitions()),
                0));
    return store.replace(List.of(file), outputs);
  }
}
