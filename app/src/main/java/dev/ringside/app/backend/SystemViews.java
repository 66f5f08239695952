package dev.ringside.app.backend;

import dev.ringside.app.backend.ServerReport.Figure;
import dev.ringside.app.text.Cells;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.assist.Secrets;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.types.Identifiers;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One reading of one node's system_views. */
public final class SystemViews {
  public static final double MILLISECOND = 1e6;

  private static final double MEBIBYTE = 1 << 20;

  private final Function<Request, Response> ask;
  private final Supplier<Schema> schema;
  private final double nanosOfLatencyUnit;
  private final NodeId node;
  private final Map<String, Map<Figure, Double>> tables = new TreeMap<>();
  private final Map<String, Message> refusals = new LinkedHashMap<>();

  /** {@code nanosOfLatencyUnit} is what a 1 in a column of latencies stands for. */
  public SystemViews(
      Function<Request, Response> ask,
      Supplier<Schema> schema,
      NodeId node,
      double nanosOfLatencyUnit) {
    this.ask = ask;
    this.schema = schema;
    this.node = node;
    this.nanosOfLatencyUnit = nanosOfLatencyUnit;
  }

  public CompletableFuture<ServerReport> report(boolean withSettings) {
    return CompletableFuture.supplyAsync(() -> read(withSettings), Thread::startVirtualThread);
  }

  private ServerReport read(boolean withSettings) {
    latency("coordinator_read_latency", Figure.READ_NANOS);
    latency("coordinator_write_latency", Figure.WRITE_NANOS);
    latency("coordinator_scan_latency", Figure.SCAN_NANOS);
    figure("tombstones_per_read", "p99th", Figure.TOMBSTONES, 1);
    figure("rows_per_read", "p99th", Figure.ROWS, 1);
    figure("max_partition_size", "mebibytes", Figure.LARGEST_PARTITION_BYTES, MEBIBYTE);
    figure("disk_usage", "mebibytes", Figure.DISK_BYTES, MEBIBYTE);
    return new ServerReport(
        tables,
        rows("sstable_tasks", "keyspace_name, table_name, kind, progress, total")
            .map(row ->
                new ServerReport.Task(
                    tableOf(row), row.get(2), number(row.get(3)) / Math.max(1, number(row.get(4)))))
            .toList(),
        rows("thread_pools", "name, active_tasks, pending_tasks, blocked_tasks")
            .map(row ->
                new ServerReport.Pool(
                    row.get(0),
                    (long) number(row.get(1)),
                    (long) number(row.get(2)),
                    (long) number(row.get(3))))
            .toList(),
        rows("queries", "task, running_micros")
            .filter(row -> !row.get(0).contains(" FROM system_views."))
            .map(row -> new ServerReport.Query(hidden(row.get(0)), (long) number(row.get(1))))
            .toList(),
        rows("clients", "address, username, driver_name, driver_version, request_count")
            .map(row ->
                new ServerReport.Client(
                    row.get(0),
                    row.get(1),
                    (row.get(2) + " " + row.get(3)).strip(),
                    (long) number(row.get(4))))
            .toList(),
        withSettings
            ? rows("settings", "name, value")
                .collect(Collectors.toMap(List::getFirst, List::getLast, (_, later) -> later))
            : Map.of(),
        refusals);
  }

  /** Another user's statement may hold a password. */
  private static String hidden(String task) {
    return Secrets.hide(task.replaceFirst("^QUERY ", ""));
  }

  private void latency(String view, Figure figure) {
    ofOwnTables(view, "count, p99th_ms")
        .forEach(row -> {
          figuresOf(row).merge(Figure.REQUESTS, number(row.get(2)), Double::sum);
          figuresOf(row).put(figure, number(row.get(3)) * nanosOfLatencyUnit);
        });
  }

  private void figure(String view, String column, Figure figure, double unit) {
    ofOwnTables(view, column).forEach(row -> figuresOf(row).put(figure, number(row.get(2)) * unit));
  }

  private Map<Figure, Double> figuresOf(List<String> row) {
    return tables.computeIfAbsent(tableOf(row), _ -> new EnumMap<>(Figure.class));
  }

  private Stream<List<String>> ofOwnTables(String view, String columns) {
    Schema now = schema.get();
    return rows(view, "keyspace_name, table_name, " + columns)
        .filter(row ->
            Optional.ofNullable(now.keyspace(row.getFirst()))
                .filter(keyspace -> !keyspace.isSystem())
                .isPresent());
  }

  /** An older release lacks some views, and a role may be denied any. Other failures are thrown. */
  private Stream<List<String>> rows(String view, String columns) {
    try {
      Request request =
          Request.of("SELECT " + columns + " FROM system_views." + view).through(node);
      return Cells.texts((Result.Rows) ask.apply(request).result()).stream();
    } catch (CqlException refusal) {
      if (refusal.code() != ErrorCode.INVALID && refusal.code() != ErrorCode.UNAUTHORIZED) {
        throw refusal;
      }
      refusals.put(view, refusal.message());
      return Stream.empty();
    }
  }

  private static String tableOf(List<String> row) {
    return Identifiers.qualified(row.get(0), row.get(1));
  }

  private static double number(String cell) {
    return cell.isEmpty() ? 0 : Double.parseDouble(cell);
  }
}
