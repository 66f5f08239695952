package dev.ringside.app.ui.frame.window;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.generate.Consent;
import dev.ringside.app.generate.Workload;
import dev.ringside.app.generate.WorkloadRun;
import dev.ringside.app.generate.Workloads;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.ui.cluster.workload.ExampleWorkload;
import dev.ringside.engine.api.Inspector;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.data.PartitionKey;
import java.io.Closeable;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;

/**
 * What a busy cluster costs the window, and the window the cluster. {@code benchmarks/window} runs
 * it.
 */
class WindowBenchmark extends Journey {
  private static final int ROWS = Integer.getInteger("rows", 1_000_000);
  private static final int PAIRS = Integer.getInteger("pairs", 16);
  private static final long SPELL_NANOS = 800_000_000L;
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private Session session;

  @Test
  void measure() throws Exception {
    finish("ADD NODE;".repeat(9));
    session = onUiThread(() -> scope.cluster().backend().getValue().session());
    finish(
        ExampleWorkload.script(onUiThread(scope::snapshot).topology())
            + "CREATE TABLE ringside_load.wide (k int, c int, v text, PRIMARY KEY (k, c));");
    fill(
        ROWS,
        row ->
            "INSERT INTO ringside_load.events (device, slot, reading) VALUES (%d, %d, 'r%d')"
                .formatted(row / 10, row % 10, row));
    fill(
        ROWS + 100,
        row ->
            "INSERT INTO ringside_load.wide (k, c, v) VALUES (%d, %d, 'v')"
                .formatted(row / ROWS, row));
    session.execute("SETTLE");
    // Compactions come in waves that would drown the difference being measured.
    session.execute("NODETOOL disableautocompaction");
    timeOpening("warm-up", 0);
    timeOpening("100 rows", 1);
    timeOpening(ROWS + " rows", 0);

    finish("SELECT * FROM ringside_load.events WHERE device = 7;");
    Backend backend = onUiThread(() -> scope.cluster().backend().getValue());
    WorkloadRun load =
        new WorkloadRun(
            Workload.read(
                "BEGIN WORKLOAD w 5000 PER SECOND INSERT INTO ringside_load.events (device, slot, reading) VALUES (${0..99999}, ${0..19}, ${word}); END WORKLOAD",
                session.schema(),
                null),
            new Transfer(
                backend,
                RunSettings.withPagesOf(0).withConsistency(Consistency.QUORUM),
                new Cancellation(),
                _ -> {}),
            new Consent(backend, _ -> false));
    Thread.ofPlatform().daemon().start(() -> new Workloads().run(load, WorkloadRun.LONGEST));
    try (Closeable _ = load::stop) {
      List<String> tabs = List.of("Replicas", "Storage", "Tombstones", "Trace", "Gossip");
      tabs.forEach(tab -> {
        click(tab);
        robot.sleep(3000);
      });
      click("Ring");
      for (String tab : tabs) {
        click(tab);
        compare(tab, load);
      }
    }
    timeFreshness();
  }

  private void fill(int rows, IntFunction<String> statement) {
    ArrayDeque<CompletableFuture<Response>> waiting = new ArrayDeque<>();
    for (int row = 0; row < rows; row++) {
      if (waiting.size() == 512) {
        waiting.remove().join();
      }
      waiting.add(session.submit(Request.of(statement.apply(row))));
    }
    waiting.forEach(CompletableFuture::join);
  }

  /** What the Replicas and Storage tabs ask of the engine for one partition. */
  private void timeOpening(String size, int key) {
    Inspector inspector =
        onUiThread(
            () -> scope.cluster().backend().getValue().inspector(Inspector.class).orElseThrow());
    UUID table = session.schema().table("ringside_load", "wide").id();
    PartitionKey partition = PartitionKey.of(Bytes.ofInt(key));
    long[] times = new long[101];
    Arrays.setAll(
        times,
        _ -> {
          long started = System.nanoTime();
          inspector.replicas(table, partition, 100).join();
          inspector.versions(table, partition, 100).join();
          return System.nanoTime() - started;
        });
    Arrays.sort(times);
    System.out.printf(
        "opening a partition of %-14s %6.1f ms%n", size, times[times.length / 2] / 1e6);
  }

  /** From the answer to a lab statement until the window's text shows its effect. */
  private void timeFreshness() {
    Label health = (Label) nodes(".health").getFirst();
    long[] times = new long[20];
    for (int i = 0; i < times.length; i++) {
      CompletableFuture<Long> shown = new CompletableFuture<>();
      robot.interact(
          () -> health.textProperty().subscribe((_, _) -> shown.complete(System.nanoTime())));
      robot.sleep(200 + 7L * i);
      session.execute(i % 2 == 0 ? "CRASH NODE node12" : "START NODE node12");
      long changed = System.nanoTime();
      times[i] = shown.join() - changed;
    }
    System.out.printf(
        "a change shows within %.0f ms%n", Arrays.stream(times).max().orElseThrow() / 1e6);
  }

  private record Spell(double engineMicros, long longestTask, long longestWait) {}

  /**
   * Short spells take turns, and each is compared with its neighbour, so that drift cancels out.
   */
  private void compare(String tab, WorkloadRun load) {
    List<Spell> watched = new ArrayList<>();
    List<Spell> unwatched = new ArrayList<>();
    for (int pair = 0; pair < PAIRS; pair++) {
      scope.watch().rest(true);
      unwatched.add(spell(load));
      scope.watch().rest(false);
      watched.add(spell(load));
    }
    double[] ratios =
        IntStream.range(0, PAIRS)
            .mapToDouble(i -> watched.get(i).engineMicros() / unwatched.get(i).engineMicros())
            .sorted()
            .toArray();
    System.out.printf(
        "%-11s engine %5.1f us a write, unwatched %5.1f; median of pairs %+5.1f %%; longest UI task %5.1f ms, longest wait %5.1f ms%n",
        tab,
        watched.stream().mapToDouble(Spell::engineMicros).average().orElseThrow(),
        unwatched.stream().mapToDouble(Spell::engineMicros).average().orElseThrow(),
        100 * (ratios[PAIRS / 2] - 1),
        watched.stream().mapToLong(Spell::longestTask).max().orElseThrow() / 1e6,
        watched.stream().mapToLong(Spell::longestWait).max().orElseThrow() / 1e6);
  }

  /**
   * A probe waits its turn on the UI thread; all that the thread did between two probes counts as
   * one task.
   */
  private Spell spell(WorkloadRun load) {
    robot.sleep(150);
    long uiThread = onUiThread(() -> Thread.currentThread().threadId());
    long engineBefore = engineNanos();
    load.sample();
    long longestTask = 0;
    long longestWait = 0;
    long started = System.nanoTime();
    for (long used = THREADS.getThreadCpuTime(uiThread);
        System.nanoTime() - started < SPELL_NANOS;
        LockSupport.parkNanos(2_000_000)) {
      long posted = System.nanoTime();
      long now =
          CompletableFuture.supplyAsync(THREADS::getCurrentThreadCpuTime, Platform::runLater)
              .join();
      longestWait = Math.max(longestWait, System.nanoTime() - posted);
      longestTask = Math.max(longestTask, now - used);
      used = now;
    }
    double writes = load.sample().answered() * (System.nanoTime() - started) / 1e9;
    return new Spell((engineNanos() - engineBefore) / 1e3 / writes, longestTask, longestWait);
  }

  private static long engineNanos() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().startsWith("ringside-"))
        .mapToLong(thread -> THREADS.getThreadCpuTime(thread.threadId()))
        .sum();
  }
}
