package dev.ringside.engine.storage.compaction;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.types.Uuids;
import java.util.List;
import java.util.UUID;

/**
 * A finished compaction, for the history.
 *
 * @param merged how many partitions came from one input, from two, and so on
 */
public record CompactionRecord(
    UUID id,
    String keyspace,
    String table,
    String kind,
    long wallMicros,
    Side inputs,
    Side outputs,
    List<Long> merged,
    long purged) {

  /** The SSTables that went in or came out, by number, and their size. */
  public record Side(List<Long> sstables, long bytes) {}

  /** Its id as nodetool and {@code system.compaction_history} give it, which tells its time. */
  public UUID timeId() {
    return Bytes.toUuid(
        Uuids.timeUuid(wallMicros * 10, id.getLeastSignificantBits() >>> 2 | Long.MIN_VALUE));
  }

  public void write(ByteWriter out) {
    out.writeUuid(id).writeText(keyspace).writeText(table).writeText(kind).writeLong(wallMicros);
    out.writeList(inputs.sstables(), out::writeVarint)
        .writeList(outputs.sstables(), out::writeVarint)
        .writeVarint(inputs.bytes())
        .writeVarint(outputs.bytes());
    out.writeList(merged, out::writeVarint).writeVarint(purged);
  }

  public static CompactionRecord read(ByteReader in) {
    UUID id = in.readUuid();
    String keyspace = in.readText();
    String table = in.readText();
    String kind = in.readText();
    long wallMicros = in.readLong();
    List<Long> inputs = in.readList(in::readVarint);
    List<Long> outputs = in.readList(in::readVarint);
    return new CompactionRecord(
        id,
        keyspace,
        table,
        kind,
        wallMicros,
        new Side(inputs, in.readVarint()),
        new Side(outputs, in.readVarint()),
        in.readList(in::readVarint),
        in.readVarint());
  }
}
