package dev.ringside.engine.storage.compaction;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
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
    List<Long> inputs,
    List<Long> outputs,
    long bytesIn,
    long bytesOut,
    List<Long> merged,
    long purged) {
  public void write(ByteWriter out) {
    out.writeUuid(id).writeText(keyspace).writeText(table).writeText(kind).writeLong(wallMicros);
    out.writeList(inputs, out::writeVarint)
        .writeList(outputs, out::writeVarint)
        .writeVarint(bytesIn)
        .writeVarint(bytesOut);
    out.writeList(merged, out::writeVarint).writeVarint(purged);
  }

  public static CompactionRecord read(ByteReader in) {
    return new CompactionRecord(
        in.readUuid(),
        in.readText(),
        in.readText(),
        in.readText(),
        in.readLong(),
        in.readList(in::readVarint),
        in.readList(in::readVarint),
        in.readVarint(),
        in.readVarint(),
        in.readList(in::readVarint),
        in.readVarint());
  }
}
