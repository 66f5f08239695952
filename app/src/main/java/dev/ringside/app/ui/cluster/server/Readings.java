package dev.ringside.app.ui.cluster.server;

import dev.ringside.app.backend.ServerReport;
import dev.ringside.app.ui.frame.chart.Plot;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The nodes' latest reports, and their measures over the last ten minutes. */
final class Readings {
  private static final long SPAN_MILLIS = 600_000;
  private static final long SHORTEST_SPAN_MILLIS = 60_000;
  private static final int MOST_SAMPLES = 300;
  private static final int MOST_MARKS = 100;

  private record Sample(long millis, Map<Measure, Double> values) {
    double of(Measure measure) {
      return values.getOrDefault(measure, Double.NaN);
    }
  }

  private final Texts texts;
  private final Map<NodeId, Deque<Sample>> samples = new TreeMap<>();
  private final Map<NodeId, ServerReport> reports = new TreeMap<>();
  private final Map<NodeId, Message> silences = new TreeMap<>();
  private final Deque<Plot.Mark> marks = new ArrayDeque<>();
  private String table = "";

  Readings(Texts texts) {
    this.texts = texts;
  }

  void add(NodeId node, long millis, ServerReport report) {
    if (silences.remove(node) != null) {
      mark(millis, texts.get("server.back", node), Tone.GOOD);
    }
    ServerReport before = reports.put(node, report);
    report.tasks().stream()
        .filter(task ->
            before != null
                && before.tasks().stream().noneMatch(old -> old.table().equals(task.table())))
        .forEach(task ->
            mark(millis, texts.get("server.began", node, task.kind(), task.table()), Tone.PLAIN));
    Map<Measure, Double> values = new EnumMap<>(Measure.class);
    for (Measure measure : Measure.values()) {
      values.put(measure, measure.in(report, table));
    }
    keep(node, new Sample(millis, values));
  }

  void addSilence(NodeId node, long millis, Message reason) {
    reports.remove(node);
    if (silences.put(node, reason) == null) {
      mark(millis, texts.get("server.gone", node), Tone.BAD);
    }
    keep(node, new Sample(millis, Map.of()));
  }

  /** Nothing is known of the time from now until the next reports. */
  void addGap() {
    samples.forEach((node, kept) -> keep(node, new Sample(kept.getLast().millis() + 1, Map.of())));
  }

  /** Only the chosen table's past is kept, so the measures of a table begin again. */
  void follow(String chosen) {
    table = chosen;
    samples
        .values()
        .forEach(kept ->
            kept.forEach(sample ->
                sample.values().keySet().stream()
                    .filter(Measure::isOfTable)
                    .toList()
                    .forEach(sample.values()::remove)));
  }

  void keepOnly(Set<NodeId> nodes) {
    Stream.of(samples, reports, silences).forEach(known -> known.keySet().retainAll(nodes));
  }

  private void keep(NodeId node, Sample sample) {
    Deque<Sample> kept = samples.computeIfAbsent(node, _ -> new ArrayDeque<>());
    kept.add(sample);
    while (kept.size() > MOST_SAMPLES || kept.element().millis() < sample.millis() - SPAN_MILLIS) {
      kept.remove();
    }
  }

  private void mark(long millis, String text, Tone tone) {
    if (marks.size() == MOST_MARKS) {
      marks.remove();
    }
    marks.add(new Plot.Mark((double) millis, text, tone));
  }

  Plot plot(Measure measure, long now) {
    long first =
        samples.values().stream().mapToLong(kept -> kept.element().millis()).min().orElse(now);
    long from = Math.clamp(first, now - SPAN_MILLIS, now - SHORTEST_SPAN_MILLIS);
    return new Plot(
        (double) from,
        (double) now,
        samples.entrySet().stream()
            .map(each ->
                new Plot.Curve(
                    each.getKey().name(),
                    Parts.colourOf(each.getKey()),
                    points(each.getValue(), measure, from)))
            .toList(),
        marks.stream().filter(mark -> mark.x() >= from).toList());
  }

  private static List<Plot.Point> points(Deque<Sample> kept, Measure measure, long from) {
    List<Plot.Point> points = new ArrayList<>();
    Sample before = new Sample(0, Map.of());
    for (Sample sample : kept) {
      double value = sample.of(measure);
      if (measure == Measure.REQUESTS) {
        // A total that falls is that of a restarted node, or lacks a dropped table.
        double growth = value - before.of(measure);
        value =
            growth >= 0
                ? 1000 * growth / Math.max(1, sample.millis() - before.millis())
                : Double.NaN;
      }
      if (sample.millis() >= from) {
        points.add(new Plot.Point((double) sample.millis(), value));
      }
      before = sample;
    }
    return points;
  }

  /** Of the nodes that answered the last time they were asked. */
  Map<NodeId, ServerReport> reports() {
    return reports;
  }

  Map<NodeId, Message> silences() {
    return silences;
  }
}
