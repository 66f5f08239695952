package dev.ringside.engine.data.census;

import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.Purge;
import dev.ringside.engine.data.RangeBound;
import dev.ringside.engine.data.Row;
import java.util.function.IntPredicate;

/** Counts what passes through a memtable or into an SSTable. */
public final class Census {
  /**
   * Told the second from which each tombstone's, or expiring cell's, grace runs, and when it is
   * dead at all.
   */
  @FunctionalInterface
  public interface Mortal {
    void dies(long graceStart, long deadFrom);
  }

  private final IntPredicate isMultiCell;
  private final Mortal mortal;
  private long rows;
  private long cells;
  private long partitionTombstones;
  private long rangeTombstones;
  private long rowTombstones;
  private long collectionTombstones;
  private long cellTombstones;
  private long minTimestamp = Long.MAX_VALUE;
  private long maxTimestamp = Long.MIN_VALUE;
  private long maxLocalTime = Long.MIN_VALUE;
  private long firstExpiry = Cell.NEVER;

  /** {@code isMultiCell} is asked of column ids. */
  public Census(IntPredicate isMultiCell, Mortal mortal) {
    this.isMultiCell = isMultiCell;
    this.mortal = mortal;
  }

  /** For when kinds and deaths do not matter. */
  public Census() {
    this(_ -> false, (_, _) -> {});
  }

  /** Goes on from the other's counts. Nothing may have been added yet. */
  public void takeOver(Census other) {
    rows = other.rows;
    cells = other.cells;
    partitionTombstones = other.partitionTombstones;
    rangeTombstones = other.rangeTombstones;
    rowTombstones = other.rowTombstones;
    collectionTombstones = other.collectionTombstones;
    cellTombstones = other.cellTombstones;
    minTimestamp = other.minTimestamp;
    maxTimestamp = other.maxTimestamp;
    maxLocalTime = other.maxLocalTime;
    firstExpiry = other.firstExpiry;
  }

  public Census add(Partition partition) {
    addHead(partition.deletion(), partition.staticRow());
    for (Atom atom : partition.atoms()) {
      add(atom);
    }
    return this;
  }

  public void addHead(Deletion deletion, Row staticRow) {
    partitionTombstones += add(deletion);
    addContent(staticRow);
  }

  public void add(Atom atom) {
    switch (atom) {
      case RangeBound bound -> rangeTombstones += add(bound.after());
      case Row row -> {
        rows++;
        addContent(row);
      }
    }
  }

  private void addContent(Row row) {
    rowTombstones += add(row.deletion());
    if (row.marker() != null) {
      add(row.marker());
    }
    for (Cell cell : row.cells()) {
      add(cell);
    }
  }

  private void add(Cell cell) {
    if (!cell.isTombstone()) {
      cells++;
      firstExpiry = Math.min(firstExpiry, cell.localTime());
    } else if (cell.column() == Cell.MARKER) {
      rowTombstones++;
    } else if (cell.path() == null && isMultiCell.test(cell.column())) {
      collectionTombstones++;
    } else {
      cellTombstones++;
    }
    note(cell.timestamp(), cell.localTime());
    if (cell.localTime() != Cell.NEVER) {
      mortal.dies(Purge.graceStart(cell), cell.localTime());
    }
  }

  /** Returns how many tombstones it is: one or none. */
  private int add(Deletion deletion) {
    if (deletion.isNone()) {
      return 0;
    }
    note(deletion.timestamp(), deletion.localTime());
    mortal.dies(deletion.localTime(), deletion.localTime());
    return 1;
  }

  /** For a write that passed through earlier, and has been overwritten. */
  public void recall(long timestamp) {
    minTimestamp = Math.min(minTimestamp, timestamp);
  }

  private void note(long timestamp, long localTime) {
    minTimestamp = Math.min(minTimestamp, timestamp);
    maxTimestamp = Math.max(maxTimestamp, timestamp);
    maxLocalTime = Math.max(maxLocalTime, localTime);
  }

  public long rows() {
    return rows;
  }

  /** Values and row markers. */
  public long cells() {
    return cells;
  }

  /** Of every kind; a range counts once. */
  public long tombstones() {
    return partitionTombstones
        + rangeTombstones
        + rowTombstones
        + collectionTombstones
        + cellTombstones;
  }

  public TombstoneCounts kinds() {
    return new TombstoneCounts(
        partitionTombstones, rangeTombstones, rowTombstones, collectionTombstones, cellTombstones);
  }

  public long minTimestamp() {
    return minTimestamp;
  }

  public long maxTimestamp() {
    return maxTimestamp;
  }

  /** {@link Cell#NEVER} if anything is there to stay. */
  public long maxLocalTime() {
    return maxLocalTime;
  }

  /** The second at which the first TTL runs out, or {@link Cell#NEVER}. */
  public long firstExpiry() {
    return firstExpiry;
  }
}
