package dev.ringside.engine.assist.check;

import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;

/** How long a coordinator waited for each replica, by the messages of a finished trace. */
final class Waits {
  /** These go only to replicas whose answers are wanted. A write goes to all. */
  private static final Set<String> READS = Set.of("READ", "DIGEST", "RANGE");

  private record Link(NodeId replica, String verb) {}

  private record Wait(NodeId replica, long from, long to) {}

  private Waits() {}

  /** In microseconds. Time in which several requests to one replica were open counts once. */
  static Map<NodeId, Long> of(Trace trace) {
    Map<Link, Queue<Long>> open = new HashMap<>();
    List<Wait> waits = new ArrayList<>();
    for (Trace.Step step : trace.steps()) {
      NodeId peer = step.peer();
      if (peer == null
          || !step.node().equals(trace.coordinator())
          || !trace.isBeforeAnswer(step.order())) {
        continue;
      }
      Queue<Long> asked =
          open.computeIfAbsent(
              new Link(peer, step.text().replaceFirst("_(REQ|RSP)$", "")), _ -> new ArrayDeque<>());
      if (step.kind() == Trace.Kind.SENT) {
        asked.add(step.elapsedMicros());
      } else if (step.kind() == Trace.Kind.RECEIVED && !asked.isEmpty()) {
        waits.add(new Wait(peer, asked.remove(), step.elapsedMicros()));
      }
    }
    open.forEach((link, asked) -> {
      if (READS.contains(link.verb()) && !asked.isEmpty()) {
        waits.add(new Wait(link.replica(), asked.element(), trace.durationMicros()));
      }
    });
    waits.sort(Comparator.comparingLong(Wait::from));
    Map<NodeId, Long> totals = new TreeMap<>();
    Map<NodeId, Long> countedTo = new HashMap<>();
    for (Wait wait : waits) {
      long from = Math.max(wait.from(), countedTo.getOrDefault(wait.replica(), 0L));
      totals.merge(wait.replica(), Math.max(0, wait.to() - from), Long::sum);
      countedTo.merge(wait.replica(), wait.to(), Math::max);
    }
    return totals;
  }
}
