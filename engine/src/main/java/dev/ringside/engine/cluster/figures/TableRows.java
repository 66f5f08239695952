package dev.ringside.engine.cluster.figures;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.query.system.SystemRows;
import dev.ringside.engine.query.system.SystemRows.Entry;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Index;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.Compaction;
import dev.ringside.engine.storage.Snapshot;
import dev.ringside.engine.storage.Snapshots;
import dev.ringside.engine.storage.TableMetrics;
import dev.ringside.engine.storage.TableMetrics.Samples;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.storage.compaction.CompactionRecord;
import dev.ringside.engine.storage.sstable.SSTable;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.Uuids;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** The rows that tell of each table on a node, and of its files. */
record TableRows(NodeFigures node, SystemRows rows) {
  private static final long MEBIBYTE = 1 << 20;

  private void eachTable(BiConsumer<Entry, TableStore> fill) {
    node.tables()
        .forEach(table ->
            fill.accept(rows.add(table.keyspace(), table.name()), node.storage().store(table)));
  }

  void coordinated(Coordinated.Work work) {
    eachTable((row, store) -> latency(row, node.coordinated().nanos(work, store.table())));
  }

  void local(Function<TableMetrics, Samples> nanos) {
    eachTable((row, store) -> latency(row, nanos.apply(store.metrics())));
  }

  private void latency(Entry row, Samples nanos) {
    row.set("count", nanos.count())
        .set("max_ms", thousandths(nanos.percentile(100) / 1e6))
        .set("p50th_ms", thousandths(nanos.percentile(50) / 1e6))
        .set("p99th_ms", thousandths(nanos.percentile(99) / 1e6))
        .set("per_second", thousandths(node.perSecond(nanos.count())));
  }

  private static double thousandths(double value) {
    return Math.ceil(value * 1000) / 1000;
  }

  void perRead(Function<TableMetrics, Samples> counted) {
    eachTable((row, store) -> {
      Samples samples = counted.apply(store.metrics());
      row.set("count", samples.count())
          .set("max", (double) samples.percentile(100))
          .set("p50th", (double) samples.percentile(50))
          .set("p99th", (double) samples.percentile(99));
    });
  }

  void diskUsage() {
    eachTable((row, store) ->
        row.set(
            "mebibytes",
            Math.ceilDiv(store.sstables().stream().mapToLong(SSTable::bytes).sum(), MEBIBYTE)));
  }

  void largest(ToLongFunction<SSTable> bytes) {
    eachTable((row, store) -> row.set("mebibytes", Math.ceilDiv(most(store, bytes), MEBIBYTE)));
  }

  /** The milliseconds between the timestamps of its oldest and newest writes. */
  void longestSSTable() {
    eachTable((row, store) ->
        row.set(
            "max_sstable_duration",
            most(
                store,
                file ->
                    file.statistics().times().maxTimestamp() / 1000 - file.minTimestamp() / 1000)));
  }

  private static long most(TableStore store, ToLongFunction<SSTable> figure) {
    return store.sstables().stream().mapToLong(figure).max().orElse(0);
  }

  /** An index can be read as soon as its CREATE returns. */
  void indexes() {
    for (Table table : node.tables()) {
      table.indexes().stream()
          .filter(Index::isSai)
          .forEach(index -> {
            Column column =
                table.columns().stream()
                    .filter(it -> it.id() == index.columnId())
                    .findFirst()
                    .orElseThrow();
            rows.add(table.keyspace(), index.name())
                .set("table_name", table.name())
                .set("column_name", column.name())
                .set("is_building", false)
                .set("is_queryable", true);
          });
    }
  }

  void snapshots() {
    Snapshots snapshots = node.storage().snapshots();
    for (Snapshot snapshot : snapshots.all()) {
      Entry row =
          rows.add(snapshot.tag(), snapshot.table().keyspace(), snapshot.table().name())
              .set("created_at", snapshot.takenAt() / 1000)
              .set("ephemeral", false)
              .set("size_on_disk", snapshot.bytes())
              .set("true_size", snapshots.trueBytes(List.of(snapshot)));
      if (snapshot.expiresAt() != Snapshot.NEVER) {
        row.set("expires_at", snapshot.expiresAt() / 1000);
      }
    }
  }

  /** The folder is left out, as no client learns a path on the server from a table. */
  void compactions() {
    for (TableStore store : node.storage().stores()) {
      Compaction running = store.compactor().running();
      if (running != null) {
        double done = running.state().progress();
        rows.add(
                Bytes.ofText(store.table().keyspace()),
                Bytes.ofText(store.table().name()),
                Uuids.timeUuid(running.startedMicros() * 10, Long.MIN_VALUE))
            .set("kind", running.kind().toLowerCase(Locale.ROOT))
            .set("sstables", running.state().inputs().size())
            .set("completion_ratio", done)
            .set("progress", Math.round(done * running.inputBytes()))
            .set("total", running.inputBytes())
            .set("total_compressed", running.inputBytes())
            .set("unit", "bytes");
      }
    }
  }

  void compactionHistory() {
    for (CompactionRecord done : node.storage().history()) {
      Entry row =
          rows.add(Bytes.ofUuid(done.timeId()))
              .set("keyspace_name", done.keyspace())
              .set("columnfamily_name", done.table())
              .set("compacted_at", done.wallMicros() / 1000)
              .set("bytes_in", done.inputs().bytes())
              .set("bytes_out", done.outputs().bytes())
              .set(
                  "compaction_properties", MapType.ofTexts(Map.of("compaction_type", done.kind())));
      IntStream.range(0, done.merged().size())
          .filter(i -> done.merged().get(i) > 0)
          .forEach(i ->
              row.element("rows_merged", Bytes.ofInt(i + 1), Bytes.ofLong(done.merged().get(i))));
    }
  }
}
