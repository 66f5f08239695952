package dev.ringside.engine.foreign.tools;

import static dev.ringside.engine.base.Bytes.ofText;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.RangeBound;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.foreign.CassandraFile;
import dev.ringside.engine.foreign.ForeignMessage;
import dev.ringside.engine.foreign.Header;
import dev.ringside.engine.foreign.StoredType;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.Identifiers;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import dev.ringside.engine.types.SetType;
import dev.ringside.engine.types.UserType;
import java.io.IOException;
import java.io.OutputStream;
import java.time.DateTimeException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An SSTable as the JSON that sstabledump 5.0 writes. */
public final class Dump {
  /**
   * What to write.
   *
   * @param keys only these partitions, if there is any; the parts of a key have colons between them
   * @param lines a line for each partition, and no array round them
   * @param rawTimes numbers in the place of dates
   */
  public record Options(
      List<String> keys,
      List<String> excluded,
      boolean onlyKeys,
      boolean lines,
      boolean rawTimes) {}

  private final CassandraFile file;
  private final Header header;
  private final List<Header.Field> fields;
  private final byte[][] names;
  private final Options options;
  private final long now;
  private final DumpBuffer out;
  private final boolean inArray;
  private final boolean ofIndex;

  // The brackets that close the dump from between partitions, atoms and cells.
  private final String afterPartition;
  private final String afterAtom;
  private final String afterCell;

  private boolean begun;

  private Dump(CassandraFile file, Options options, long now, OutputStream stream) {
    this.file = file;
    this.options = options;
    this.now = now;
    header = file.description().header();
    fields = header.fields();
    names =
        fields.stream()
            .map(field -> ofText(Identifiers.quoteJson(Identifiers.quoteIfNeeded(field.name()))))
            .toArray(byte[][]::new);
    inArray = options.onlyKeys() || !options.lines();
    out = new DumpBuffer(stream, !inArray, options.rawTimes());
    ofIndex = String.valueOf(file.description().files().folder().getFileName()).startsWith(".");
    afterPartition = inArray ? "]" : "";
    afterAtom = inArray ? "]}]" : "]}";
    afterCell = inArray ? "]}]}]" : "]}]}";
  }

  /**
   * What has expired is judged at second {@code now}. If the file turns out to be damaged, what
   * came before is still written as whole JSON, and the cause is returned. If nothing came before,
   * it is thrown.
   */
  public static Optional<Message> write(
      CassandraFile file, Options options, long now, OutputStream out) throws IOException {
    return new Dump(file, options, now, out).write();
  }

  private Optional<Message> write() throws IOException {
    Source<CassandraFile.Cursor> partitions = options.onlyKeys() ? all() : chosen();
    CassandraFile.Cursor next = partitions.next();
    Optional<Message> fault = Optional.empty();
    if (inArray) {
      out.put('[').keep(afterPartition);
    }
    try {
      for (; next != null; next = partitions.next()) {
        write(next);
      }
      if (inArray) {
        out.put(begun ? Piece.DUMP_END : Piece.ARRAY_END).keep("");
      }
    } catch (DiskException damage) {
      fault = Optional.of(damage.message());
    }
    out.finish();
    return fault;
  }

  private void write(CassandraFile.Cursor partition) throws IOException {
    try {
      if (!options.onlyKeys() && isAmong(options.excluded(), partition)) {
        return;
      } else if (begun) {
        out.put(inArray ? ',' : '\n');
      }
      begun = true;
      if (options.onlyKeys()) {
        out.put(' ');
        key(partition.key());
      } else {
        partition(partition);
      }
      out.keep(afterPartition);
    } catch (CqlException
        | IndexOutOfBoundsException
        | IllegalArgumentException
        | ArithmeticException
        | DateTimeException _) {
      throw badValue(partition);
    }
  }

  private DiskException badValue(CassandraFile.Cursor partition) {
    return DiskException.damaged(
        file.description().files().data(), ForeignMessage.BAD_VALUE.of(partition.position()));
  }

  private boolean isAmong(List<String> keys, CassandraFile.Cursor partition) {
    try {
      return !keys.isEmpty() && keys.contains(Spelling.key(header, partition.key()));
    } catch (CqlException
        | IndexOutOfBoundsException
        | IllegalArgumentException
        | ArithmeticException
        | DateTimeException _) {
      throw badValue(partition);
    }
  }

  private Source<CassandraFile.Cursor> all() {
    return new Source<>() {
      private CassandraFile.@Nullable Cursor last;

      @Override
      public CassandraFile.@Nullable Cursor next() {
        last = last == null ? file.first() : last.following();
        return last;
      }
    };
  }

  private Source<CassandraFile.Cursor> chosen() {
    if (options.keys().isEmpty()) {
      return all();
    }
    List<PartitionKey> keys =
        options.keys().stream()
            .flatMap(text -> Spelling.parseKey(header, text).stream())
            .map(PartitionKey::of)
            .sorted()
            .distinct()
            .toList();
    if (file.description().isMurmur3() && !keys.isEmpty()) {
      return Source.of(keys).map(key -> file.find(key.bytes()));
    }
    return all()
        .map(each ->
            keys.contains(PartitionKey.of(each.key()))
                    || (keys.isEmpty() && isAmong(options.keys(), each))
                ? each
                : null);
  }

  private void key(byte[] key) {
    List<byte[]> parts = Spelling.parts(header.key(), key);
    out.put(Piece.ARRAY);
    for (int i = 0; i < parts.size(); i++) {
      if (i > 0) {
        out.put(Piece.NEXT_VALUE);
      }
      asString(header.keyParts().get(i).type(), parts.get(i));
    }
    out.put(Piece.ARRAY_END);
  }

  private void asString(CqlType type, byte[] value) {
    if (type == NativeType.TEXT || type == NativeType.UUID || type == NativeType.TIMEUUID) {
      out.value(type, value);
    } else {
      out.text(ofText(Spelling.text(type, value)));
    }
  }

  private void partition(CassandraFile.Cursor partition) throws IOException {
    out.put(ofIndex ? Piece.INDEX_PARTITION : Piece.PARTITION);
    key(partition.key());
    out.put(Piece.PARTITION_POSITION).number(partition.position());
    deletion(Piece.IN_HEAD, partition.deletion());
    out.put(Piece.ROWS).keep(afterAtom);
    boolean any = !partition.staticRow().isEmpty();
    if (any) {
      row(partition.staticRow(), Piece.STATIC_ROW, partition.position());
    }
    long position = partition.position();
    for (Atom atom; (atom = partition.next()) != null; position = partition.position()) {
      if (any) {
        out.put(',');
      }
      any = true;
      if (atom instanceof Row row) {
        row(row, Piece.ROW, position);
      } else {
        bound((RangeBound) atom);
      }
    }
    out.put(any ? Piece.ROWS_END : Piece.NO_ROWS_END);
  }

  private void row(Row row, Piece kind, long position) throws IOException {
    out.put(kind).number(position);
    clustering(Piece.IN_ROW, row.clustering());
    Cell marker = row.marker();
    if (marker != null) {
      out.put(Piece.LIVENESS).micros(marker.timestamp());
      if (marker.ttl() != 0) {
        expiry(marker, marker.localTime() < now);
      }
      out.put(Piece.OBJECT_END);
    }
    deletion(Piece.IN_ROW, row.deletion());
    out.put(Piece.CELLS);
    Cell[] cells = row.cells();
    for (int i = 0; i < cells.length; i++) {
      if (i > 0) {
        out.put(',');
      }
      cell(cells[i], marker);
      out.keep(afterCell);
    }
    out.put(cells.length > 0 ? Piece.CELLS_END : Piece.NO_CELLS_END).keep(afterAtom);
  }

  private void bound(RangeBound bound) throws IOException {
    boolean before = bound.clustering().side() == Clustering.BEFORE;
    out.put(bound.before().isNone() || bound.after().isNone() ? Piece.BOUND : Piece.BOUNDARY);
    edge(Piece.START, before, bound.clustering(), bound.after());
    edge(Piece.END, !before, bound.clustering(), bound.before());
    out.put(Piece.BOUND_END).keep(afterAtom);
  }

  private void edge(Piece side, boolean inclusive, Clustering place, Deletion deletion) {
    if (!deletion.isNone()) {
      out.put(side).string(inclusive ? "inclusive" : "exclusive");
      clustering(Piece.IN_EDGE, place);
      deletion(Piece.IN_EDGE, deletion);
      out.put(Piece.EDGE_END);
    }
  }

  private void clustering(Piece gap, Clustering place) {
    if (place.values().length == 0) {
      return;
    }
    out.put(gap);
    for (int i = 0; i < header.clustering().size(); i++) {
      byte[] value = i < place.values().length ? place.values()[i] : null;
      out.put(i == 0 ? Piece.CLUSTERING : Piece.NEXT_VALUE);
      if (value != null) {
        out.value(header.clustering().get(i).type(), value);
      } else {
        out.put(ofText(i < place.values().length ? "null" : "\"*\""));
      }
    }
    out.put(Piece.ARRAY_END);
  }

  private void deletion(Piece gap, Deletion deletion) {
    if (!deletion.isNone()) {
      out.put(gap).put(Piece.DELETION).micros(deletion.timestamp());
      out.put(Piece.DELETION_TIME).seconds(deletion.localTime()).put(Piece.OBJECT_END);
    }
  }

  private void cell(Cell cell, @Nullable Cell marker) {
    StoredType stored = fields.get(cell.column()).stored();
    byte[] path = cell.path();
    byte[] value = cell.value();
    out.put(Piece.CELL).put(names[cell.column()]);
    if (path == null && value == null && stored.type().isMultiCell()) {
      deletion(Piece.NEXT_VALUE, new Deletion(cell.timestamp(), cell.localTime()));
      out.put(Piece.OBJECT_END);
      return;
    }
    CqlType type = path == null ? stored.type() : path(stored.type(), path);
    if (value == null) {
      out.put(Piece.TOMBSTONE).seconds(cell.localTime()).put(Piece.OBJECT_END);
    } else {
      out.put(Piece.VALUE).value(stored.width() == 0 ? NativeType.TEXT : type, value);
    }
    if (marker == null || marker.timestamp() != cell.timestamp()) {
      out.put(value == null ? Piece.TOMBSTONES_TIMESTAMP : Piece.TIMESTAMP)
          .micros(cell.timestamp());
    }
    if (cell.ttl() != 0 && (marker == null || marker.ttl() != cell.ttl())) {
      expiry(cell, !cell.isLive(now));
    }
    out.put(value == null ? Piece.TOMBSTONE_END : Piece.OBJECT_END);
  }

  /** Returns the type of the value at that path. */
  private CqlType path(CqlType column, byte[] path) {
    CqlType type;
    out.put(Piece.PATH);
    if (column instanceof UserType user) {
      int field = (int) Numbers.toLong(path);
      out.text(ofText(user.fieldNames().get(field)));
      type = user.fieldTypes().get(field);
    } else {
      List<CqlType> parts = column.subtypes();
      asString(column instanceof ListType ? NativeType.TIMEUUID : parts.getFirst(), path);
      type = column instanceof SetType ? NativeType.TEXT : parts.getLast();
    }
    out.put(Piece.ARRAY_END);
    return type;
  }

  private void expiry(Cell cell, boolean expired) {
    out.put(Piece.TTL).number(cell.ttl()).put(Piece.EXPIRES).seconds(cell.localTime());
    out.put(expired ? Piece.EXPIRED : Piece.NOT_EXPIRED);
  }
}
