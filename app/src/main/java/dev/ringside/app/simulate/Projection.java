package dev.ringside.app.simulate;

import dev.ringside.app.generate.Access;
import dev.ringside.engine.observe.PartitionsSnapshot;
import dev.ringside.engine.observe.SourceSize;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Carries what was measured of one table from the pace that was run to the workload's own. Where
 * the two are the same, every figure stays as it is.
 */
final class Projection {
  /** A measurement of fewer rows than this counts for less than what the patterns predict. */
  private static final double FEW_ROWS = 100;

  private static final double FEW_FILES = 0.3;
  private static final double FEW_TOMBSTONES = 0.01;

  private final Habits habits;
  private final Expectation run;
  private final Expectation whole;
  private final IdentityHashMap<Access, List<ReadExpectation>> reads = new IdentityHashMap<>();
  private final long startMicros;

  /** The part of the table that one node holds. */
  private final double nodeShare;

  Projection(Habits habits, Pace runPace, Pace wholePace, long startMicros, double nodeShare) {
    this.habits = habits;
    this.startMicros = startMicros;
    this.nodeShare = nodeShare;
    whole = new Expectation(habits.table(), habits.accesses(), wholePace, startMicros);
    run =
        habits.accesses().stream().allMatch(access -> runPace.of(access) == wholePace.of(access))
            ? whole
            : new Expectation(habits.table(), habits.accesses(), runPace, startMicros);
  }

  boolean isMeasured() {
    return run == whole;
  }

  Expectation whole() {
    return whole;
  }

  double bytesOnOneNode(double seconds) {
    return whole.bytes(seconds) * nodeShare;
  }

  private double carry(double measured, ToDoubleFunction<Expectation> figure, double few) {
    return isMeasured()
        ? measured
        : carry(measured, figure.applyAsDouble(run), figure.applyAsDouble(whole), few);
  }

  private static double carry(double measured, double ofRun, double ofWhole, double few) {
    return Math.max(0, (ofWhole + few) * (measured + few) / (ofRun + few) - few);
  }

  /**
   * Live rows or partitions. Rows from before the simulation are not multiplied, and as many more
   * of them are overwritten as more is written.
   */
  long count(long atStart, long all, long touched, double seconds, boolean ofRows) {
    double projected = carry((double) touched, each -> each.live(seconds, ofRows), FEW_ROWS);
    double untouched = (double) (all - touched);
    double overwriting = Math.clamp((atStart - untouched) / Math.max(1, touched), 0, 1);
    double taken = whole.recurs(ofRows) ? overwriting * Math.max(0, projected - touched) : 0;
    return Math.round(projected + Math.max(0, untouched - taken));
  }

  /** For how long rows stay on disk, which only the run's own compactions can tell. */
  double retained(double seconds, long storedRows) {
    if (!Double.isFinite(habits.ttl()) && !habits.deletesRows()) {
      return seconds;
    }
    double low = Math.min(seconds, Double.isFinite(habits.ttl()) ? habits.ttl() : 1);
    double high = seconds;
    while (high > 1.002 * low) {
      double middle = Math.sqrt(low * high);
      if (run.storedRows(middle) > storedRows) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return high;
  }

  long largest(PartitionsSnapshot touched, double retained) {
    PartitionsSnapshot.Totals totals = touched.totals();
    double measured =
        touched.by(PartitionsSnapshot.Measure.BYTES).stream()
            .mapToDouble(line -> (double) line.bytes())
            .findFirst()
            .orElse(0);
    double expected = run.bytes(retained);
    double calibration = totals.bytes() == 0 || expected == 0 ? 1 : totals.bytes() / expected;
    double rowBytes = (double) totals.bytes() / Math.max(1, totals.rows());
    return Math.round(
        carry(
            measured,
            each -> calibration * each.largestPartition(retained),
            FEW_ROWS * Math.max(1, rowBytes)));
  }

  /** How many times larger a file would be. */
  double scale(SourceSize.Extent file) {
    return scale(file, Expectation::bytes);
  }

  long bytes(SourceSize source) {
    return Math.round(
        source.partitionBytes() * scale(source.extent(), Expectation::storedPartitions)
            + source.rowBytes() * scale(source.extent(), Expectation::rowBytes)
            + source.fixedBytes());
  }

  private double scale(SourceSize.Extent file, ToDoubleBiFunction<Expectation, Double> figure) {
    if (isMeasured() || file.maxTimestamp() < startMicros) {
      return 1;
    }
    double seconds = (file.maxTimestamp() - Math.max(startMicros, file.minTimestamp())) / 1e6 + 1;
    double ofRun = figure.applyAsDouble(run, seconds);
    double ratio = ofRun == 0 ? 1 : figure.applyAsDouble(whole, seconds) / ofRun;
    double newRows = run.storedRows(seconds) * nodeShare * file.ringShare();
    double newShare =
        file.minTimestamp() >= startMicros ? 1 : Math.min(1, newRows / Math.max(1, file.rows()));
    return 1 + (ratio - 1) * newShare;
  }

  double tombstones(Access read, double measured, double seconds, double retained) {
    if (isMeasured() || measured == 0) {
      return measured;
    }
    List<ReadExpectation> both = expectations(read);
    double ofRun = both.getFirst().rowsPassed(seconds, retained);
    double ofWhole = both.getLast().rowsPassed(seconds, retained);
    return measured * (ofWhole + (ofWhole < ofRun ? 0 : FEW_TOMBSTONES)) / (ofRun + FEW_TOMBSTONES);
  }

  /** {@code skipped} stands for the files of the flushes that the simulation has merged. */
  double sstables(
      Access read,
      double measured,
      List<SourceSize.Extent> files,
      List<SourceSize.Extent> skipped,
      long nowMicros) {
    if (isMeasured() && skipped.isEmpty()) {
      return measured;
    }
    List<ReadExpectation> both = expectations(read);
    return carry(
        measured,
        both.getFirst().files(files, nowMicros),
        both.getLast().files(Stream.concat(files.stream(), skipped.stream()).toList(), nowMicros),
        FEW_FILES);
  }

  private List<ReadExpectation> expectations(Access read) {
    return reads.computeIfAbsent(
        read,
        _ -> Stream.of(run, whole).map(each -> new ReadExpectation(read, habits, each)).toList());
  }
}
