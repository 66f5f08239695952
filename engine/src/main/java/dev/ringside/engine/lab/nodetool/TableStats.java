package dev.ringside.engine.lab.nodetool;

import dev.ringside.engine.data.Purge;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.TableMetrics;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.storage.sstable.SSTable;
import dev.ringside.engine.storage.sstable.Statistics;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** {@code nodetool tablestats}. */
final class TableStats {
  private static final String RULE = "----------------";

  private final List<String> lines = new ArrayList<>();
  private final boolean humanReadable;
  private final long now;

  private TableStats(Invocation call) {
    humanReadable = call.has("-H");
    now = call.node().context().now();
  }

  static List<String> lines(Invocation call) {
    List<Table> tables =
        call.arguments().isEmpty()
            ? call.tables()
            : call.arguments().stream()
                .flatMap(path -> call.tablesAt(path).stream())
                .distinct()
                .toList();
    TableStats report = new TableStats(call);
    report.lines.addAll(List.of("Total number of tables: " + tables.size(), RULE));
    tables.stream()
        .collect(
            Collectors.groupingBy(
                Table::keyspace,
                TreeMap::new,
                Collectors.mapping(call.node().storage()::store, Collectors.toList())))
        .forEach(report::keyspace);
    return report.lines;
  }

  private void keyspace(String name, List<TableStore> stores) {
    lines.add("Keyspace: " + name);
    totals("Read", stores.stream().map(store -> store.metrics().readNanos).toList());
    totals("Write", stores.stream().map(store -> store.metrics().writeNanos).toList());
    lines.add(
        "\tPending Flushes: "
            + stores.stream().mapToInt(store -> store.memtables().size() - 1).sum());
    for (TableStore store : stores) {
      line("Table", store.table().name());
      files(store);
      activity(store);
      readPath(store);
      lines.add("");
    }
    lines.add(RULE);
  }

  private void totals(String kind, List<TableMetrics.Samples> latencies) {
    long count = latencies.stream().mapToLong(TableMetrics.Samples::count).sum();
    double nanos =
        latencies.stream()
            .filter(samples -> samples.count() > 0)
            .mapToDouble(samples -> samples.mean() * samples.count())
            .sum();
    lines.addAll(
        List.of(
            "\t" + kind + " Count: " + count, "\t" + kind + " Latency: " + millis(nanos / count)));
  }

  private void files(TableStore store) {
    List<SSTable> sstables = store.sstables();
    line("SSTable count", sstables.size());
    line(
        "Max SSTable size",
        ReportFormat.size(sstables.stream().mapToLong(SSTable::bytes).max().orElse(0)));
    if (store
        .table()
        .options()
        .compaction()
        .getOrDefault("class", "")
        .endsWith("LeveledCompactionStrategy")) {
      line("SSTables in each level", byLevel(sstables, _ -> 1));
      line("SSTable bytes in each level", byLevel(sstables, SSTable::bytes));
    }
    line("Space used (live)", size(sum(store, file -> file.sizes().fileBytes())));
    line("Space used (total)", size(sum(store, file -> file.sizes().fileBytes())));
    line(
        "Space used by snapshots (total)",
        size(store.owner().snapshots().trueBytes(store.owner().snapshots().of(store.table()))));
    line(
        "SSTable Compression Ratio",
        ReportFormat.decimal(
            sstables.isEmpty()
                ? -1
                : (double) sum(store, file -> file.sizes().chunkBytes())
                    / sum(store, file -> file.sizes().dataBytes()),
            5));
    line("Number of partitions (estimate)", store.partitionEstimate());
  }

  private void activity(TableStore store) {
    TableMetrics metrics = store.metrics();
    line(
        "Memtable cell count",
        store.memtable().written().cells() + store.memtable().written().tombstones());
    line("Memtable data size", size(store.memtable().bytes()));
    line("Memtable switch count", metrics.memtableSwitches);
    line("Speculative retries", metrics.speculativeRetries);
    line("Local read count", metrics.readNanos.count());
    line("Local read latency", millis(metrics.readNanos.mean()));
    line("Local write count", metrics.writeNanos.count());
    line("Local write latency", millis(metrics.writeNanos.mean()));
    line(
        "Local read/write ratio",
        ReportFormat.decimal(
            metrics.writeNanos.count() == 0
                ? 0
                : (double) metrics.readNanos.count() / metrics.writeNanos.count(),
            5));
    line("Pending flushes", store.memtables().size() - 1);
    Predicate<SSTable> pending = store.repairs()::isPending;
    line("Percent repaired", percentRepaired(store.sstables()));
    line("Bytes repaired", exactSize(dataBytes(store.sstables(), SSTable::isRepaired)));
    line(
        "Bytes unrepaired",
        exactSize(dataBytes(store.sstables(), pending.or(SSTable::isRepaired).negate())));
    line(
        "Bytes pending repair",
        exactSize(dataBytes(store.sstables(), pending.and(file -> !file.isRepaired()))));
  }

  static double percentRepaired(List<SSTable> sstables) {
    long all = dataBytes(sstables, _ -> true);
    return all == 0
        ? 100
        : Math.round(1e4 * dataBytes(sstables, SSTable::isRepaired) / all) / 100.0;
  }

  private static long dataBytes(List<SSTable> sstables, Predicate<SSTable> counted) {
    return sstables.stream()
        .filter(counted)
        .mapToLong(file -> file.statistics().sizes().dataBytes())
        .sum();
  }

  private static String exactSize(long bytes) {
    return ReportFormat.size(bytes, 3).replace(" bytes", "B").replace(" ", "");
  }

  private void readPath(TableStore store) {
    TableMetrics metrics = store.metrics();
    List<SSTable> sstables = store.sstables();
    line("Bloom filter false positives", metrics.bloomFalsePositives);
    line(
        "Bloom filter false ratio",
        ReportFormat.decimal(
            (double) metrics.bloomFalsePositives
                / Math.max(
                    1,
                    metrics.bloomFalsePositives
                        + metrics.bloomTruePositives
                        + metrics.bloomNegatives),
            5));
    line(
        "Bloom filter space used",
        size(sstables.stream().mapToLong(sstable -> sstable.file().filter().bytes()).sum()));
    line(
        "Index summary memory used",
        size(sstables.stream().mapToLong(sstable -> sstable.file().summaryBytes()).sum()));
    line(
        "Compression metadata memory used",
        size(sstables.stream().mapToLong(sstable -> sstable.file().offsetMapBytes()).sum()));
    line(
        "Compacted partition minimum bytes",
        sstables.stream()
            .mapToLong(sstable -> sstable.statistics().sizes().minPartitionBytes())
            .min()
            .orElse(0));
    line(
        "Compacted partition maximum bytes",
        sstables.stream()
            .mapToLong(sstable -> sstable.statistics().sizes().maxPartitionBytes())
            .max()
            .orElse(0));
    line(
        "Compacted partition mean bytes",
        sum(store, file -> file.sizes().dataBytes())
            / Math.max(1, sum(store, file -> file.counts().partitions())));
    line("Average live cells per slice", ReportFormat.decimal(metrics.liveRowsPerRead.mean(), 1));
    line("Maximum live cells per slice", metrics.liveRowsPerRead.percentile(100));
    line("Average tombstones per slice", ReportFormat.decimal(metrics.tombstonesPerRead.mean(), 1));
    line("Maximum tombstones per slice", metrics.tombstonesPerRead.percentile(100));
    Purge overdue = Purge.overdue(store.table(), now);
    line(
        "Droppable tombstone ratio",
        ReportFormat.decimal(
            (double) sum(store, facts -> facts.overdue(overdue))
                / Math.max(
                    1, sum(store, facts -> facts.counts().cells() + facts.tombstones().total())),
            5));
  }

  private static List<Long> byLevel(List<SSTable> sstables, ToLongFunction<SSTable> measure) {
    return IntStream.rangeClosed(0, 8)
        .mapToObj(level ->
            sstables.stream().filter(sstable -> sstable.level() == level).mapToLong(measure).sum())
        .toList();
  }

  private static long sum(TableStore store, ToLongFunction<Statistics> measure) {
    return store.sstables().stream().map(SSTable::statistics).mapToLong(measure).sum();
  }

  private String size(long bytes) {
    return humanReadable ? ReportFormat.size(bytes) : String.valueOf(bytes);
  }

  private static String millis(double nanos) {
    return ReportFormat.decimal(nanos / 1e6, 3) + " ms";
  }

  private void line(String label, Object value) {
    lines.add("\t\t" + label + ": " + value);
  }
}
