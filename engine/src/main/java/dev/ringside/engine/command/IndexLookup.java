package dev.ringside.engine.command;

import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.schema.Index;
import org.jspecify.annotations.Nullable;

/**
 * Narrows a read to the rows that an index names, so that the table is not scanned. It only
 * proposes candidates: the read's filter must hold the same condition.
 *
 * @param lowest the least term wanted, or null for no bound. Terms are not yet normalized
 * @param highest the greatest term wanted, or null
 */
public record IndexLookup(Index index, byte @Nullable [] lowest, byte @Nullable [] highest) {
  /** For a value, an element or a key. */
  public static IndexLookup equalTo(Index index, byte[] term) {
    return new IndexLookup(index, term, term);
  }

  /**
   * For an index on a map's entries, where the key narrows the search and the filter checks the
   * value.
   */
  public static IndexLookup entry(Index index, byte[] key, byte[] value) {
    return equalTo(index, entryTerm(key, value));
  }

  /** A map entry as one term, laid out as a tuple. */
  public static byte[] entryTerm(byte[] key, byte[] value) {
    return new ByteWriter()
        .writeInt(key.length)
        .writeRaw(key)
        .writeInt(value.length)
        .writeRaw(value)
        .toBytes();
  }
}
