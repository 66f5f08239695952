package dev.ringside.app.generate;

import dev.ringside.engine.base.CqlException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * The workloads that have been defined for a cluster, and the run that is under way. Any thread may
 * use it.
 */
public final class Workloads {
  private static final int MOST = 100;

  private final Map<String, Workload> defined = new ConcurrentSkipListMap<>();
  private final List<WorkloadRun> runs = new CopyOnWriteArrayList<>();

  /** It replaces one of the same name. */
  public void define(Workload workload) {
    if (defined.size() >= MOST && !defined.containsKey(workload.name())) {
      throw CqlException.invalid(GenerateMessage.TOO_MANY_WORKLOADS.of(MOST));
    }
    defined.put(workload.name(), workload);
  }

  public List<String> names() {
    return List.copyOf(defined.keySet());
  }

  public Workload get(String name) {
    return Optional.ofNullable(defined.get(name))
        .orElseThrow(() -> CqlException.invalid(GenerateMessage.NO_WORKLOAD.of(name)));
  }

  /** The one that began last. */
  public Optional<WorkloadRun> running() {
    return runs.stream().filter(run -> !run.isEnding()).reduce((_, later) -> later);
  }

  /** It waits until the time is up, or the run is stopped. */
  public void run(WorkloadRun run, Duration length) {
    runs.add(run);
    try {
      run.run(length);
    } finally {
      runs.remove(run);
    }
  }
}
