package dev.ringside.engine.data;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.Murmur3;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A partition's key, in ring order: by token, then by its bytes. */
public record PartitionKey(long token, byte[] bytes) implements Comparable<PartitionKey> {
  public static PartitionKey of(byte[] bytes) {
    return new PartitionKey(Murmur3.token(bytes), bytes);
  }

  /** The key of one value for each partition key column. */
  public static PartitionKey ofParts(byte[][] parts) {
    if (parts.length == 1) {
      return of(parts[0]);
    }
    ByteWriter out = new ByteWriter();
    for (byte[] part : parts) {
      out.writeShort(part.length).writeRaw(part).writeByte(0);
    }
    return of(out.toBytes());
  }

  /** A position on the ring before every key with this token. */
  public static PartitionKey firstOf(long token) {
    return new PartitionKey(token, Bytes.EMPTY);
  }

  /** The position on the ring just after this key. */
  public PartitionKey successor() {
    return new PartitionKey(token, Arrays.copyOf(bytes, bytes.length + 1));
  }

  /** The value of each partition key column. */
  public byte[][] parts(Table table) {
    byte[][] parts = new byte[table.partitionKey().size()][];
    if (parts.length == 1) {
      parts[0] = bytes;
      return parts;
    }
    ByteReader in = new ByteReader(bytes);
    for (int i = 0; i < parts.length; i++) {
      parts[i] = in.readRaw(in.readShort());
      in.skip(1);
    }
    return parts;
  }

  /** As CQL literals: {@code 'ada'}, or {@code 'ada', 7}. */
  public String literal(Table table) {
    byte[][] parts = parts(table);
    return table.partitionKey().stream()
        .map(column -> column.type().literal(parts[column.position()]))
        .collect(Collectors.joining(", "));
  }

  @Override
  public int compareTo(PartitionKey other) {
    return token != other.token
        ? Long.compare(token, other.token)
        : Arrays.compareUnsigned(bytes, other.bytes);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PartitionKey key && compareTo(key) == 0;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(token);
  }

  @Override
  public String toString() {
    return "0x" + Bytes.toHex(bytes);
  }
}
