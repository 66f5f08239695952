package dev.ringside.engine.foreign;

import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.PartitionKey;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds partitions by their Murmur3 tokens, and the blocks of a wide one. Any thread may use it.
 */
sealed interface PartitionIndex extends AutoCloseable permits SortedIndex, TrieIndex {
  /**
   * A partition.
   *
   * @param position of its start in the data
   * @param blocks reads its blocks, of which a narrow one lists none
   */
  record Entry(PartitionKey key, long position, Supplier<List<Block>> blocks) {}

  /**
   * A stretch of a partition's atoms.
   *
   * @param offset from the partition's start
   * @param open the range tombstone that is in force where it begins
   */
  record Block(long offset, Deletion open) {}

  /** The first partition that is not before the key. */
  @Nullable Entry ceiling(PartitionKey key);

  /** The first key and the last, under any partitioner. */
  List<byte[]> keyRange();

  @Override
  void close();
}
