package dev.ringside.app.ui.cluster.trace;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.engine.observe.NetworkSnapshot;
import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * One trace, or several that ran at once, as the rows of a sequence diagram. Lane 0 is the
 * client's, and the nodes follow, the coordinators first.
 *
 * @param requests the statements by their tags, if there are several
 */
public record Diagram(List<NodeId> nodes, List<Item> items, Map<String, String> requests) {
  static final Diagram EMPTY = new Diagram(List.of(), List.of(), Map.of());

  /** One row. */
  public sealed interface Item {
    Origin origin();
  }

  /**
   * When a row happened, and for which request.
   *
   * @param tag a letter, or empty if there is only one request
   */
  public record Origin(long order, long micros, String tag) {}

  public enum Fate {
    ARRIVED,
    LOST,
    WAITING,
    NEXT
  }

  /** {@code number} is that of a message that waits in a paused network, and otherwise 0. */
  public record Arrow(
      Origin origin, int from, int to, String label, Tone tone, Fate fate, int number)
      implements Item {}

  public record Note(Origin origin, int lane, String text, Tone tone) implements Item {}

  /** {@code chosen} is the number of the waiting message that is to go next. */
  static Diagram of(
      List<Trace> traces,
      List<NodeId> replicas,
      List<NetworkSnapshot.Waiting> waiting,
      int chosen,
      Texts texts) {
    List<NodeId> nodes =
        Stream.of(
                traces.stream().map(Trace::coordinator),
                traces.stream()
                    .flatMap(trace -> trace.steps().stream())
                    .flatMap(step -> Stream.of(step.node(), step.peer()))
                    .filter(Objects::nonNull),
                replicas.stream())
            .flatMap(each -> each)
            .distinct()
            .toList();
    List<Long> legs = waiting.stream().map(NetworkSnapshot.Waiting::leg).toList();
    List<Item> items = new ArrayList<>();
    Map<String, String> requests = new TreeMap<>();
    for (Trace trace : traces) {
      String tag = traces.size() == 1 ? "" : Character.toString('A' + requests.size());
      if (!tag.isEmpty()) {
        requests.put(tag, Parts.flattened(trace.statement()));
      }
      items.addAll(new Rows(trace, tag, nodes, legs, chosen, texts).all());
    }
    items.sort(Comparator.comparingLong(item -> item.origin().order()));
    return new Diagram(nodes, items, requests);
  }

  Optional<Arrow> waiting(int number) {
    return items.stream()
        .flatMap(item ->
            item instanceof Arrow arrow && arrow.number() == number
                ? Stream.of(arrow)
                : Stream.empty())
        .findFirst();
  }

  /** The first, which is what a race is watched for. */
  Optional<Item> refusal() {
    return items.stream()
        .filter(item -> item instanceof Note note && note.tone() == Tone.BAD)
        .findFirst();
  }

  /** A row as a screen reader says it. */
  String spoken(Item item, Texts texts) {
    return Texts.dotted(
        item.origin().tag(),
        switch (item) {
          case Arrow arrow ->
              texts.of(
                  "arrow",
                  arrow.fate(),
                  nameOf(arrow.from(), texts),
                  nameOf(arrow.to(), texts),
                  arrow.label(),
                  arrow.number());
          case Note note -> nameOf(note.lane(), texts) + ": " + note.text();
        });
  }

  private String nameOf(int lane, Texts texts) {
    return lane == 0 ? texts.get("trace.client") : nodes.get(lane - 1).name();
  }

  /** In plain words where there are any, and otherwise as Cassandra's traces name it. */
  static String verb(String name, Texts texts) {
    String key = "verb." + name.toLowerCase(Locale.ROOT);
    return texts.bundle().containsKey(key) ? texts.get(key) : name;
  }

  /** The rows of one request. */
  private record Rows(
      Trace trace, String tag, List<NodeId> nodes, List<Long> waiting, int chosen, Texts texts) {
    List<Item> all() {
      Map<Long, Fate> fates = new HashMap<>();
      trace.steps().stream()
          .filter(step -> step.kind() == Trace.Kind.RECEIVED || step.kind() == Trace.Kind.DROPPED)
          .forEach(step ->
              fates.put(step.leg(), step.kind() == Trace.Kind.DROPPED ? Fate.LOST : Fate.ARRIVED));
      List<Item> items = new ArrayList<>(List.of(question()));
      Trace.Step before = null;
      for (Trace.Step step : trace.steps()) {
        if (step.kind() == Trace.Kind.SENT) {
          boolean refusal =
              before != null
                  && before.kind() == Trace.Kind.REFUSED
                  && before.node().equals(step.node())
                  && step.text().endsWith("_RSP");
          items.add(arrow(step, fates.getOrDefault(step.leg(), Fate.WAITING), refusal));
        } else if (before != null || step.kind() != Trace.Kind.COORDINATOR) {
          // The coordinator's first step only repeats the question.
          toneOfNote(step.kind())
              .ifPresent(tone ->
                  items.add(
                      new Note(
                          originOf(step), laneOf(step.node()), texts.say(step.message()), tone)));
        }
        before = step;
      }
      Optional.ofNullable(trace.ending()).map(this::answer).ifPresent(items::add);
      return items;
    }

    private static Optional<Tone> toneOfNote(Trace.Kind kind) {
      return switch (kind) {
        case REFUSED -> Optional.of(Tone.BAD);
        case COORDINATOR -> Optional.of(Tone.WARNING);
        case MERGE, COMMIT_LOG -> Optional.of(Tone.PLAIN);
        default -> Optional.empty();
      };
    }

    private Arrow question() {
      String verb = trace.statement().split("\\W", 2)[0].toUpperCase(Locale.ROOT);
      return new Arrow(
          new Origin(Overlap.start(trace), 0, tag),
          0,
          laneOf(trace.coordinator()),
          texts.get("trace.asks", verb, trace.consistency()),
          Tone.PLAIN,
          Fate.ARRIVED,
          0);
    }

    private Arrow answer(Trace.Ending ending) {
      return new Arrow(
          new Origin(ending.order(), ending.elapsedMicros(), tag),
          laneOf(trace.coordinator()),
          0,
          requireNonNullElse(ending.error(), texts.get("trace.answers")),
          ending.error() == null ? Tone.GOOD : Tone.BAD,
          Fate.ARRIVED,
          0);
    }

    private Arrow arrow(Trace.Step sent, Fate fate, boolean refusal) {
      int number = fate == Fate.WAITING ? waiting.indexOf(sent.leg()) + 1 : 0;
      boolean odd = sent.text().contains("REPAIR") || sent.text().startsWith("FAIL");
      return new Arrow(
          originOf(sent),
          laneOf(sent.node()),
          laneOf(requireNonNull(sent.peer())),
          refusal ? texts.get("trace.refusal") : verb(sent.text(), texts),
          fate == Fate.LOST || refusal ? Tone.BAD : odd ? Tone.WARNING : Tone.PLAIN,
          number == chosen ? Fate.NEXT : fate,
          number);
    }

    private Origin originOf(Trace.Step step) {
      return new Origin(step.order(), step.elapsedMicros(), tag);
    }

    private int laneOf(NodeId node) {
      return nodes.indexOf(node) + 1;
    }
  }
}
