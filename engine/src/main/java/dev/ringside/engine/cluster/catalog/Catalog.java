package dev.ringside.engine.cluster.catalog;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.FileFormat;
import dev.ringside.engine.env.Piece;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.SchemaCodec;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.StorageMessage;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Placement;
import dev.ringside.engine.topology.Topology;
import java.nio.file.Path;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The schema, the ring and the clock's advance: one durable file for the whole cluster. A change is
 * on disk before anyone sees it, and then every node sees it at once. Any thread may read it.
 */
public final class Catalog {
  private final Disk disk;
  private final Path path;
  private final TruncationMarks truncations = new TruncationMarks();
  private volatile Schema schema;
  private volatile Topology topology;
  private volatile long advanceMicros;

  private Catalog(Disk disk, Path path, Schema schema, Topology topology, long advanceMicros) {
    this.disk = disk;
    this.path = path;
    this.schema = schema;
    this.topology = topology;
    this.advanceMicros = advanceMicros;
  }

  public static Path pathIn(Path folder) {
    return folder.resolve("catalog");
  }

  public static Catalog create(Disk disk, Path folder, Topology topology) {
    Catalog catalog = new Catalog(disk, pathIn(folder), Schema.EMPTY, topology, 0);
    catalog.set(topology);
    return catalog;
  }

  public static Catalog open(Disk disk, Path folder) {
    return read(disk, pathIn(folder));
  }

  private static Catalog read(Disk disk, Path path) {
    ByteReader in = FileFormat.CATALOG.unseal(disk.readAll(path), path);
    // Files are deleted on its word, so it must not be one that a power loss could take back.
    disk.syncFolder(requireNonNull(path.getParent()));
    Topology topology = new Topology(in.readText(), in.readList(() -> readMember(in)));
    long advance = in.readLong();
    return new Catalog(disk, path, SchemaCodec.read(in), topology, advance);
  }

  /** After a rewind has put another file in its place. */
  public void reload() {
    Catalog stored = read(disk, path);
    schema = stored.schema;
    topology = stored.topology;
    advanceMicros = stored.advanceMicros;
    truncations.keepOnly(Schema.EMPTY);
  }

  public Schema schema() {
    return schema;
  }

  public Topology topology() {
    return topology;
  }

  public long advanceMicros() {
    return advanceMicros;
  }

  public void set(Schema next) {
    store(next, topology, advanceMicros);
    truncations.keepOnly(next);
  }

  /** For the event loop only. They are not stored. */
  public TruncationMarks truncations() {
    return truncations;
  }

  public void set(Topology next) {
    store(schema, next, advanceMicros);
  }

  public void advance(long micros) {
    store(schema, topology, advanceMicros + micros);
  }

  /** A user's table, or one that nodes keep for themselves; null if it was dropped. */
  public @Nullable Table table(UUID id) {
    return LocalTables.orIn(schema, id);
  }

  public Keyspace keyspaceOf(Table table) {
    Keyspace keyspace = schema.keyspace(table.keyspace());
    if (keyspace == null) {
      throw CqlException.invalid(StorageMessage.KEYSPACE_DROPPED.of(table.keyspace()));
    }
    return keyspace;
  }

  public Placement placement(Table table) {
    return topology.placement(keyspaceOf(table).replication());
  }

  /** The file as it is now. */
  public Piece piece() {
    return new Piece.Finished(path);
  }

  private void store(Schema nextSchema, Topology nextTopology, long nextAdvance) {
    disk.replace(
        path,
        FileFormat.CATALOG.seal(out -> {
          out.writeText(nextTopology.clusterName())
              .writeList(nextTopology.members(), member -> write(member, out));
          out.writeLong(nextAdvance);
          SchemaCodec.write(nextSchema, out);
        }));
    schema = nextSchema;
    topology = nextTopology;
    advanceMicros = nextAdvance;
  }

  private static void write(Member member, ByteWriter out) {
    out.writeVarint(member.id().number())
        .writeUuid(member.hostId())
        .writeText(member.datacenter())
        .writeText(member.rack());
    out.writeList(member.tokens(), out::writeLong)
        .writeList(member.seeds(), seed -> out.writeVarint(seed.number()));
    out.writeText(member.standing().name());
  }

  private static Member readMember(ByteReader in) {
    return new Member(
        new NodeId(in.readCount()),
        in.readUuid(),
        in.readText(),
        in.readText(),
        in.readList(in::readLong),
        in.readList(() -> new NodeId(in.readCount())),
        Member.Standing.valueOf(in.readText()));
  }
}
