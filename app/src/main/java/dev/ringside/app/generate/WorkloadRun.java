package dev.ringside.app.generate;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.backend.RunSettings;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.language.Translator;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.HdrHistogram.ConcurrentHistogram;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;
import org.jspecify.annotations.Nullable;

/**
 * Sends a workload's statements at their rates, in real time. What the cluster leaves no room for
 * is not sent later.
 */
public final class WorkloadRun {
  public static final Duration LONGEST = Duration.ofDays(7);

  private static final int MOST_IN_FLIGHT = 2000;
  private static final long TICK_NANOS = 5_000_000;

  /** After a longer pause, catching up would be a burst that the workload does not have. */
  private static final double MOST_SECONDS_BEHIND = 0.25;

  /** What came back since the last sample, as rates a second. */
  public record Sample(
      double answered,
      double failed,
      long medianNanos,
      long p99Nanos,
      @Nullable Message lastError) {}

  /** What has come of one statement. */
  private static final class Tally {
    final BoundWorkload.Step step;
    final Histogram latencies = new ConcurrentHistogram(2);
    final AtomicLong failed = new AtomicLong();
    volatile Message lastError = Message.NONE;
    long turns;
    long behind;
    long withoutRow;

    Tally(BoundWorkload.Step step) {
      this.step = step;
    }

    /** Each turn lies in the middle of its share of the time. */
    double nextSecond() {
      return (turns + 0.5) / step.line().perSecond();
    }
  }

  private final Workload workload;
  private final Transfer transfer;
  private final BoundWorkload bound;
  private final List<Tally> tallies;
  private final Draw draw = new Draw(new SplittableRandom().nextLong());
  private final Semaphore room = new Semaphore(MOST_IN_FLIGHT);
  private final Recorder latencies = new Recorder(2);
  private final AtomicLong failures = new AtomicLong();
  private volatile RunSettings settings;
  private volatile @Nullable Message lastError;
  private volatile long advanceMicros;
  private volatile boolean stopped;
  private volatile long sampledAt = System.nanoTime();

  /** It waits for the user's consent, and for the rows that patterns pick from. */
  public WorkloadRun(Workload workload, Transfer transfer, Consent consent) {
    this.workload = workload;
    this.transfer = transfer;
    settings = transfer.settings();
    bound = BoundWorkload.load(workload, transfer.backend().session().schema(), transfer);
    tallies = bound.steps().stream().map(Tally::new).toList();
    consent.require(cluster ->
        GenerateMessage.MAY_RUN.of(
            workload.name(),
            cluster,
            workload.rate(),
            tables().stream().map(Table::cql).collect(joining(", "))));
  }

  public String name() {
    return workload.name();
  }

  public List<Table> tables() {
    return List.copyOf(bound.tables());
  }

  public RunSettings settings() {
    return settings;
  }

  /** For the statements to come. */
  public void change(RunSettings next) {
    settings = next;
  }

  public void stop() {
    stopped = true;
  }

  boolean isEnding() {
    return stopped || transfer.cancellation().isCancelled();
  }

  /** One thread may take samples. */
  public Sample sample() {
    Histogram interval = latencies.getIntervalHistogram();
    long now = System.nanoTime();
    double seconds = (now - sampledAt) / 1e9;
    sampledAt = now;
    long failed = failures.getAndSet(0);
    return new Sample(
        interval.getTotalCount() / seconds,
        failed / seconds,
        interval.getValueAtPercentile(50),
        interval.getValueAtPercentile(99),
        failed == 0 ? null : lastError);
  }

  public Message progress() {
    return GenerateMessage.RUNNING.of(
        tallies.stream().mapToLong(tally -> tally.latencies.getTotalCount()).sum(),
        tallies.stream().mapToLong(tally -> tally.failed.get()).sum());
  }

  void run(Duration length) {
    readClock().join();
    double whole = length.toNanos() / 1e9;
    Consumer<Transfer.Progress> meter = transfer.meter();
    long began = System.nanoTime();
    sampledAt = began;
    long second = 0;
    for (double now = 0; now < whole && !isEnding(); ) {
      LockSupport.parkNanos(TICK_NANOS);
      now = Math.min(whole, (System.nanoTime() - began) / 1e9);
      sendUntil(now);
      meter.accept(new Transfer.Progress(false, 0, now / whole));
      if ((long) now > second) {
        second = (long) now;
        var _ = readClock();
      }
    }
    awaitAnswers();
  }

  /** The clock of a lab can be moved. One that no longer answers has closed. */
  private CompletableFuture<Boolean> readClock() {
    return transfer
        .backend()
        .ring()
        .filter(_ -> transfer.backend().takesLabStatements())
        .map(ring ->
            ring.cluster()
                .handle((cluster, closed) -> {
                  if (closed == null) {
                    advanceMicros = cluster.advanceMicros();
                  } else {
                    stop();
                  }
                  return true;
                }))
        .orElse(CompletableFuture.completedFuture(true));
  }

  /** In the order of their times, so that a row is written before it is picked. */
  private void sendUntil(double now) {
    for (Tally tally : tallies) {
      long missed =
          (long) ((now - MOST_SECONDS_BEHIND) * tally.step.line().perSecond()) - tally.turns;
      // A short pause of this thread costs a rare statement nothing.
      if (missed > MOST_IN_FLIGHT / 2) {
        tally.turns += missed;
        tally.behind += missed;
      }
    }
    draw.at(System.currentTimeMillis() * 1000 + advanceMicros);
    for (Tally next = earliest(); next.nextSecond() <= now && !stopped; next = earliest()) {
      next.turns++;
      if (room.tryAcquire()) {
        send(next);
      } else {
        next.behind++;
      }
    }
  }

  private Tally earliest() {
    return Collections.min(tallies, Comparator.comparingDouble(Tally::nextSecond));
  }

  private void send(Tally tally) {
    try {
      List<byte @Nullable []> values = tally.step.next(draw);
      if (values == null) {
        tally.withoutRow++;
        room.release();
        return;
      }
      Request request = settings.request(tally.step.cql(), values);
      long sent = System.nanoTime();
      var _ =
          transfer
              .backend()
              .session()
              .submit(request)
              .whenComplete((_, failure) -> count(tally, System.nanoTime() - sent, failure));
    } catch (CqlException e) {
      count(tally, 0, e);
    }
  }

  private void count(Tally tally, long nanos, @Nullable Throwable failure) {
    if (failure == null) {
      tally.latencies.recordValue(nanos);
      latencies.recordValue(nanos);
    } else {
      Message cause = Message.of(failure);
      tally.lastError = cause;
      lastError = cause;
      tally.failed.incrementAndGet();
      failures.incrementAndGet();
    }
    room.release();
  }

  /** Not for ever, as a paused network never answers. */
  private void awaitAnswers() {
    try {
      var _ = room.tryAcquire(MOST_IN_FLIGHT, isEnding() ? 1 : 15, TimeUnit.SECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /** A row for each statement, once the run has ended. */
  public Result.Rows summary(Translator words) {
    ListType texts = new ListType(NativeType.TEXT, true);
    BiFunction<String, CqlType, ColumnSpec> column =
        (name, type) -> new ColumnSpec("", "", name, type);
    List<byte[] @Nullable []> rows = new ArrayList<>();
    for (Tally tally : tallies) {
      Stretch place = tally.step.line().place();
      List<byte[]> findings =
          Stream.of(
                  tally.failed.get() == 0
                      ? Message.NONE
                      : GenerateMessage.SOME_FAILED.of(tally.failed.get(), tally.lastError),
                  tally.behind == 0 ? Message.NONE : GenerateMessage.FELL_BEHIND.of(tally.behind),
                  tally.withoutRow == 0
                      ? Message.NONE
                      : GenerateMessage.NO_ROW_TO_PICK.of(tally.withoutRow))
              .filter(finding -> !finding.isEmpty())
              .map(words::say)
              .map(Bytes::ofText)
              .toList();
      rows.add(
          new byte[][] {
            Bytes.ofText(
                workload
                    .text()
                    .substring(place.start(), place.end())
                    .replaceAll("\\s*\n\\s*", " ")),
            Bytes.ofLong(tally.latencies.getTotalCount()),
            Bytes.ofLong(tally.failed.get()),
            Bytes.ofLong(tally.behind + tally.withoutRow),
            millis(tally, 50),
            millis(tally, 99),
            texts.join(findings)
          });
    }
    return new Result.Rows(
        List.of(
            column.apply("statement", NativeType.TEXT),
            column.apply("answered", NativeType.BIGINT),
            column.apply("failed", NativeType.BIGINT),
            column.apply("left_out", NativeType.BIGINT),
            column.apply("median_ms", NativeType.DOUBLE),
            column.apply("p99_ms", NativeType.DOUBLE),
            column.apply("findings", texts)),
        rows,
        null);
  }

  private static byte[] millis(Tally tally, int percentile) {
    return Numbers.ofDouble(
        Math.round(tally.latencies.getValueAtPercentile(percentile) / 1e4) / 100.0);
  }
}
