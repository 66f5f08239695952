package dev.ringside.engine.storage.sstable;

import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.data.Source;

/**
 * A page of the partition index. For each partition, in ring order, it has the token, where the
 * partition starts in the data, and where its row index is, or 0. Keys are in the data, so a token
 * that matches must be checked there.
 */
record IndexPage(BlockView block) {
  static final int ENTRY_BYTES = 24;

  static void append(long token, long position, long rowIndex, ByteWriter page) {
    page.writeLong(token).writeLong(position).writeLong(rowIndex);
  }

  IndexPage(byte[] bytes) {
    this(new BlockView(bytes));
  }

  int size() {
    return block.length() / ENTRY_BYTES;
  }

  long token(int entry) {
    return Bytes.getLong(block.bytes(), entry * ENTRY_BYTES);
  }

  long position(int entry) {
    return Bytes.getLong(block.bytes(), entry * ENTRY_BYTES + 8);
  }

  long rowIndex(int entry) {
    return Bytes.getLong(block.bytes(), entry * ENTRY_BYTES + 16);
  }

  /**
   * The entries from one on, through the first that is past a token. They are copied out, so the
   * page may be a lent one.
   */
  Source<IndexEntry> entries(int first, long lastToken) {
    int last = first;
    while (last < size() - 1 && token(last) <= lastToken) {
      last++;
    }
    int end = Math.min(last + 1, size());
    IndexPage kept = new IndexPage(block.keep(first * ENTRY_BYTES, end * ENTRY_BYTES));
    int[] next = {0};
    return () -> next[0] < kept.size() ? kept.entry(next[0]++) : null;
  }

  private IndexEntry entry(int entry) {
    long bytes = entry + 1 < size() ? position(entry + 1) - position(entry) : 0;
    return new IndexEntry(token(entry), position(entry), rowIndex(entry), bytes);
  }
}
