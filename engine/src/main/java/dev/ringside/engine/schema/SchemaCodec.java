package dev.ringside.engine.schema;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.UserType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The schema's form in the durable catalog. Enum constants go by name, so they may be reordered.
 */
public final class SchemaCodec {
  private SchemaCodec() {}

  public static void write(Schema schema, ByteWriter out) {
    out.writeVarint(schema.epoch()).writeList(schema.keyspaces(), each -> write(each, out));
    for (Keyspace keyspace : schema.keyspaces()) {
      out.writeList(keyspace.routines(), routine -> RoutineCodec.write(routine, out));
    }
    schema
        .keyspaces()
        .forEach(keyspace ->
            out.writeList(
                keyspace.tables().stream()
                    .filter(table -> !table.maskedColumns().isEmpty())
                    .toList(),
                table -> writeMasks(table, out.writeText(table.name()))));
    out.writeList(
        schema.systemReplication().entrySet(),
        each -> write(each.getValue(), out.writeText(each.getKey())));
  }

  /** Two routines are alike if these bytes are. */
  public static byte[] encode(Routine routine) {
    ByteWriter out = new ByteWriter();
    RoutineCodec.write(routine, out);
    return out.toBytes();
  }

  /** Two tables are alike if these bytes are. */
  public static byte[] encode(Table table) {
    ByteWriter out = new ByteWriter();
    write(table, out);
    writeMasks(table, out);
    return out.toBytes();
  }

  /** The reverse of {@link #encode(Table)}. */
  public static Table decode(String keyspace, byte[] table) {
    return readTable(keyspace, new ByteReader(table));
  }

  public static Schema read(ByteReader in) {
    long epoch = in.readVarint();
    List<Keyspace> keyspaces = new ArrayList<>(in.readList(() -> readKeyspace(in)));
    Map<String, Replication> system = new TreeMap<>();
    // Version 1 ends here.

    if (in.remaining() > 0) {
      keyspaces.replaceAll(keyspace ->
          keyspace.withRoutines(in.readList(() -> RoutineCodec.read(keyspace.name(), in))));
      keyspaces.replaceAll(keyspace -> withMasks(keyspace, in));
      repeat(in, () -> system.put(in.readText(), readReplication(in)));
    }
    return new Schema(epoch, List.copyOf(keyspaces), system);
  }

  private static void write(Keyspace keyspace, ByteWriter out) {
    out.writeText(keyspace.name());
    write(keyspace.replication(), out);
    out.writeBoolean(keyspace.durableWrites());
    out.writeList(keyspace.tables(), table -> write(table, out));
    out.writeList(keyspace.types(), type -> TypeCodec.write(type, out));
  }

  private static void writeMasks(Table table, ByteWriter out) {
    out.writeList(
        table.maskedColumns(),
        column -> requireNonNull(table.mask(column)).write(out.writeVarint(column.id())));
  }

  private static Keyspace withMasks(Keyspace bare, ByteReader in) {
    Keyspace keyspace = bare;
    for (int left = in.readCount(); left > 0; left--) {
      Table table = requireNonNull(keyspace.table(in.readText()));
      Table.Builder masked = table.toBuilder();
      repeat(in, () -> masked.mask(table.columnById(in.readCount()), ColumnMask.read(in)));
      keyspace = keyspace.with(masked.build());
    }
    return keyspace;
  }

  private static Keyspace readKeyspace(ByteReader in) {
    String name = in.readText();
    return new Keyspace(
        name,
        readReplication(in),
        in.readBoolean(),
        in.readList(() -> readTable(name, in)),
        in.readList(() -> (UserType) TypeCodec.read(in)));
  }

  private static void write(Replication replication, ByteWriter out) {
    switch (replication) {
      case Replication.Simple simple -> out.writeByte('S').writeVarint(simple.factor());
      case Replication.NetworkTopology topology ->
          out.writeByte('N')
              .writeList(
                  topology.factors().entrySet(),
                  entry -> out.writeText(entry.getKey()).writeVarint(entry.getValue()));
      case Replication.Local _ -> out.writeByte('L');
    }
  }

  private static Replication readReplication(ByteReader in) {
    return switch (in.readByte()) {
      case 'S' -> new Replication.Simple(in.readCount());
      case 'N' -> {
        SortedMap<String, Integer> factors = new TreeMap<>();
        repeat(in, () -> factors.put(in.readText(), in.readCount()));
        yield new Replication.NetworkTopology(factors);
      }
      default -> new Replication.Local();
    };
  }

  private static void write(Table table, ByteWriter out) {
    out.writeUuid(table.id()).writeText(table.name()).writeBoolean(table.isCompact());
    out.writeList(table.columns(), column -> write(column, out));
    out.writeList(
        table.droppedColumns(),
        dropped -> {
          write(dropped.column(), out);
          out.writeLong(dropped.timestamp());
        });
    out.writeList(table.indexes(), index -> write(index, out));
    TableOptions options = table.options();
    out.writeList(
        Stream.of(TableOption.values()).filter(option -> !options.isDefault(option)).toList(),
        option -> out.writeText(option.name()).writeBytes(options.get(option)));
    out.writeBoolean(table.isView());
    View view = table.view();
    if (view != null) {
      out.writeUuid(view.baseTableId()).writeText(view.whereClause());
      out.writeBoolean(view.includeAllColumns()).writeBoolean(view.keyedByRegularColumn());
    }
  }

  private static Table readTable(String keyspace, ByteReader in) {
    Table.Builder table =
        Table.builder(in.readUuid(), keyspace, in.readText()).compact(in.readBoolean());
    repeat(in, () -> table.put(readColumn(in)));
    repeat(in, () -> table.remember(new DroppedColumn(readColumn(in), in.readLong())));
    repeat(in, () -> table.addIndex(readIndex(in)));
    TableOptions options = TableOptions.DEFAULT;
    for (int left = in.readCount(); left > 0; left--) {
      options = options.with(TableOption.valueOf(in.readText()), in.readBytes());
    }
    if (in.readBoolean()) {
      table.view(new View(in.readUuid(), in.readText(), in.readBoolean(), in.readBoolean()));
    }
    return table.options(options).build();
  }

  private static void write(Column column, ByteWriter out) {
    out.writeVarint(column.id()).writeText(column.name());
    TypeCodec.write(column.type(), out);
    out.writeText(column.kind().name()).writeSignedVarint(column.position());
    out.writeBoolean(column.descending());
  }

  private static Column readColumn(ByteReader in) {
    return new Column(
        in.readCount(),
        in.readText(),
        TypeCodec.read(in),
        ColumnKind.valueOf(in.readText()),
        (int) in.readSignedVarint(),
        in.readBoolean());
  }

  private static void write(Index index, ByteWriter out) {
    out.writeUuid(index.id()).writeText(index.name()).writeVarint(index.columnId());
    out.writeText(index.target().name()).writeBoolean(index.isSai());
    out.writeBytes(MapType.ofTexts(index.options()));
  }

  private static Index readIndex(ByteReader in) {
    return new Index(
        in.readUuid(),
        in.readText(),
        in.readCount(),
        IndexTarget.valueOf(in.readText()),
        in.readBoolean(),
        MapType.toTexts(in.readBytes()));
  }

  private static void repeat(ByteReader in, Runnable readElement) {
    for (int left = in.readCount(); left > 0; left--) {
      readElement.run();
    }
  }
}
