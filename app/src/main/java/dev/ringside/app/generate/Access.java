package dev.ringside.app.generate;

import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one statement of a workload does to one table, as far as its text tells.
 *
 * @param statement its place in the workload, from 0
 * @param rowKey the columns that tell its rows apart, which in a view are those of the base table
 * @param key the primary key's columns to which it gives one value
 * @param picked those of them that come from rows which the workload has written to this table
 * @param takesOldest whether its key is that of the oldest row, or counts up as one did
 */
public record Access(
    int statement,
    Table table,
    List<Column> rowKey,
    Map<String, List<Factor>> key,
    Set<String> picked,
    boolean takesOldest,
    Kind kind) {
  public sealed interface Kind {}

  /** The time to live is infinite if it has none. */
  public record Write(double ttlSeconds, List<Value> values) implements Kind {}

  /**
   * A DELETE of whole rows.
   *
   * @param ofRange whether it deletes only some of the rows under its key
   * @param sparedSeconds the age up to which rows stay; infinite if the range does not follow the
   *     clock
   */
  public record Deletion(boolean ofRange, double sparedSeconds) implements Kind {
    public static final Deletion WHOLE = new Deletion(false, 0);
  }

  /**
   * A SELECT.
   *
   * @param reversed whether it reads against the table's clustering order
   * @param fromBound whether the first clustering column has a lower bound
   */
  public record Read(double limit, boolean reversed, boolean fromBound) implements Kind {}

  /**
   * A column that is written.
   *
   * @param element which element it adds to a collection; empty if it replaces the value
   */
  public record Value(String column, double bytes, List<Factor> element) {}

  /** Whether its key holds a value that only one row has. */
  public boolean namesEarlierRow() {
    return key.values().stream()
            .flatMap(List::stream)
            .anyMatch(
                factor -> factor instanceof Factor.Following || factor == Factor.Fresh.COUNTED)
        || picked.size() == table.primaryKey().size();
  }

  /** A deletion of whatever rows there are under a key that is drawn. */
  public boolean sweeps() {
    return kind instanceof Deletion
        && key.size() < table.primaryKey().size()
        && picked.isEmpty()
        && !namesEarlierRow();
  }
}
