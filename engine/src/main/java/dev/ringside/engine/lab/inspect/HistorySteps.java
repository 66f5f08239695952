package dev.ringside.engine.lab.inspect;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.HistorySnapshot;
import dev.ringside.engine.observe.HistorySnapshot.Kind;
import dev.ringside.engine.observe.HistorySnapshot.Outage;
import dev.ringside.engine.observe.HistorySnapshot.Step;
import dev.ringside.engine.observe.history.Histories;
import dev.ringside.engine.observe.history.Origin;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what a history tells into steps, with the stops and starts of its replicas among them.
 */
final class HistorySteps {
  private static final long LONG_GAP = TimeUnit.HOURS.toMicros(1);
  private static final long SAME_WORK = TimeUnit.SECONDS.toMicros(1);

  private final Queue<Histories.Switch> switches;
  private final long beganAt;
  private final List<Step> steps = new ArrayList<>();
  private final List<Outage> outages = new ArrayList<>();
  private final Map<NodeId, Integer> downSince = new TreeMap<>();
  private @Nullable Object lastCause;

  HistorySteps(List<Histories.Switch> switches, long beganAt) {
    this.switches = new ArrayDeque<>(switches);
    this.beganAt = beganAt;
  }

  /** The step of work of this kind. */
  int of(long at, @Nullable Origin origin, Kind kind) {
    return of(at, origin, Causes.brief(kind == Kind.PURGED ? Kind.COMPACTION : kind));
  }

  private int of(long at, @Nullable Origin origin, Message unasked) {
    Object cause = origin == null ? unasked : origin;
    long gap = steps.isEmpty() ? 0 : at - steps.getLast().at();
    if (!cause.equals(lastCause) || gap >= (origin == null ? SAME_WORK : LONG_GAP)) {
      steps.add(
          new Step(
              at,
              origin == null ? unasked : title(origin),
              origin == null ? "" : Causes.oneLine(origin.statement()),
              origin == null ? 0 : Math.max(0, origin.line()),
              gap >= LONG_GAP ? Causes.span(gap) : null));
      lastCause = cause;
    }
    return last();
  }

  private static Message title(Origin origin) {
    return origin.level() == null || origin.level() == Consistency.ONE
        ? Message.verbatim(Causes.verb(origin))
        : HistoryMessage.AT_LEVEL.of(Causes.verb(origin), origin.level());
  }

  void passTime(long until) {
    while (!switches.isEmpty() && switches.element().at() <= until) {
      Histories.Switch change = switches.remove();
      int step =
          change.at() < beganAt
              ? HistorySnapshot.BEFORE
              : of(change.at(), change.origin(), HistoryMessage.STARTED.of());
      Integer since = change.up() ? downSince.remove(change.node()) : null;
      if (!change.up()) {
        downSince.put(change.node(), step);
      } else if (since != null && step != HistorySnapshot.BEFORE) {
        outages.add(new Outage(change.node(), since, step));
      }
    }
  }

  int last() {
    return steps.size() - 1;
  }

  List<Step> all() {
    return List.copyOf(steps);
  }

  List<Outage> outages() {
    return Stream.concat(
            outages.stream(),
            downSince.entrySet().stream()
                .map(down -> new Outage(down.getKey(), down.getValue(), steps.size())))
        .toList();
  }
}
