package dev.ringside.app.ui.cluster.trace;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.EntryText;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One box on a replica's way through its storage, and what happened there. */
public record Stage(String title, String detail) {
  private static final int MOST_SAID = 3;

  /** For each replica that read or wrote. */
  static Map<NodeId, List<Stage>> of(Trace trace, Texts texts) {
    Map<NodeId, Map<Trace.Kind, List<Message>>> steps = new LinkedHashMap<>();
    trace.steps().stream()
        .filter(step -> step.peer() == null && isInStorage(step.kind()))
        .forEach(step ->
            steps
                .computeIfAbsent(step.node(), _ -> new LinkedHashMap<>())
                .computeIfAbsent(step.kind(), _ -> new ArrayList<>())
                .add(step.message()));
    Map<NodeId, List<Stage>> paths = new LinkedHashMap<>();
    steps.forEach((node, kinds) ->
        paths.put(
            node,
            kinds.entrySet().stream()
                .map(kind ->
                    new Stage(texts.of("stage", kind.getKey()), detail(kind.getValue(), texts)))
                .toList()));
    return paths;
  }

  private static boolean isInStorage(Trace.Kind kind) {
    return kind != Trace.Kind.COORDINATOR
        && kind != Trace.Kind.ROUTINE
        && kind != Trace.Kind.REFUSED;
  }

  private static String detail(List<Message> steps, Texts texts) {
    List<Message> distinct = steps.stream().distinct().toList();
    String said =
        distinct.stream()
            .limit(MOST_SAID)
            .map(texts::say)
            .map(EntryText::sourceName)
            .collect(joining(" · "));
    return distinct.size() > MOST_SAID
        ? said + " " + texts.get("trace.more", distinct.size() - MOST_SAID)
        : said;
  }
}
