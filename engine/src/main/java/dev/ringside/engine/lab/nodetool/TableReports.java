package dev.ringside.engine.lab.nodetool;

import dev.ringside.engine.base.Promise;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.Compaction;
import dev.ringside.engine.storage.NodeStorage;
import dev.ringside.engine.storage.TableMetrics;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.storage.compaction.CompactionRecord;
import dev.ringside.engine.storage.sstable.ReadContext;
import dev.ringside.engine.storage.sstable.SSTable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reports on one node's tables and compactions. */
final class TableReports {
  private static final double MIB = 1 << 20;

  private TableReports() {}

  static List<Command> commands() {
    return List.of(
        Command.report(
            "tablestats",
            "[-H|--human-readable] [KEYSPACE[.TABLE]...]",
            "Sizes and counts for each table",
            TableStats::lines),
        new Command(
            "tablehistograms",
            "[KEYSPACE] [TABLE]",
            "Percentiles of latency, SSTables read and partition size",
            Command.Scope.COORDINATOR,
            call ->
                Promise.all(call.stores().stream().map(TableReports::histograms).toList())
                    .map(tables -> tables.stream().flatMap(List::stream).toList())),
        Command.report(
            "compactionstats",
            "[-H|--human-readable]",
            "The compactions that run now",
            TableReports::compactionStats),
        Command.report(
            "compactionhistory", "", "The last hundred compactions", TableReports::history),
        Command.report(
            "getcompactionthroughput",
            "",
            "The limit on compaction, in MiB/s",
            call ->
                List.of(
                    "Current compaction throughput: "
                        + BigDecimal.valueOf(throughput(call)).stripTrailingZeros().toPlainString()
                        + " MB/s")),
        Command.report(
            "statusautocompaction",
            "[KEYSPACE] [TABLE...]",
            "Whether tables compact by themselves",
            call ->
                List.of(
                    call.stores().stream()
                                .map(store -> store.compactor().isAutomatic())
                                .distinct()
                                .count()
                            > 1
                        ? "partially running"
                        : NodeReports.running(
                            call.stores().stream()
                                .allMatch(store -> store.compactor().isAutomatic())))),
        Command.action(
            "refreshsizeestimates",
            "",
            "Accepted for scripts: the size estimates are worked out anew at each read",
            _ -> Promise.done()),
        Command.report(
            "getsstables",
            "KEYSPACE TABLE KEY",
            "The SSTables that hold a partition",
            TableReports::sstables));
  }

  private static double throughput(Invocation call) {
    return call.node().storage().throttle().bytesPerSecond() / MIB;
  }

  private static Promise<List<String>> histograms(TableStore store) {
    return store
        .compactor()
        .readFiles(sstables -> {
          TableMetrics.Samples sizes = new TableMetrics.Samples();
          sstables.forEach(sstable ->
              sstable
                  .file()
                  .partitionSizes(sstable.statistics().sizes().dataBytes(), sizes::record));
          return sizes;
        })
        .map(sizes -> {
          TableMetrics metrics = store.metrics();
          String layout = "%-10s%18s%18s%18s%18s";
          List<String> lines =
              new ArrayList<>(
                  List.of(
                      store.table().keyspace() + "/" + store.table().name() + " histograms",
                      layout.formatted(
                          "Percentile",
                          "Read Latency",
                          "Write Latency",
                          "SSTables",
                          "Partition Size"),
                      layout.formatted("", "(micros)", "(micros)", "", "(bytes)")));
          for (int percent : ReportFormat.PERCENTILES) {
            lines.add(
                layout.formatted(
                    ReportFormat.percentile(percent),
                    ReportFormat.decimal(metrics.readNanos.percentile(percent) / 1e3, 2),
                    ReportFormat.decimal(metrics.writeNanos.percentile(percent) / 1e3, 2),
                    ReportFormat.decimal((double) metrics.sstablesPerRead.percentile(percent), 2),
                    sizes.percentile(percent)));
          }
          lines.add("");
          return lines;
        });
  }

  private static List<String> compactionStats(Invocation call) {
    NodeStorage storage = call.node().storage();
    List<String> lines =
        new ArrayList<>(
            ReportFormat.table(
                List.of(
                    ReportFormat.row(
                        "pending tasks",
                        storage.stores().stream()
                            .filter(store -> !store.compactor().isIdle())
                            .count()),
                    ReportFormat.row("compactions completed", storage.compactionsCompleted()),
                    ReportFormat.row("paused", storage.throttle().isPaused()),
                    ReportFormat.row("compaction throughput (MiB/s)", throughput(call))),
                4));
    List<List<String>> rows =
        new ArrayList<>(
            List.of(
                ReportFormat.row(
                    "compaction type",
                    "keyspace",
                    "table",
                    "completed",
                    "total",
                    "unit",
                    "progress")));
    for (TableStore store : storage.stores()) {
      Compaction running = store.compactor().running();
      if (running != null) {
        double progress = running.state().progress();
        rows.add(
            ReportFormat.row(
                running.kind(),
                store.table().keyspace(),
                store.table().name(),
                Math.round(progress * running.inputBytes()),
                running.inputBytes(),
                "bytes",
                ReportFormat.decimal(100 * progress, 2) + "%"));
      }
    }
    if (rows.size() > 1) {
      lines.add("");
      lines.addAll(ReportFormat.table(rows, 1));
    }
    return lines;
  }

  private static List<String> history(Invocation call) {
    List<CompactionRecord> history = call.node().storage().history();
    if (history.isEmpty()) {
      return List.of("Compaction History: ", "There is no compaction history");
    }
    List<List<String>> rows =
        new ArrayList<>(
            List.of(
                ReportFormat.row(
                    "id",
                    "keyspace_name",
                    "columnfamily_name",
                    "compacted_at",
                    "bytes_in",
                    "bytes_out",
                    "rows_merged",
                    "compaction_properties")));
    for (CompactionRecord done : history) {
      String merged =
          IntStream.range(0, done.merged().size())
              .filter(i -> done.merged().get(i) > 0)
              .mapToObj(i -> (i + 1) + ":" + done.merged().get(i))
              .collect(Collectors.joining(", ", "{", "}"));
      rows.add(
          ReportFormat.row(
              done.timeId(),
              done.keyspace(),
              done.table(),
              ReportFormat.time(done.wallMicros(), "yyyy-MM-dd'T'HH:mm:ss.SSS"),
              done.inputs().bytes(),
              done.outputs().bytes(),
              merged,
              "{compaction_type:"
                  + done.kind()
                  + ", inputs:"
                  + done.inputs().sstables()
                  + ", outputs:"
                  + done.outputs().sstables()
                  + ", purged:"
                  + done.purged()
                  + "}"));
    }
    return Stream.concat(Stream.of("Compaction History: "), ReportFormat.table(rows, 1).stream())
        .toList();
  }

  private static List<String> sstables(Invocation call) {
    Table table = call.table(call.arguments().get(0), call.arguments().get(1));
    PartitionKey key = call.key(table, call.arguments().get(2));
    return call.node().storage().store(table).sstables().stream()
        .filter(sstable ->
            sstable.mayHold(key)
                && sstable.partition(table, key, List.of(), false, ReadContext.PLAIN) != null)
        .sorted(Comparator.comparingLong(SSTable::number))
        .map(sstable -> sstable.file().path().toString())
        .toList();
  }
}
