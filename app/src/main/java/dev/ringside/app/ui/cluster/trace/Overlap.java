package dev.ringside.app.ui.cluster.trace;

import dev.ringside.engine.observe.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the requests that a paused network held at the same time. */
final class Overlap {
  private static final int MOST_TOGETHER = 4;

  private Overlap() {}

  /** The trace and those that met it, or met one that did, in the order in which they began. */
  static List<Trace> around(Trace subject, List<Trace> all) {
    List<Trace> together = new ArrayList<>(List.of(subject));
    for (int i = 0; subject.held() && i < together.size(); i++) {
      for (Trace other : all) {
        if (together.size() < MOST_TOGETHER
            && other.held()
            && meet(together.get(i), other)
            && together.stream().noneMatch(known -> known.id().equals(other.id()))) {
          together.add(other);
        }
      }
    }
    together.sort(Comparator.comparingLong(Overlap::start));
    return together;
  }

  static long start(Trace trace) {
    return trace.steps().isEmpty() ? 0 : trace.steps().getFirst().order();
  }

  private static boolean meet(Trace one, Trace other) {
    return one.isBeforeAnswer(start(other)) && other.isBeforeAnswer(start(one));
  }
}
