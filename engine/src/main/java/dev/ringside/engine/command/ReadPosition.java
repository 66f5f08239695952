package dev.ringside.engine.command;

import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.PartitionKey;
import org.jspecify.annotations.Nullable;

/**
 * Where a read starts or resumes.
 *
 * @param key the first partition wanted; it need not exist
 * @param after in that partition, the last position already read, or null to read it from its start
 */
public record ReadPosition(PartitionKey key, @Nullable Clustering after) {
  public static ReadPosition startOf(PartitionKey key) {
    return new ReadPosition(key, null);
  }

  public static ReadPosition afterPartition(PartitionKey key) {
    return startOf(key.successor());
  }
}
