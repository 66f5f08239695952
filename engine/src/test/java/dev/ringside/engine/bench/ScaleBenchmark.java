package dev.ringside.engine.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.runtime.Ringside;
import dev.ringside.engine.sim.SimulatedCluster;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongFunction;

/**
 * Load, reads, scans, compaction and reopening at one size, through the Java API. {@code
 * benchmarks/scale} has {@link Turns} run it at several.
 */
public final class ScaleBenchmark {
  private static final int IN_FLIGHT = 512;
  private static final int READS = 100_000;
  private static final int PASSES = 7;
  private static final int TURNS = 21;
  private static final int STRETCH_ROWS = 500_000;
  private static final int LOADED_ROWS = 10_000_000;
  private static final int WARM_UP_ROWS = 500_000;
  private static final int WIDE_ROWS = 1_000_000;

  private final Path folder;
  private final int rows;
  private final boolean counts;
  private final SplittableRandom random = new SplittableRandom(1);
  private Ringside ringside;
  private Session session;

  private ScaleBenchmark(Path folder, int rows, boolean counts) {
    this.counts = counts;
    this.folder = folder;
    this.rows = rows;
  }

  /** The arguments are an empty folder, and the number of rows. */
  public static void main(String[] arguments) {
    Turns.await();
    // Otherwise a small size would pay most for the compiler, and hide growth in the larger ones.
    new ScaleBenchmark(Path.of(arguments[0], "warm-up"), WARM_UP_ROWS, false).run();
    new ScaleBenchmark(Path.of(arguments[0], "cluster"), Integer.parseInt(arguments[1]), true)
        .run();
  }

  private void run() {
    open();
    session.execute(
        "CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}");
    session.execute("CREATE TABLE ks.narrow (k bigint PRIMARY KEY, v blob)");
    session.execute("CREATE TABLE ks.wide (k int, c bigint, v blob, PRIMARY KEY (k, c))");
    ringside.lab().nodetool("setcompactionthroughput", "0");
    timeReopening("empty");
    ringside.lab().nodetool("setcompactionthroughput", "0");
    timeLoads();
    time(
        "load one wide partition, a row",
        WIDE_ROWS,
        () ->
            many(
                WIDE_ROWS,
                "INSERT INTO ks.wide (k, c, v) VALUES (1, ?, ?)",
                row -> List.of(Bytes.ofLong(row), value())));
    ringside.lab().nodetool("flush");
    ringside.lab().settle();
    Runnable pointReads =
        () ->
            many(
                READS,
                "SELECT v FROM ks.narrow WHERE k = ?",
                _ -> List.of(Bytes.ofLong(random.nextInt(rows))));
    timePasses("point read", READS, pointReads);
    for (String direction : List.of(">= ? ORDER BY c ASC", "<= ? ORDER BY c DESC")) {
      timePasses(
          "slice of 20 rows, c " + direction,
          READS / 5,
          () ->
              many(
                  READS / 5,
                  "SELECT v FROM ks.wide WHERE k = 1 AND c " + direction + " LIMIT 20",
                  _ -> List.of(Bytes.ofLong(random.nextInt(WIDE_ROWS)))));
    }
    for (int turn = 0; counts && turn < TURNS; turn++) {
      Turns.pass();
      time("point read, in turns", READS, pointReads);
    }
    for (int turn = 0; counts && turn < TURNS; turn++) {
      Turns.pass();
      timeScanOfAStretch();
    }
    if (counts) {
      Turns.pass();
    }
    time(
        "scan, a row",
        rows,
        () ->
            assertThat(
                    SimulatedCluster.rows(
                        session.execute(
                            Request.of("SELECT count(*) FROM ks.narrow").at(Consistency.QUORUM))))
                .containsExactly("" + rows));
    time(
        "major compaction, a row on one node",
        rows,
        () -> session.execute("NODETOOL ON node1 compact ks narrow"));
    ringside.lab().settle();
    timeReopening("full");
    ringside.close();
  }

  /** A smaller size is loaded more often, since one short load is mostly noise. */
  private void timeLoads() {
    int loads = counts ? Math.max(1, LOADED_ROWS / rows) : 1;
    long acknowledging = 0;
    long finishing = 0;
    for (int load = 0; load < loads; load++) {
      session.execute("TRUNCATE ks.narrow");
      long started = System.nanoTime();
      many(
          rows,
          "INSERT INTO ks.narrow (k, v) VALUES (?, ?)",
          key -> List.of(Bytes.ofLong(key), value()));
      acknowledging += System.nanoTime() - started;
      ringside.lab().nodetool("flush");
      ringside.lab().settle();
      finishing += System.nanoTime() - started;
    }
    report("load, a row", loads * rows, acknowledging);
    report("load, flush and finish compacting, a row", loads * rows, finishing);
  }

  private void timeScanOfAStretch() {
    double share = Math.min(1, (double) STRETCH_ROWS / rows);
    double from = random.nextDouble() * (1 - share);
    String count =
        "SELECT count(*) FROM ks.narrow WHERE token(k) > %d AND token(k) <= %d"
            .formatted(tokenAt(from), tokenAt(from + share));
    long started = System.nanoTime();
    Response counted = session.execute(Request.of(count).at(Consistency.QUORUM));
    long nanos = System.nanoTime() - started;
    report(
        "scan, a row, in turns",
        Integer.parseInt(SimulatedCluster.rows(counted).getFirst()),
        nanos);
  }

  private static long tokenAt(double shareOfRing) {
    return (long) Math.scalb(shareOfRing - 0.5, Long.SIZE);
  }

  private void open() {
    ringside = Ringside.at(folder).start();
    session = ringside.newSession();
  }

  /** The first read is timed too, since it is what loads filters and summaries. */
  private void timeReopening(String state) {
    long reopening = Long.MAX_VALUE;
    long reading = Long.MAX_VALUE;
    for (int i = 0; i < 15; i++) {
      ringside.close();
      long started = System.nanoTime();
      open();
      long opened = System.nanoTime();
      session.execute(Request.of("SELECT v FROM ks.narrow WHERE k = 1").at(Consistency.QUORUM));
      reopening = Math.min(reopening, opened - started);
      reading = Math.min(reading, System.nanoTime() - opened);
    }
    report("reopen, " + state, 1, reopening);
    report("first read, " + state, 1, reading);
  }

  /** 100 bytes, half of them random. */
  private byte[] value() {
    byte[] noise = new byte[50];
    random.nextBytes(noise);
    return Arrays.copyOf(noise, 100);
  }

  private void many(int count, String statement, LongFunction<List<byte[]>> values) {
    ArrayDeque<CompletableFuture<Response>> waiting = new ArrayDeque<>();
    for (int i = 0; i < count; i++) {
      if (waiting.size() == IN_FLIGHT) {
        waiting.remove().join();
      }
      waiting.add(
          session.submit(
              Request.of(statement)
                  .with(
                      QueryOptions.DEFAULT
                          .withConsistency(Consistency.QUORUM)
                          .withValues(values.apply(i)))));
    }
    waiting.forEach(CompletableFuture::join);
  }

  /** The first pass stands apart, because it also maps the files' pages. */
  private void timePasses(String what, int count, Runnable pass) {
    time(what + ", first", count, pass);
    for (int later = 0; later < PASSES; later++) {
      time(what, count, pass);
    }
  }

  private void time(String what, int count, Runnable work) {
    long started = System.nanoTime();
    work.run();
    report(what, count, System.nanoTime() - started);
  }

  private void report(String what, int count, long nanos) {
    if (counts) {
      Turns.report(what, nanos / 1e3 / count);
    }
  }
}
