package dev.ringside.app.ui.cluster.workload;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.generate.Consent;
import dev.ringside.app.generate.WorkloadRun;
import dev.ringside.app.generate.Workloads;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.ui.frame.chart.Plot;
import dev.ringside.app.ui.frame.kit.Meaning;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.Latest;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.api.ActivityInspector;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.cql.text.ScriptSplitter;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.Event;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * Starts and stops a workload, and keeps two minutes of what came of it, a point a second. It
 * follows one that a tab runs too.
 */
public final class WorkloadModel {
  private static final long SAMPLE_NANOS = 900_000_000;

  private static final long SPAN_MILLIS = 120_000;
  private static final long LONGEST_STEP_MILLIS = 5000;
  private static final int MOST_EVENTS = 200;

  public record Point(long millis, WorkloadRun.Sample load, int sstables, int hints) {}

  /** {@code ofFiles} is for a flush or a compaction, which only the chart of SSTables marks. */
  private record Happening(Plot.Mark mark, boolean ofFiles) {}

  private final ViewScope scope;
  private final Texts texts;
  private final Workloads workloads;
  private final ObjectProperty<List<String>> names = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<String> chosen = new SimpleObjectProperty<>(ExampleWorkload.NAME);
  private final BooleanProperty running = new SimpleBooleanProperty();
  private final ObjectProperty<List<Point>> points = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Meaning> meaning = new SimpleObjectProperty<>();
  private @Nullable WorkloadRun followed;

  /** Of the run that the button has started, from its first moment. */
  private @Nullable Cancellation own;

  private long sampledAt;
  private final Deque<Happening> happenings = new ArrayDeque<>();
  private final Latest<List<Event>> events;

  /** Negative until it is known which events came before the load. */
  private long seen = -1;

  public WorkloadModel(ViewScope scope) {
    this.scope = scope;
    this.texts = scope.texts();
    workloads = scope.cluster().workloads();
    events =
        scope
            .watch()
            .askingPresent(
                ActivityInspector.class,
                inspector -> followed == null ? null : inspector.eventsAfter(Math.max(0, seen)),
                this::note,
                _ -> {});
    scope.watch().onPresentChange(events::refresh);
    scope.onExecution(_ -> list());
    Changes.onEach(
        chosen,
        () -> {
          if (!running.get()) {
            explainIdle();
          }
        });
    scope
        .settings()
        .subscribe((_, settings) ->
            Optional.ofNullable(followed)
                .filter(_ -> own != null)
                .ifPresent(run -> run.change(settings)));
    scope.watch().present().addListener((_, _, cluster) -> sample(cluster));
    scope
        .cluster()
        .backend()
        .subscribe(_ -> {
          stop();
          list();
          happenings.clear();
          points.set(List.of());
        });
  }

  /**
   * The one that was defined last is chosen. The example would write to a real cluster, so only a
   * lab has it.
   */
  private void list() {
    List<String> now =
        Stream.concat(
                Stream.of(ExampleWorkload.NAME)
                    .filter(_ ->
                        !scope.cluster().target().getValue().isConnection()
                            && !scope.cluster().target().getValue().isFiles()),
                workloads.names().stream())
            .distinct()
            .toList();
    if (!now.equals(names.get())) {
      now.stream().filter(name -> !names.get().contains(name)).findFirst().ifPresent(chosen::set);
      names.set(now);
    }
  }

  /** The text of the chosen workload, to be changed and run in the editor. */
  public String script() {
    ClusterSnapshot cluster = scope.present();
    return workloads.names().contains(chosen.get())
        ? workloads.get(chosen.get()).text() + "\n"
        : cluster == null ? "" : ExampleWorkload.script(cluster.topology());
  }

  public void toggle() {
    ClusterSnapshot cluster = scope.present();
    if (running.get() || cluster == null) {
      stop();
      return;
    }
    String name = chosen.get();
    Cancellation mine = new Cancellation();
    own = mine;
    running.set(true);
    // The example's table may have been dropped, but a changed example stays as the user wrote it.
    List<String> setUp =
        !name.equals(ExampleWorkload.NAME) || scope.isRemote()
            ? List.of()
            : ScriptSplitter.split(ExampleWorkload.script(cluster.topology())).stream()
                .map(ScriptSplitter.Piece::text)
                .filter(statement ->
                    !ScriptSplitter.isCommand(statement) || !workloads.names().contains(name))
                .toList();
    Console console = scope.console();
    console.runInTurn(setUp, new AtomicBoolean(), _ -> {}, () -> {});
    console.quietly(_ -> console.keepBefore("RUN WORKLOAD " + name), _ -> begin(name, mine));
  }

  /** On a thread of its own, as work on the whole cluster would wait for a session for ever. */
  private void begin(String name, Cancellation mine) {
    Backend backend = scope.cluster().backend().getValue();
    if (backend == null || mine.isCancelled()) {
      return;
    }
    Transfer transfer = new Transfer(backend, scope.settings().getValue(), mine, _ -> {});
    Consent consent = new Consent(backend, scope.cluster()::agrees);
    Thread.ofPlatform()
        .name("workload")
        .daemon()
        .start(() -> {
          try {
            WorkloadRun run = new WorkloadRun(workloads.get(name), transfer, consent);
            scope.ui().execute(() -> scope.focus().pick(run.tables().getFirst()));
            workloads.run(run, WorkloadRun.LONGEST);
          } catch (CqlException e) {
            scope.ui().execute(() -> scope.complain(e.message()));
          } finally {
            scope
                .ui()
                .execute(() -> {
                  if (own == mine) {
                    stop();
                  }
                });
          }
        });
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
    Optional.ofNullable(own).ifPresent(Cancellation::cancel);
    Optional.ofNullable(followed).ifPresent(WorkloadRun::stop);
    own = null;
    follow(null);
  }

  private void follow(@Nullable WorkloadRun run) {
    followed = run;
    running.set(run != null || own != null);
    if (run == null) {
      explainIdle();
    } else {
      chosen.set(run.name());
      sampledAt = System.nanoTime();
      seen = -1;
      events.refresh();
    }
  }

  private void explainIdle() {
    meaning.set(new Meaning(texts.get("load.idle", chosen.get()), texts.get("load.idle.detail")));
  }

  private void sample(@Nullable ClusterSnapshot cluster) {
    WorkloadRun run = workloads.running().orElse(null);
    if (run != followed) {
      follow(run);
    }
    if (run == null || cluster == null || System.nanoTime() - sampledAt < SAMPLE_NANOS) {
      return;
    }
    sampledAt = System.nanoTime();
    Point point =
        new Point(
            System.currentTimeMillis(),
            run.sample(),
            cluster.nodes().stream()
                .mapToInt(node ->
                    run.tables().stream()
                        .mapToInt(table -> node.sstablesByTable().getOrDefault(table.id(), 0))
                        .sum())
                .sum(),
            cluster.nodes().stream().mapToInt(node -> cluster.hintsFor(node.id())).sum());
    points.set(
        Stream.concat(
                points.get().stream().filter(old -> old.millis() >= point.millis() - SPAN_MILLIS),
                Stream.of(point))
            .toList());
    WorkloadRun.Sample load = point.load();
    meaning.set(
        load.lastError() != null
            ? new Meaning(texts.get("load.failing", load.failed()), texts.say(load.lastError()))
            : new Meaning(
                texts.get(
                    "load.going",
                    load.answered(),
                    run.settings().consistency(),
                    texts.elapsed(load.medianNanos())),
                scope.isRemote()
                    ? ""
                    : texts.get(point.hints() > 0 ? "load.hinting" : "load.going.detail")));
  }

  public ObservableValue<List<String>> names() {
    return names;
  }

  public ObjectProperty<String> chosen() {
    return chosen;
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
