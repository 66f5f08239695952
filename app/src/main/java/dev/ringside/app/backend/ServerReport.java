package dev.ringside.app.backend;

import dev.ringside.engine.language.Message;
import java.util.List;
import java.util.Map;

/**
 * What one node says of itself in system_views.
 *
 * @param tables by name as CQL spells it; the system's own are left out
 * @param settings empty unless they were asked for
 * @param refusals why the node would not give a view, by the view's name
 */
public record ServerReport(
    Map<String, Map<Figure, Double>> tables,
    List<Task> tasks,
    List<Pool> pools,
    List<Query> queries,
    List<Client> clients,
    Map<String, String> settings,
    Map<String, Message> refusals) {
  /** A table's figures. Latencies and figures for a read are recent 99th percentiles. */
  public enum Figure {
    /** How many it has coordinated since it started. */
    REQUESTS,
    READ_NANOS,
    WRITE_NANOS,
    SCAN_NANOS,
    TOMBSTONES,
    ROWS,
    LARGEST_PARTITION_BYTES,
    DISK_BYTES
  }

  /** A compaction, or other work on SSTables. {@code done} is from 0 to 1. */
  public record Task(String table, String kind, double done) {}

  public record Pool(String name, long active, long pending, long blocked) {}

  public record Query(String text, long runningMicros) {}

  /** One connection. */
  public record Client(String address, String user, String driver, long requests) {}

  /** Whether the node gave this view. */
  public boolean has(String view) {
    return !refusals.containsKey(view);
  }
}
