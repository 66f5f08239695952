package dev.ringside.app.simulate;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.generate.Access;
import dev.ringside.app.generate.BoundWorkload;
import dev.ringside.app.generate.Draw;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.api.Scratch;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.ReadCost;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Sends a workload's statements to a scratch copy, each at its simulated time. */
final class Sender {
  private static final int AT_ONCE = 256;
  private static final int READS_AT_ONCE = 8;
  private static final int MOST_READS = 200;

  /** A sample of reads ends once they have passed so many rows and tombstones. */
  private static final int MOST_PASSED = 50_000;

  /** A table with more SELECTs shares this many samples among them. */
  private static final int WHOLE_SAMPLES = 3;

  /** What has come of one statement. */
  static final class Tally {
    final BoundWorkload.Step step;
    final double perSecond;
    final long stream;
    long turns;
    long sent;
    long failed;
    double firstFailure;
    Message cause = Message.NONE;

    private Tally(BoundWorkload.Step step, double perSecond, long stream) {
      this.step = step;
      this.perSecond = perSecond;
      this.stream = stream;
    }

    /** Each turn lies in the middle of its share of the time. */
    private double nextSecond() {
      return (turns + 0.5) / perSecond;
    }
  }

  private record Turn(Tally tally, double second) {}

  private final Scratch scratch;
  private final Schedule schedule;
  private final Cancellation cancellation;
  private final List<Tally> tallies = new ArrayList<>();
  private final PriorityQueue<Tally> writes =
      new PriorityQueue<>(
          Comparator.comparingDouble(Tally::nextSecond).thenComparingInt(tallies::indexOf));
  private final Draw draw = new Draw(0);
  private List<Turn> turns = new ArrayList<>();
  private List<Scratch.Timed> batch = new ArrayList<>();
  private Runnable awaitLastBatch = () -> {};

  Sender(
      BoundWorkload workload,
      List<Access> accesses,
      Pace pace,
      Scratch scratch,
      Schedule schedule,
      Cancellation cancellation) {
    this.scratch = scratch;
    this.schedule = schedule;
    this.cancellation = cancellation;
    // The second write of one design draws what the second write of another does.
    Map<String, Integer> ofKind = new HashMap<>();
    for (Access access : accesses) {
      if (access.statement() == tallies.size()) {
        String kind = access.kind().getClass().getSimpleName();
        Tally tally =
            new Tally(
                workload.steps().get(access.statement()),
                pace.of(access),
                (long) (kind + ofKind.merge(kind, 1, Integer::sum)).hashCode() << 32);
        tallies.add(tally);
        if (!(access.kind() instanceof Access.Read)) {
          writes.add(tally);
        }
      }
    }
  }

  List<Tally> tallies() {
    return tallies;
  }

  long sent() {
    return tallies.stream().mapToLong(tally -> tally.sent).sum();
  }

  /** The next batch is made while the last is being written. */
  void writeUntil(double second, Runnable onBatch) {
    while (!writes.isEmpty() && writes.element().nextSecond() < second) {
      Tally next = writes.remove();
      add(next, next.nextSecond(), false);
      writes.add(next);
      // Conditional writes to one partition would contend, though hours may lie between them.
      if (batch.size() == AT_ONCE || next.step.isConditional()) {
        dispatch(_ -> {});
        onBatch.run();
      }
    }
    finish(_ -> {});
  }

  /** What samples of a table's SELECTs cost now. One of which nothing was answered is left out. */
  Map<Access, Course.Cost> read(List<Access> reads, double second) {
    if (reads.size() > WHOLE_SAMPLES) {
      return readTogether(reads, second);
    }
    Map<Access, Course.Cost> means = new HashMap<>();
    reads.forEach(read -> means.putAll(readTogether(List.of(read), second)));
    return means;
  }

  /**
   * They end together, as a small sample that ended at its own costliest read would be too high.
   */
  private Map<Access, Course.Cost> readTogether(List<Access> reads, double second) {
    Map<Access, List<ReadCost>> costs = new HashMap<>();
    double share = Math.min(1, (double) WHOLE_SAMPLES / reads.size());
    int atOnce = (int) Math.ceil(READS_AT_ONCE * share);
    long passed = 0;
    for (int sent = 0;
        sent < MOST_READS * share && passed < MOST_PASSED * share * reads.size();
        sent += atOnce) {
      for (Access read : reads) {
        for (int i = 0; i < atOnce; i++) {
          add(tallies.get(read.statement()), second, true);
        }
        finish(response ->
            costs
                .computeIfAbsent(read, _ -> new ArrayList<>())
                .add(requireNonNull(response.trace()).cost()));
      }
      passed =
          costs.values().stream()
              .flatMap(List::stream)
              .mapToLong(cost -> cost.total(each -> each.rows() + each.tombstones()))
              .sum();
    }
    Map<Access, Course.Cost> means = new HashMap<>();
    costs.forEach((read, sample) ->
        means.put(
            read,
            new Course.Cost(
                mean(sample, ReadCost.Share::sstables), mean(sample, ReadCost.Share::tombstones))));
    return means;
  }

  private static double mean(List<ReadCost> costs, ToLongFunction<ReadCost.Share> measure) {
    return costs.stream()
        .mapToLong(cost -> cost.most(measure).map(measure::applyAsLong).orElse(0L))
        .average()
        .orElseThrow();
  }

  private void add(Tally tally, double second, boolean reads) {
    draw.at(schedule.micros(second));
    draw.forEvent(tally.stream + tally.turns++);
    Turn turn = new Turn(tally, second);
    try {
      List<byte @Nullable []> values = tally.step.next(draw);
      if (values != null) {
        QueryOptions options =
            QueryOptions.DEFAULT.withValues(values).withPage(ReadExpectation.PAGE, null);
        batch.add(
            new Scratch.Timed(
                schedule.micros(second), new Request(tally.step.cql(), options, null, reads)));
        turns.add(turn);
        tally.sent++;
      }
    } catch (CqlException unfit) {
      tally.sent++;
      fail(turn, unfit);
    }
  }

  private void dispatch(Consumer<Response> each) {
    awaitLastBatch.run();
    cancellation.check();
    List<Turn> sent = turns;
    CompletableFuture<List<Scratch.Answer>> coming = scratch.send(batch);
    turns = new ArrayList<>();
    batch = new ArrayList<>();
    awaitLastBatch =
        () -> {
          List<Scratch.Answer> answers = cancellation.await(coming);
          for (int i = 0; i < answers.size(); i++) {
            Response response = answers.get(i).response();
            if (response != null) {
              each.accept(response);
            } else {
              fail(sent.get(i), requireNonNull(answers.get(i).failure()));
            }
          }
        };
  }

  private void finish(Consumer<Response> each) {
    dispatch(each);
    awaitLastBatch.run();
    awaitLastBatch = () -> {};
  }

  private static void fail(Turn turn, CqlException failure) {
    if (turn.tally().failed++ == 0) {
      turn.tally().firstFailure = turn.second();
      turn.tally().cause = failure.message();
    }
  }
}
