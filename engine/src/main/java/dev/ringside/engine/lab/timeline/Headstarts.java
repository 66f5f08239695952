package dev.ringside.engine.lab.timeline;

import dev.ringside.engine.storage.Headstart;
import dev.ringside.engine.storage.timeline.Steps;
import dev.ringside.engine.topology.NodeId;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.SequencedSet;

/** The headstarts of a cluster's moments. Each node keeps its latest two. */
final class Headstarts {
  private static final int KEPT = 2;

  private final Map<Long, Map<NodeId, Headstart>> byMoment = new HashMap<>();
  private final Map<NodeId, SequencedSet<Headstart>> latest = new HashMap<>();

  void add(long moment, Map<NodeId, Headstart> ofNodes, Steps steps) {
    byMoment.put(moment, ofNodes);
    byMoment.keySet().removeIf(id -> steps.find(id).isEmpty());
    ofNodes.forEach((node, headstart) -> {
      SequencedSet<Headstart> own = latest.computeIfAbsent(node, _ -> new LinkedHashSet<>());
      own.addLast(headstart);
      if (own.size() > KEPT) {
        own.removeFirst().discard();
      }
    });
  }

  Map<NodeId, Headstart> of(long moment) {
    return byMoment.getOrDefault(moment, Map.of());
  }
}
