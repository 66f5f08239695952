package dev.ringside.engine.data;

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

  private final Mortal mortal;
  private long rows;
  private long cells;
  private long tombstones;
  private long minTimestamp = Long.MAX_VALUE;
  private long maxTimestamp = Long.MIN_VALUE;
  private long maxLocalTime = Long.MIN_VALUE;

  public Census(Mortal mortal) {
    this.mortal = mortal;
  }

  public Census() {
    this((_, _) -> {});
  }

  public Census add(Partition partition) {
    addHead(partition.deletion(), partition.staticRow());
    for (Atom atom : partition.atoms()) {
      add(atom);
    }
    return this;
  }

  public void addHead(Deletion deletion, Row staticRow) {
    add(deletion);
    addContent(staticRow);
  }

  public void add(Atom atom) {
    switch (atom) {
      case RangeBound bound -> add(bound.after());
      case Row row -> {
        rows++;
        addContent(row);
      }
    }
  }

  private void addContent(Row row) {
    add(row.deletion());
    if (row.marker() != null) {
      add(row.marker());
    }
    for (Cell cell : row.cells()) {
      add(cell);
    }
  }

  private void add(Cell cell) {
    if (cell.isTombstone()) {
      tombstones++;
    } else {
      cells++;
    }
    note(cell.timestamp(), cell.localTime());
    if (cell.localTime() != Cell.NEVER) {
      mortal.dies(Purge.graceStart(cell), cell.localTime());
    }
  }

  private void add(Deletion deletion) {
    if (!deletion.isNone()) {
      tombstones++;
      note(deletion.timestamp(), deletion.localTime());
      mortal.dies(deletion.localTime(), deletion.localTime());
    }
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
    return tombstones;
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
}
