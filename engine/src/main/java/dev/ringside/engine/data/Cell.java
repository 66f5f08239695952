package dev.ringside.engine.data;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Bytes;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One version of one value.
 *
 * @param column the column's id, or {@link #MARKER} for a row marker
 * @param path which element of a multi-cell column it is. A tombstone with no path in such a column
 *     is the collection's deletion
 * @param ttl in seconds, or 0
 * @param localTime the second at which it expires or was deleted, or {@link #NEVER}
 * @param value null for a tombstone; {@link CounterShards} if {@code counter}
 */
public record Cell(
    int column,
    byte @Nullable [] path,
    long timestamp,
    int ttl,
    long localTime,
    byte @Nullable [] value,
    boolean counter) {
  public static final int MARKER = -1;
  public static final long NEVER = Long.MAX_VALUE;

  /** A value written at second {@code now}, with a TTL unless that is 0. */
  public static Cell live(
      int column, byte @Nullable [] path, byte[] value, long timestamp, int ttl, long now) {
    return new Cell(column, path, timestamp, ttl, ttl == 0 ? NEVER : now + ttl, value, false);
  }

  public static Cell tombstone(int column, byte @Nullable [] path, long timestamp, long now) {
    return new Cell(column, path, timestamp, 0, now, null, false);
  }

  /** What INSERT writes, so that the row lives even without cells. */
  public static Cell marker(long timestamp, int ttl, long now) {
    return live(MARKER, null, Bytes.EMPTY, timestamp, ttl, now);
  }

  /** A change to a counter, which the replica that leads the write turns into its shard. */
  public static Cell counterDelta(int column, long delta, long timestamp) {
    return new Cell(column, null, timestamp, 0, NEVER, CounterShards.delta(delta), true);
  }

  public boolean isTombstone() {
    return value == null;
  }

  public boolean isLive(long now) {
    return value != null && now < localTime;
  }

  /** The value of a cell that is no tombstone, as a client sees it: a counter gives its total. */
  public byte[] cqlValue() {
    byte[] stored = requireNonNull(value);
    return counter ? Bytes.ofLong(CounterShards.total(stored)) : stored;
  }

  public Cell withColumn(int id) {
    return new Cell(id, path, timestamp, ttl, localTime, value, counter);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cell cell
        && column == cell.column
        && timestamp == cell.timestamp
        && ttl == cell.ttl
        && localTime == cell.localTime
        && counter == cell.counter
        && Arrays.equals(path, cell.path)
        && Arrays.equals(value, cell.value);
  }

  @Override
  public int hashCode() {
    return Objects.hash(column, timestamp, Arrays.hashCode(path), Arrays.hashCode(value));
  }

  @Override
  public String toString() {
    return "%d%s=%s@%d/%d/%d"
        .formatted(
            column,
            path == null ? "" : Arrays.toString(path),
            Arrays.toString(value),
            timestamp,
            ttl,
            localTime);
  }
}
