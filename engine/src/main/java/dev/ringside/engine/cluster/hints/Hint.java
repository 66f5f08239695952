package dev.ringside.engine.cluster.hints;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.cluster.catalog.Catalog;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.messaging.Message;
import java.util.Arrays;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A hint's record: when it was made, its table's gc_grace_seconds then, and the mutation. */
final class Hint {
  private static final int HEAD_BYTES = 12;

  private Hint() {}

  static byte[] encode(Mutation mutation, long wallMicros) {
    return new ByteWriter(HEAD_BYTES + mutation.encoded().length)
        .writeLong(wallMicros)
        .writeInt(mutation.table().options().gcGraceSeconds())
        .writeRaw(mutation.encoded())
        .array();
  }

  static long createdAt(byte[] record) {
    return Bytes.getLong(record, 0);
  }

  static UUID tableOf(byte[] record) {
    return new ByteReader(record, HEAD_BYTES, record.length).readUuid();
  }

  static @Nullable Mutation mutation(byte[] record, Catalog catalog) {
    return Mutation.decode(Arrays.copyOfRange(record, HEAD_BYTES, record.length), catalog::table);
  }

  /**
   * Null if its table is gone, or if it is so old that a tombstone which hides it may have been
   * purged.
   */
  static Message.@Nullable Late decode(byte[] record, Catalog catalog, long wallMicros) {
    Mutation mutation = mutation(record, catalog);
    if (mutation == null) {
      return null;
    }
    long grace = Math.min(Bytes.getInt(record, 8), mutation.table().options().gcGraceSeconds());
    return wallMicros < createdAt(record) + grace * 1_000_000
        ? new Message.Late(mutation, createdAt(record))
        : null;
  }
}
