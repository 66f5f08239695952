package dev.ringside.engine.storage.sstable;

import java.util.Arrays;
import java.util.Objects;

/**
 * A block's content, in the first bytes of an array. A longer array is only lent: the thread's next
 * read or write of a block overwrites it.
 */
record BlockView(byte[] bytes, int length) {
  BlockView(byte[] bytes) {
    this(bytes, bytes.length);
  }

  /** The content, in an array that nothing overwrites. */
  byte[] keep() {
    return keep(0, length);
  }

  void copy(int from, byte[] into, int to, int count) {
    System.arraycopy(bytes, Objects.checkFromIndexSize(from, count, length), into, to, count);
  }

  byte[] keep(int from, int to) {
    return to - from == bytes.length ? bytes : Arrays.copyOfRange(bytes, from, to);
  }
}
