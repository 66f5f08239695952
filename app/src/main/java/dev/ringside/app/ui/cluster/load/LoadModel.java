package dev.ringside.app.ui.cluster.load;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.LoadGenerator;
import dev.ringside.app.ui.frame.chart.Plot;
import dev.ringside.app.ui.frame.kit.Meaning;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.Latest;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.api.ActivityInspector;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.Event;
import dev.ringside.engine.schema.Table;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Starts and stops the load, and keeps two minutes of what came of it, a point a second. */
public final class LoadModel {
  public static final List<Integer> RATES = List.of(10, 100, 1000, 5000, 20_000, 100_000);

  private static final long SAMPLE_NANOS = 900_000_000;

  private static final long SPAN_MILLIS = 120_000;
  private static final long LONGEST_STEP_MILLIS = 5000;
  private static final int MOST_EVENTS = 200;

  public record Point(long millis, LoadGenerator.Sample load, int sstables, int hints) {}

  /** {@code ofFiles} is for a flush or a compaction, which only the chart of SSTables marks. */
  private record Happening(Plot.Mark mark, boolean ofFiles) {}

  private final ViewScope scope;
  private final Texts texts;
  private final ObjectProperty<Integer> rate = new SimpleObjectProperty<>(1000);
  private final ObjectProperty<LoadGenerator.Mix> mix =
      new SimpleObjectProperty<>(LoadGenerator.Mix.MOSTLY_WRITES);
  private final ObjectProperty<LoadGenerator.Skew> skew =
      new SimpleObjectProperty<>(LoadGenerator.Skew.EVEN);
  private final BooleanProperty running = new SimpleBooleanProperty();
  private final ObjectProperty<List<Point>> points = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Meaning> meaning = new SimpleObjectProperty<>();
  private @Nullable LoadGenerator generator;
  private long sampledAt;
  private final Deque<Happening> happenings = new ArrayDeque<>();
  private final Latest<List<Event>> events;

  /** Negative until it is known which events came before the load. */
  private long seen = -1;

  public LoadModel(ViewScope scope) {
    this.scope = scope;
    this.texts = scope.texts();
    explainIdle();
    events =
        scope
            .watch()
            .asking(
                ActivityInspector.class,
                inspector -> generator == null ? null : inspector.eventsAfter(Math.max(0, seen)),
                this::note,
                _ -> {});
    scope.watch().onChange(events::refresh);
    Stream.<ObservableValue<?>>of(rate, mix, skew, scope.settings())
        .forEach(setting ->
            Changes.onEach(
                setting,
                () -> Optional.ofNullable(generator).ifPresent(load -> load.change(plan()))));
    scope.watch().snapshot().addListener((_, _, cluster) -> sample(cluster));
    Changes.onEach(
        scope.cluster().backend(),
        () -> {
          stop();
          happenings.clear();
          points.set(List.of());
        });
  }

  public void toggle() {
    ClusterSnapshot cluster = scope.snapshot();
    if (running.get() || cluster == null) {
      stop();
      return;
    }
    running.set(true);
    List<String> setUp = LoadGenerator.setUp(cluster.topology());
    scope.console().run(setUp.getFirst(), _ -> scope.console().run(setUp.getLast(), this::begin));
  }

  private void begin(Execution setUp) {
    Backend backend = scope.cluster().backend().getValue();
    Table table =
        scope.cluster().schema().getValue().table(LoadGenerator.KEYSPACE, LoadGenerator.TABLE);
    if (setUp instanceof Execution.Failed || backend == null || table == null) {
      stop();
    } else if (running.get() && generator == null) {
      scope.focus().pick(table);
      generator = new LoadGenerator(backend.session(), plan());
      sampledAt = System.nanoTime();
      seen = -1;
      events.refresh();
    }
  }

  /** Events are placed by when they are heard of, since the nodes' clocks can be moved. */
  private void note(List<Event> fresh) {
    for (Event event : seen < 0 ? List.<Event>of() : fresh) {
      switch (event.kind()) {
        case STOPPED, CRASHED, FAILED, LEFT -> mark(event, Tone.BAD, false);
        case STARTED, JOINED -> mark(event, Tone.GOOD, false);
        case FLUSHED, COMPACTED -> mark(event, Tone.PLAIN, true);
        default -> {}
      }
    }
    seen = fresh.isEmpty() ? Math.max(0, seen) : fresh.getLast().sequence();
  }

  private void mark(Event event, Tone tone, boolean ofFiles) {
    if (happenings.size() == MOST_EVENTS) {
      happenings.remove();
    }
    happenings.add(
        new Happening(
            new Plot.Mark((double) System.currentTimeMillis(), texts.say(event.message()), tone),
            ofFiles));
  }

  /** One measure over the last two minutes of load, with a gap where there was none. */
  public Plot plot(ToDoubleFunction<Point> measure, boolean withFiles) {
    List<Point> all = points.get();
    long end = all.isEmpty() ? System.currentTimeMillis() : all.getLast().millis();
    List<Plot.Point> curve = new ArrayList<>();
    for (Point point : all) {
      if (!curve.isEmpty() && point.millis() - curve.getLast().x() > LONGEST_STEP_MILLIS) {
        curve.add(new Plot.Point(curve.getLast().x() + 1, Double.NaN));
      }
      curve.add(new Plot.Point((double) point.millis(), measure.applyAsDouble(point)));
    }
    return new Plot(
        (double) (end - SPAN_MILLIS),
        (double) end,
        List.of(new Plot.Curve("", "", curve)),
        happenings.stream()
            .filter(each -> withFiles || !each.ofFiles())
            .map(Happening::mark)
            .filter(mark -> mark.x() >= end - SPAN_MILLIS && mark.x() <= end)
            .toList());
  }

  public void stop() {
    Optional.ofNullable(generator).ifPresent(LoadGenerator::close);
    generator = null;
    running.set(false);
    explainIdle();
  }

  private void explainIdle() {
    meaning.set(
        new Meaning(
            texts.get("load.idle", LoadGenerator.KEYSPACE + "." + LoadGenerator.TABLE),
            texts.get("load.idle.detail")));
  }

  private LoadGenerator.Plan plan() {
    return new LoadGenerator.Plan(
        rate.get(), mix.get(), skew.get(), scope.console().settings().getValue().consistency());
  }

  private void sample(@Nullable ClusterSnapshot cluster) {
    if (generator == null || cluster == null || System.nanoTime() - sampledAt < SAMPLE_NANOS) {
      return;
    }
    sampledAt = System.nanoTime();
    Table table = cluster.schema().table(LoadGenerator.KEYSPACE, LoadGenerator.TABLE);
    Point point =
        new Point(
            System.currentTimeMillis(),
            generator.sample(),
            table == null
                ? 0
                : cluster.nodes().stream()
                    .mapToInt(node -> node.sstablesByTable().getOrDefault(table.id(), 0))
                    .sum(),
            cluster.nodes().stream().mapToInt(node -> cluster.hintsFor(node.id())).sum());
    points.set(
        Stream.concat(
                points.get().stream().filter(old -> old.millis() >= point.millis() - SPAN_MILLIS),
                Stream.of(point))
            .toList());
    LoadGenerator.Sample load = point.load();
    meaning.set(
        load.lastError() != null
            ? new Meaning(texts.get("load.failing", load.failed()), texts.say(load.lastError()))
            : new Meaning(
                texts.get(
                    "load.going",
                    load.answered(),
                    plan().level(),
                    texts.elapsed(load.medianNanos())),
                texts.get(point.hints() > 0 ? "load.hinting" : "load.going.detail")));
  }

  public ObjectProperty<Integer> rate() {
    return rate;
  }

  public ObjectProperty<LoadGenerator.Mix> mix() {
    return mix;
  }

  public ObjectProperty<LoadGenerator.Skew> skew() {
    return skew;
  }

  public ObservableValue<Boolean> running() {
    return running;
  }

  public ObservableValue<List<Point>> points() {
    return points;
  }

  public ObservableValue<Meaning> meaning() {
    return meaning;
  }
}
