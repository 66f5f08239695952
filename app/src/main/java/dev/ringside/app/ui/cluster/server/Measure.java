package dev.ringside.app.ui.cluster.server;

import dev.ringside.app.backend.ServerReport;
import dev.ringside.app.backend.ServerReport.Figure;
import dev.ringside.app.report.Axis;
import dev.ringside.app.ui.frame.chart.Axes;
import dev.ringside.app.ui.frame.kit.Texts;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** What a chart of the Server tab takes from a node's report. */
enum Measure {
  READ_LATENCY,
  WRITE_LATENCY,
  SCAN_LATENCY,
  /** A running total, which is drawn as its growth in a second. */
  REQUESTS,
  ROWS,
  TOMBSTONES,
  LARGEST_PARTITION,
  DISK,
  COMPACTIONS,
  POOLS,
  QUERIES,
  CLIENTS;

  private static final String COMPACTING_POOL = "CompactionExecutor";

  /** Not a number if the report does not say. An empty {@code table} stands for all. */
  double in(ServerReport report, String table) {
    return switch (this) {
      case READ_LATENCY -> worst(report, table, Figure.READ_NANOS);
      case WRITE_LATENCY -> worst(report, table, Figure.WRITE_NANOS);
      case SCAN_LATENCY -> worst(report, table, Figure.SCAN_NANOS);
      case REQUESTS -> total(report, table, Figure.REQUESTS);
      case ROWS -> worst(report, table, Figure.ROWS);
      case TOMBSTONES -> worst(report, table, Figure.TOMBSTONES);
      case LARGEST_PARTITION -> worst(report, table, Figure.LARGEST_PARTITION_BYTES);
      case DISK -> total(report, table, Figure.DISK_BYTES);
      case COMPACTIONS ->
          report.has("sstable_tasks") && report.has("thread_pools")
              ? report.tasks().size()
                  + report.pools().stream()
                      .filter(pool -> pool.name().equals(COMPACTING_POOL))
                      .mapToDouble(ServerReport.Pool::pending)
                      .sum()
              : Double.NaN;
      case POOLS ->
          report.has("thread_pools")
              ? report.pools().stream().mapToDouble(pool -> pool.pending() + pool.blocked()).sum()
              : Double.NaN;
      case QUERIES -> report.has("queries") ? report.queries().size() : Double.NaN;
      case CLIENTS -> report.has("clients") ? report.clients().size() : Double.NaN;
    };
  }

  /** Whether it is of the chosen table, and not of the whole node. */
  boolean isOfTable() {
    return compareTo(DISK) <= 0;
  }

  Axis axis(Texts texts) {
    return switch (this) {
      case READ_LATENCY, WRITE_LATENCY, SCAN_LATENCY -> Axes.ofNanos(texts);
      case LARGEST_PARTITION, DISK -> Axes.ofBytes(texts);
      default -> Axes.counted(texts);
    };
  }

  private static double worst(ServerReport report, String table, Figure figure) {
    return values(report, table, figure).max().orElse(Double.NaN);
  }

  private static double total(ServerReport report, String table, Figure figure) {
    return values(report, table, figure).reduce(Double::sum).orElse(Double.NaN);
  }

  private static DoubleStream values(ServerReport report, String table, Figure figure) {
    Stream<Map<Figure, Double>> chosen =
        table.isEmpty()
            ? report.tables().values().stream()
            : Stream.ofNullable(report.tables().get(table));
    return chosen
        .flatMap(figures -> Stream.ofNullable(figures.get(figure)))
        .mapToDouble(Double::doubleValue);
  }
}
