package dev.ringside.app.report;

import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import java.util.List;

/** Where a partition becomes a finding, in a simulation and in Cassandra's own files alike. */
public final class Limits {
  public static final double LARGE_PARTITION = 100e6;

  /** Where Cassandra warns. */
  public static final double MANY_TOMBSTONES = 1000;

  private Limits() {}

  /** A partition, from the literals of its key. */
  public static String named(Table table, String key) {
    List<Column> columns = table.partitionKey();
    return columns.size() == 1 ? columns.getFirst().cql() + " = " + key : "(" + key + ")";
  }
}
