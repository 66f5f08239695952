package dev.ringside.engine.lab.restore;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.query.describe.CreateStatements;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.ColumnKind;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.Compatibility;
import dev.ringside.engine.types.NativeType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns the rows of a table as it was into those of a live one, by the names of their columns. */
final class ColumnMapping {
  private final Table from;

  /** By the old id. Null for a column that was dropped, then or since. */
  private final @Nullable Column[] columns;

  /** Throws unless the live table can hold all that the old one could. */
  ColumnMapping(Table from, Table to, Path folder) {
    this.from = from;
    List<Column> key = from.primaryKey();
    if (key.size() != to.primaryKey().size()
        || !IntStream.range(0, key.size())
            .allMatch(i -> fits(key.get(i), to.primaryKey().get(i)))) {
      throw CqlException.invalid(RestoreMessage.OTHER_KEY.of(folder, to.cql()));
    }
    columns = new Column[from.columnIdLimit()];
    for (Column old : from.columns().subList(key.size(), from.columns().size())) {
      Column live = to.column(old.name());
      if (live != null && fits(old, live)) {
        columns[old.id()] = live;
      } else if (to.droppedColumns().stream()
          .noneMatch(dropped -> dropped.column().name().equals(old.name()))) {
        throw CqlException.invalid(
            RestoreMessage.UNKNOWN_COLUMN.of(folder, CreateStatements.definition(old), to.cql()));
      }
    }
  }

  /** A clustering column must also keep its order. */
  private static boolean fits(Column old, Column live) {
    return old.kind() == live.kind()
        && old.descending() == live.descending()
        && old.type().isMultiCell() == live.type().isMultiCell()
        && (old.type() == NativeType.COUNTER) == (live.type() == NativeType.COUNTER)
        && Compatibility.fits(old.type(), live.type())
        && (old.kind() != ColumnKind.CLUSTERING || Compatibility.sortsAs(old.type(), live.type()));
  }

  Table from() {
    return from;
  }

  Atom atom(Atom atom) {
    return atom instanceof Row row ? row(row) : atom;
  }

  Row row(Row row) {
    if (row.isEmpty()) {
      return row;
    }
    List<Cell> cells = new ArrayList<>(row.cells().length);
    for (Cell cell : row.cells()) {
      Column live = columns[cell.column()];
      if (live != null) {
        byte[] path = cell.path();
        byte[] value = cell.value();
        if (value != null && value.length > 0 && !cell.counter()) {
          (path == null ? live.type() : live.cellType(path)).validate(value);
        }
        cells.add(live.id() == cell.column() ? cell : cell.withColumn(live.id()));
      }
    }
    cells.sort(Comparator.comparingInt(Cell::column));
    return new Row(row.clustering(), row.marker(), row.deletion(), cells.toArray(Cell[]::new));
  }
}
