package dev.ringside.app.ui.cluster.load;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.LoadGenerator;
import dev.ringside.app.ui.frame.kit.Meaning;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Changes;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.schema.Table;
import java.util.List;
import java.util.Optional;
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
  public static final int POINTS = 120;

  private static final long SAMPLE_NANOS = 900_000_000;

  public record Point(LoadGenerator.Sample load, int sstables, int hints) {}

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

  public LoadModel(ViewScope scope) {
    this.scope = scope;
    this.texts = scope.texts();
    explainIdle();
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
    }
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
            generator.sample(),
            table == null
                ? 0
                : cluster.nodes().stream()
                    .mapToInt(node -> node.sstablesByTable().getOrDefault(table.id(), 0))
                    .sum(),
            cluster.nodes().stream().mapToInt(node -> cluster.hintsFor(node.id())).sum());
    points.set(
        Stream.concat(
                points.get().stream().skip(points.get().size() < POINTS ? 0 : 1), Stream.of(point))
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
