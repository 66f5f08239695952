package dev.ringside.engine.api;

import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.observe.HistorySnapshot;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Tells what has happened to a partition that is followed. */
public interface HistoryInspector {
  /**
   * The lanes are those of the given row. Without one, they are those of the last story's row, or
   * else of the row that was written last.
   */
  CompletableFuture<HistorySnapshot> history(UUID table, PartitionKey key, @Nullable String row);
}
