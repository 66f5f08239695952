package dev.ringside.engine.foreign;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.CounterShards;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.Murmur3;
import dev.ringside.engine.types.Compatibility;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.NativeType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns what a {@link Decoder} gives into the rows of a table, and checks each value's type. */
final class RowMapper {
  private static final int SHARD_BYTES = 32;

  /** From 1582, when a timeuuid's ticks begin, to 1970. */
  private static final long TICKS_TO_1970 = 0x01B21DD213814000L;

  private final Table table;
  private final List<Header.Field> fields;

  /** For each of the file's fields. Null where its cells are left out. */
  private final @Nullable Column[] columns;

  private final List<String> unknown = new ArrayList<>();

  /** A compact table with no clustering is stored with its one row as the static row. */
  final boolean staticIsTheRow;

  /** Throws a {@link DiskException} if the file is not of the table. */
  RowMapper(Table table, Header header, FileSet files) {
    this.table = table;
    fields = header.fields();
    staticIsTheRow =
        table.isCompact() && table.clustering().isEmpty() && header.clustering().size() == 1;
    if (!fit(header.keyParts(), table.partitionKey())
        || !(staticIsTheRow || fit(header.clustering(), table.clustering()))) {
      throw FileSet.unreadable(files.data(), ForeignMessage.OTHER_KEY.of(table.cql()));
    }
    columns = new Column[fields.size()];
    for (int i = 0; i < columns.length; i++) {
      Header.Field field = fields.get(i);
      Column column = table.column(field.name());
      boolean isStatic = i < header.statics().size();
      boolean wasDropped =
          table.droppedColumns().stream()
              .anyMatch(each -> each.column().name().equals(field.name()));
      if (column != null
          && !column.isPrimaryKey()
          && column.isStatic() == (isStatic && !staticIsTheRow)
          && column.type().isMultiCell() == field.stored().type().isMultiCell()
          && Compatibility.fits(field.stored().type(), column.type())) {
        columns[i] = column;
      } else if (!wasDropped && field.stored().width() != 0 && (isStatic || !staticIsTheRow)) {
        unknown.add(field.name());
      }
    }
  }

  private static boolean fit(List<StoredType> stored, List<Column> key) {
    return stored.size() == key.size()
        && IntStream.range(0, key.size())
            .allMatch(i ->
                stored.get(i).descending() == key.get(i).descending()
                    && Compatibility.fits(stored.get(i).type(), key.get(i).type()));
  }

  /** The file's columns that the table lacks, or has with another type. */
  List<String> unknown() {
    return unknown;
  }

  PartitionKey key(byte[] bytes) {
    PartitionKey key = PartitionKey.of(bytes);
    check(key.parts(table), table.partitionKey());
    return key;
  }

  Atom atom(Atom atom) {
    check(atom.clustering().values(), table.clustering());
    return atom instanceof Row row ? row(row) : atom;
  }

  private static void check(byte[] @Nullable [] values, List<Column> of) {
    for (int i = 0; i < values.length; i++) {
      byte[] value = values[i];
      if (value != null && value.length > 0) {
        of.get(i).type().validate(value);
      }
    }
  }

  Row row(Row row) {
    if (row.isEmpty()) {
      return Row.EMPTY;
    }
    List<Cell> cells = new ArrayList<>(row.cells().length);
    Cell marker = row.marker();
    for (Cell cell : row.cells()) {
      Column column = columns[cell.column()];
      if (column != null) {
        cells.add(cell(cell, column));
      } else if (fields.get(cell.column()).stored().width() == 0) {
        // A compact table that is all key has a cell with no value in the place of a marker.
        marker = cell.withColumn(Cell.MARKER);
      }
    }
    cells.sort(Comparator.comparingInt(Cell::column));
    return new Row(row.clustering(), marker, row.deletion(), cells.toArray(Cell[]::new));
  }

  private static Cell cell(Cell cell, Column column) {
    byte[] path = cell.path();
    byte[] value = cell.value();
    boolean counter = value != null && column.type() == NativeType.COUNTER;
    if (path != null && path.length > 0) {
      column.pathType().validate(path);
    }
    CqlType type = path == null ? column.type() : column.cellType(path);
    if (value != null && value.length > 0 && !counter) {
      type.validate(value);
    }
    return new Cell(
        column.id(),
        path != null && column.type() instanceof ListType ? listPath(path) : path,
        cell.timestamp(),
        cell.ttl(),
        cell.localTime(),
        counter ? shards(requireNonNull(value)) : value,
        counter);
  }

  /** Ours begins with the microsecond, and compares as unsigned bytes. */
  private static byte[] listPath(byte[] timeUuid) {
    long high = Bytes.getLong(timeUuid, 0);
    long ticks =
        ((high & 0xfff) << 48 | (high >>> 16 & 0xffff) << 32 | high >>> 32) - TICKS_TO_1970;
    return new ByteWriter()
        .writeLong(Math.floorDiv(ticks, 10) ^ Long.MIN_VALUE)
        .writeByte(Math.floorMod(ticks, 10))
        .writeLong(Bytes.getLong(timeUuid, 8) ^ 0x8080808080808080L)
        .toBytes();
  }

  /** A context is a count, as many indexes of two bytes, and shards whose ids have sixteen. */
  private static byte[] shards(byte[] context) {
    ByteReader in = new ByteReader(context);
    in.skip(2 * Math.abs((short) in.readShort()));
    SortedMap<Long, CounterShards.Shard> shards = new TreeMap<>();
    while (in.remaining() >= SHARD_BYTES) {
      long id = (Murmur3.avalanche(in.readLong()) ^ in.readLong()) | 1;
      shards.put(id, new CounterShards.Shard(id, in.readLong(), in.readLong()));
    }
    return CounterShards.encode(shards.values());
  }
}
