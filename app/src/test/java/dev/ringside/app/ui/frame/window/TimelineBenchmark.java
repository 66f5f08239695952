package dev.ringside.app.ui.frame.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Execution;
import dev.ringside.app.bench.Bench;
import dev.ringside.app.bench.Load;
import dev.ringside.app.bench.Loads;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.ui.frame.model.TimelineWatch;
import dev.ringside.engine.api.NodeAddresses;
import dev.ringside.engine.api.StorageInspector;
import dev.ringside.engine.api.Timeline;
import dev.ringside.engine.observe.Moment;
import dev.ringside.engine.observe.StorageSnapshot;
import dev.ringside.engine.topology.NodeId;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;

/** What going back in time costs in a large cluster. {@code benchmarks/timeline} runs it. */
class TimelineBenchmark extends Journey {
  private static final int ROWS = Integer.getInteger("rows", 10_000_000);
  private static final int STEPS = 60;
  private static final int PAIRS = 10;

  private final List<Moment> moments = new ArrayList<>();
  private Backend backend;
  private Timeline timeline;
  private int writes;

  @Test
  void measure() throws Exception {
    backend = onUiThread(() -> scope.backend().getValue());
    timeline = backend.timeline().orElseThrow();
    load();
    System.out.printf("the first checkpoint takes %.1f ms%n", millis(this::keep));
    timeCheckpoints();
    report(
        "opening a moment in the engine",
        times(21, i -> timeline.lookAt(moments.get(i * 7 % STEPS).id()).join()));
    finish("SELECT * FROM big.t WHERE k = 1;");
    for (String tab : List.of("Replicas", "Storage", "Tombstones")) {
      click(tab);
      report("a scrub in " + tab, times(21, i -> scrubTo(moments.get(i * 7 % STEPS))));
    }
    robot.interact(() -> scope.cluster().timeline().showPresent());
    click("Results");
    report("a rewind", times(11, i -> timeline.rewindTo(moments.get(i * 7 % STEPS).id()).join()));
    report(
        "CHECKPOINT, until it is durable",
        times(11, i -> backend.session().execute("CHECKPOINT c" + i)));
    timeDriver();
  }

  /** The memtables stay as the load leaves them. */
  private void load() {
    ScriptRunner runner = new ScriptRunner(backend, 0);
    for (String statement :
        List.of(
            "CREATE KEYSPACE big WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}",
            "CREATE TABLE big.t (k bigint PRIMARY KEY, v text)",
            "NODETOOL setcompactionthroughput 0",
            "FILL big.t WITH " + ROWS + " ROWS AND k = ${i} AND v = '${sentence}'",
            "SETTLE")) {
      assertThat(runner.run(statement)).isNotInstanceOf(Execution.Failed.class);
    }
    StorageSnapshot.OnNode node =
        backend
            .inspector(StorageInspector.class)
            .orElseThrow()
            .storage(backend.session().schema().table("big", "t").id())
            .join()
            .nodes()
            .getFirst();
    System.out.printf(
        "%,d rows; node1 has %d SSTables, and %,d rows in its memtable%n",
        ROWS, node.sstables().size(), node.memtable().rows());
  }

  private void write() {
    backend.session().execute("INSERT INTO big.t (k, v) VALUES (1, 'v" + writes++ + "')");
  }

  private Moment keep() {
    return timeline.before(new Moment.Ran("INSERT " + writes, "", "ONE", "", false)).join();
  }

  /** One straight after another, as in a script. */
  private void timeCheckpoints() {
    report("a write alone", times(STEPS, _ -> write()));
    report(
        "a checkpoint and a write",
        times(
            STEPS,
            _ -> {
              moments.add(keep());
              write();
            }));
  }

  /** Until the views have their answers, and are laid out with them. */
  private void scrubTo(Moment moment) {
    TimelineWatch watch = scope.cluster().timeline();
    Platform.runLater(() -> watch.show(moment));
    while (!CompletableFuture.supplyAsync(watch::isDrawn, Platform::runLater).join()) {
      LockSupport.parkNanos(1_000_000);
    }
    CompletableFuture.runAsync(
            () -> {
              window.stage().getScene().getRoot().applyCss();
              window.stage().getScene().getRoot().layout();
            },
            Platform::runLater)
        .join();
  }

  /** Spells with two checkpoints a second take turns with spells that have none. */
  private void timeDriver() throws Exception {
    NodeAddresses addresses = backend.ports().orElseThrow().open(0);
    List<InetSocketAddress> nodes =
        IntStream.rangeClosed(1, 3).mapToObj(n -> addresses.advertised(new NodeId(n))).toList();
    Bench bench =
        new Bench(nodes, 3, "", Duration.ofMillis(300), Duration.ofMillis(1500), () -> {});
    Load load = Loads.over(200_000).getFirst();
    double[] ratios = new double[PAIRS];
    bench.run(load);
    for (int pair = 0; pair < PAIRS; pair++) {
      double alone = bench.run(load).perSecond();
      try (ScheduledExecutorService user = Executors.newSingleThreadScheduledExecutor()) {
        var _ = user.scheduleAtFixedRate(this::keep, 400, 500, TimeUnit.MILLISECONDS);
        ratios[pair] = bench.run(load).perSecond() / alone;
      }
    }
    Arrays.sort(ratios);
    System.out.printf(
        "a driver's QUORUM writes under two checkpoints a second: %+.1f %% (pairs from %+.1f to %+.1f)%n",
        50 * (ratios[PAIRS / 2 - 1] + ratios[PAIRS / 2]) - 100,
        100 * ratios[0] - 100,
        100 * ratios[PAIRS - 1] - 100);
  }

  private static double millis(Runnable work) {
    long started = System.nanoTime();
    work.run();
    return (System.nanoTime() - started) / 1e6;
  }

  private static double[] times(int count, IntConsumer work) {
    return IntStream.range(0, count)
        .mapToDouble(i -> millis(() -> work.accept(i)))
        .sorted()
        .toArray();
  }

  private static void report(String what, double[] sorted) {
    System.out.printf(
        "%-32s median %6.1f ms, slowest %6.1f ms%n",
        what, sorted[sorted.length / 2], sorted[sorted.length - 1]);
  }
}
