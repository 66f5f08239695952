package dev.ringside.engine.data.census;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.CounterShards;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.RangeBound;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.ColumnKind;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.Vint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lays partitions out as the data file of a Cassandra 5.0 SSTable does, to learn how large they are
 * there and how well they compress. Nothing reads these bytes back.
 */
public final class CassandraLayout {
  private static final int LIST_PATH_BYTES = 16;
  private static final int CLUSTERING_VALUES_PER_HEADER = 32;
  private static final int MOST_COLUMNS_IN_BITMAP = 63;

  private final Table table;
  private final List<Column> statics;
  private final List<Column> regulars;
  private final long minTimestamp;
  private final ByteWriter out = new ByteWriter();
  private final ByteWriter body = new ByteWriter();
  private long firstLocalTime = -1;
  private long firstTtl = -1;
  private int previousSize;

  /** Timestamps are stored as their distance from the least in the file. */
  public CassandraLayout(Table table, long minTimestamp) {
    this.table = table;
    this.minTimestamp = minTimestamp;
    statics = table.columns(ColumnKind.STATIC);
    regulars = table.columns(ColumnKind.REGULAR);
  }

  /** What stands before a partition's rows, and its end mark. Valid until the next call. */
  public ByteWriter head(PartitionKey key, Deletion deletion, Row staticRow) {
    out.clear();
    out.writeByte(1).writeShort(key.bytes().length).writeRaw(key.bytes());
    out.writeInt(deletion.isNone() ? Integer.MAX_VALUE : (int) deletion.localTime());
    out.writeLong(deletion.timestamp());
    if (!statics.isEmpty()) {
      previousSize = 0;
      out.writeShort(1);
      content(staticRow, statics);
    }
    previousSize = out.size();
    return out;
  }

  /** Valid until the next call. */
  public ByteWriter atom(Atom atom) {
    out.clear();
    switch (atom) {
      case Row row -> {
        out.writeByte(row.marker() == null ? 0 : 4);
        clustering(row.clustering());
        content(row, regulars);
      }
      case RangeBound bound -> {
        out.writeByte(2).writeByte(bound.clustering().side());
        out.writeShort(bound.clustering().values().length);
        clustering(bound.clustering());
        body.clear();
        deletion(bound.before());
        deletion(bound.after());
        appendBody();
      }
    }
    previousSize = out.size();
    return out;
  }

  private void clustering(Clustering clustering) {
    for (int i = 0; i < clustering.values().length; i++) {
      if (i % CLUSTERING_VALUES_PER_HEADER == 0) {
        out.writeByte(0);
      }
      byte[] value = clustering.values()[i];
      if (value != null) {
        value(value, table.clustering().get(i).type(), out);
      }
    }
  }

  private void content(Row row, List<Column> columns) {
    body.clear();
    Cell marker = row.marker();
    if (marker != null) {
      Vint.write(marker.timestamp() - minTimestamp, body);
      mortality(marker);
    }
    deletion(row.deletion());
    List<Column> present = new ArrayList<>(columns.size());
    long missing = 0;
    boolean clearsACollection = false;
    for (int i = 0; i < columns.size(); i++) {
      Cell first = row.cell(columns.get(i).id());
      if (first == null) {
        missing |= 1L << i;
      } else {
        present.add(columns.get(i));
        clearsACollection |= columns.get(i).type().isMultiCell() && first.path() == null;
      }
    }
    if (missing != 0 && columns.size() <= MOST_COLUMNS_IN_BITMAP) {
      Vint.write(missing, body);
    } else if (missing != 0) {
      // A count, and then the places of the present or of the missing, whichever are fewer.
      body.writeRaw(new byte[1 + Math.min(present.size(), columns.size() - present.size())]);
    }
    for (Column column : present) {
      if (column.type().isMultiCell()) {
        collection(column, row.cells(column.id()), marker, clearsACollection);
      } else {
        cell(column, requireNonNull(row.cell(column.id())), marker);
      }
    }
    appendBody();
  }

  /** If one collection of a row has a deletion, each has room for one. */
  private void collection(Column column, List<Cell> cells, @Nullable Cell marker, boolean room) {
    Cell first = cells.getFirst();
    boolean cleared = first.path() == null;
    if (cleared) {
      deletion(new Deletion(first.timestamp(), first.localTime()));
    } else if (room) {
      Vint.write(Long.MIN_VALUE, body);
      Vint.write(Integer.MAX_VALUE, body);
    }
    List<Cell> elements = cells.subList(cleared ? 1 : 0, cells.size());
    Vint.write(elements.size(), body);
    elements.forEach(element -> cell(column, element, marker));
  }

  /** What a cell has in common with its row's marker is not stored again. */
  private void cell(Column column, Cell cell, @Nullable Cell marker) {
    boolean sameTimestamp = marker != null && marker.timestamp() == cell.timestamp();
    body.writeByte(sameTimestamp ? 8 : 0);
    if (!sameTimestamp) {
      Vint.write(cell.timestamp() - minTimestamp, body);
    }
    if (marker == null || marker.ttl() != cell.ttl() || marker.localTime() != cell.localTime()) {
      mortality(cell);
    }
    byte[] path = cell.path();
    if (path != null) {
      byte[] stored =
          column.type() instanceof ListType ? Arrays.copyOf(path, LIST_PATH_BYTES) : path;
      Vint.write(stored.length, body);
      body.writeRaw(stored);
    }
    byte[] value = cell.value();
    if (value != null) {
      value(cell.counter() ? counterContext(value) : value, column.type(), body);
    }
  }

  /** A header lists the shards, and a shard's id has sixteen bytes. */
  private static byte[] counterContext(byte[] value) {
    List<CounterShards.Shard> shards = CounterShards.decode(value);
    ByteWriter context = new ByteWriter().writeShort(shards.size());
    shards.forEach(_ -> context.writeShort(Short.MIN_VALUE));
    for (CounterShards.Shard shard : shards) {
      context.writeLong(shard.id()).writeLong(~shard.id());
      context.writeLong(shard.clock()).writeLong(shard.count());
    }
    return context.toBytes();
  }

  private void mortality(Cell cell) {
    if (cell.ttl() != 0) {
      firstTtl = firstTtl < 0 ? cell.ttl() : firstTtl;
      Vint.write(Math.abs(cell.ttl() - firstTtl), body);
    }
    if (cell.localTime() != Cell.NEVER) {
      localTime(cell.localTime());
    }
  }

  private void deletion(Deletion deletion) {
    if (!deletion.isNone()) {
      Vint.write(deletion.timestamp() - minTimestamp, body);
      localTime(deletion.localTime());
    }
  }

  /** Cassandra counts from the least. Counting from the first gives like widths in one pass. */
  private void localTime(long second) {
    firstLocalTime = firstLocalTime < 0 ? second : firstLocalTime;
    Vint.write(Math.abs(second - firstLocalTime), body);
  }

  private void appendBody() {
    Vint.write(body.size() + 1, out);
    Vint.write(previousSize, out);
    out.writeRaw(body.array(), 0, body.size());
  }

  private static void value(byte[] value, CqlType type, ByteWriter to) {
    if (value.length > 0 && type.fixedWidth() < 0) {
      Vint.write(value.length, to);
    }
    to.writeRaw(value);
  }
}
