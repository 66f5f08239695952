package dev.ringside.app.edit;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.Execution;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.cql.parse.CqlParser;
import dev.ringside.engine.cql.tree.Expression;
import dev.ringside.engine.cql.tree.QualifiedName;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.ColumnKind;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a result's values are stored. It is read from the statement, since an alias can give a
 * value any column's name.
 *
 * @param columns for each of the result's columns, the table's, or null if it is computed
 * @param obstacle why rows cannot be edited, or null if they can
 */
public record Origin(
    @Nullable Table table, List<@Nullable Column> columns, @Nullable Obstacle obstacle) {
  public enum Obstacle {
    NO_TABLE,
    SUMMARY,
    KEY_MISSING,
    VIEW,
    SYSTEM,
    COUNTERS,
    MASKED
  }

  public static Origin of(Execution.Answered result, Schema schema) {
    List<ColumnSpec> specs = requireNonNull(result.rows()).columns();
    Statement.Select select = selectOf(result);
    Table table = select == null ? null : tableOf(select.table(), result.keyspace(), schema);
    List<@Nullable Column> columns = Arrays.asList(new @Nullable Column[specs.size()]);
    if (select == null || table == null) {
      return new Origin(null, columns, Obstacle.NO_TABLE);
    }
    for (int i = 0; i < specs.size() && !select.json(); i++) {
      String name =
          select.selectors().isEmpty()
              ? specs.get(i).name()
              : i < select.selectors().size()
                      && select.selectors().get(i).expression()
                          instanceof Expression.ColumnName plain
                  ? plain.name().text()
                  : "";
      columns.set(i, table.column(name));
    }
    return new Origin(table, columns, obstacle(select, table, columns, schema));
  }

  /** A role may have been shown masks, and an edit by them would reach or overwrite other data. */
  public Origin seenByRole() {
    return obstacle == null
            && table != null
            && table.maskedColumns().stream().anyMatch(columns::contains)
        ? new Origin(table, columns, Obstacle.MASKED)
        : this;
  }

  /** Whether statements can be written that put these rows back. */
  public boolean isRestorable() {
    return obstacle == null || obstacle == Obstacle.COUNTERS || obstacle == Obstacle.MASKED;
  }

  public boolean hasCellTimes() {
    return obstacle != Obstacle.NO_TABLE && obstacle != Obstacle.SUMMARY;
  }

  public List<Column> stored() {
    return columns.stream().flatMap(column -> Stream.<Column>ofNullable(column)).toList();
  }

  /** The columns that it shows of those that go when a row is deleted, each once. */
  List<Column> cells() {
    return stored().stream()
        .filter(column -> column.kind() == ColumnKind.REGULAR)
        .distinct()
        .toList();
  }

  /** The row's values of some of the columns that it shows. */
  public List<byte @Nullable []> values(List<Column> wanted, byte[] @Nullable [] row) {
    List<byte @Nullable []> values = new ArrayList<>();
    wanted.forEach(column -> values.add(row[columns.indexOf(column)]));
    return values;
  }

  private static Statement.@Nullable Select selectOf(Execution.Answered result) {
    try {
      return result.verb().equals("SELECT")
              && CqlParser.parse(result.statement()) instanceof Statement.Select select
          ? select
          : null;
    } catch (CqlException _) {
      // A newer server may take what this parser does not.
      return null;
    }
  }

  private static @Nullable Table tableOf(
      QualifiedName name, @Nullable String current, Schema schema) {
    String keyspace = name.keyspace() == null ? current : name.keyspace().text();
    return keyspace == null ? null : schema.table(keyspace, name.name().text());
  }

  private static @Nullable Obstacle obstacle(
      Statement.Select select, Table table, List<@Nullable Column> columns, Schema schema) {
    if (select.json() || select.distinct() || !select.groupBy().isEmpty()) {
      return Obstacle.SUMMARY;
    } else if (requireNonNull(schema.keyspace(table.keyspace())).isSystem()) {
      return Obstacle.SYSTEM;
    } else if (table.isView()) {
      return Obstacle.VIEW;
    } else if (!columns.containsAll(table.primaryKey())) {
      return Obstacle.KEY_MISSING;
    }
    return table.isCounter() ? Obstacle.COUNTERS : null;
  }
}
