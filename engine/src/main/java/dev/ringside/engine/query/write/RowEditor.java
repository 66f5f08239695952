package dev.ringside.engine.query.write;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.Merge;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.query.term.Scope;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the cells that one statement writes to one row. */
final class RowEditor {
  private final Table table;
  private final Scope scope;
  private final Stamp stamp;
  private final Row stored;
  private final List<Cell> cells = new ArrayList<>();

  /** The live cells of the list that was last asked for. */
  private @Nullable List<Cell> list;

  private int listColumn;

  /** {@code stored} is what the row held before, if the statement had to read it. */
  RowEditor(Table table, Scope scope, Stamp stamp, Row stored) {
    this.table = table;
    this.scope = scope;
    this.stamp = stamp;
    this.stored = stored;
  }

  Scope scope() {
    return scope;
  }

  /** Null writes a tombstone, and an unset value nothing. */
  void put(Column column, byte @Nullable [] path, byte @Nullable [] value) {
    if (value != Bytes.UNSET) {
      add(
          value == null
              ? Cell.tombstone(column.id(), path, stamp.timestamp(), stamp.now())
              : Cell.live(column.id(), path, value, stamp.timestamp(), stamp.ttl(), stamp.now()));
    }
  }

  /** Deletes a multi-cell column one tick early, which spares what this statement puts in it. */
  void clear(Column column) {
    add(Cell.tombstone(column.id(), null, stamp.timestamp() - 1, stamp.now()));
  }

  /** Keeps {@link #elements} up to date, which is cheaper than merging a long list again. */
  private void add(Cell cell) {
    cells.add(cell);
    if (list == null || cell.column() != listColumn) {
      return;
    } else if (cell.path() == null) {
      list = null;
      return;
    }
    int at = Collections.binarySearch(list, cell, (a, b) -> Merge.comparePlaces(table, a, b));
    Cell standing = at < 0 ? cell : Merge.cells(list.remove(at), cell);
    if (standing.isLive(stamp.now())) {
      list.add(at < 0 ? -at - 1 : at, standing);
    }
  }

  void count(Column column, long delta) {
    cells.add(Cell.counterDelta(column.id(), delta, stamp.timestamp()));
  }

  /** A one-cell column's value, with this statement's earlier changes applied. */
  byte @Nullable [] value(Column column) {
    List<Cell> live = liveCells(column);
    return live.isEmpty() ? null : live.getFirst().value();
  }

  private List<Cell> liveCells(Column column) {
    Row current =
        Merge.rows(table, stored, Row.of(table, stored.clustering(), null, cells))
            .live(stamp.now());
    return current == null ? List.of() : current.cells(column.id());
  }

  /** A list's live cells, with this statement's earlier changes applied. */
  List<Cell> elements(Column column) {
    if (list == null || listColumn != column.id()) {
      list = new ArrayList<>(liveCells(column));
      listColumn = column.id();
    }
    return Collections.unmodifiableList(list);
  }

  Row build(Clustering clustering, boolean marked) {
    return Row.of(
        table,
        clustering,
        marked ? Cell.marker(stamp.timestamp(), stamp.ttl(), stamp.now()) : null,
        cells);
  }
}
