package dev.ringside.engine.api;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.observe.PartitionsSnapshot;
import dev.ringside.engine.observe.SourceSize;
import dev.ringside.engine.topology.NodeId;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a cluster that is gone once it is closed, and whose clock moves only when it is told
 * to. All its nodes are up, and it has none of the lab's faults. One thread may use it.
 */
public interface Scratch extends AutoCloseable {
  /** A request, and the time at which it is sent. */
  record Timed(long micros, Request request) {}

  /** One of the two is null. */
  record Answer(@Nullable Response response, @Nullable CqlException failure) {}

  Session session();

  Inspector inspector();

  /** Sends them together, in order of time. The clock stays at the last one's. */
  CompletableFuture<List<Answer>> send(List<Timed> requests);

  /**
   * Moves the clock on, flushes, and waits for the compactions that are then due. It gives the rows
   * that all compactions so far have written.
   */
  CompletableFuture<Long> flushAt(long micros);

  /**
   * Has the table's compaction strategy take each new file for so many times its size, as when the
   * files hold only a sample of a workload. The function is called on the cluster's own thread.
   */
  CompletableFuture<Done> scale(UUID table, ToDoubleFunction<SourceSize.Extent> factor);

  /** What flushes and compactions have written, for each byte that flushes have, as scaled. */
  CompletableFuture<Double> writeAmplification(UUID table);

  CompletableFuture<Map<NodeId, List<SourceSize>>> sources(UUID table);

  /** The totals and the greatest partition by each measure, of the rows written since a time. */
  CompletableFuture<PartitionsSnapshot> partitions(UUID table, long sinceMicros);

  /** Copies it into a new folder, where it opens as a cluster whose clock goes on from now. */
  void keep(Path target);

  @Override
  void close();
}
