package dev.ringside.app.simulate;

import dev.ringside.app.generate.Access;
import dev.ringside.engine.observe.SourceSize;
import dev.ringside.engine.schema.Table;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** What one SELECT is expected to pass at one pace. See {@link Expectation}. */
final class ReadExpectation {
  /** A driver's first page. */
  static final int PAGE = 5000;

  /** Partitions that fare alike, and their share of the reads. */
  private record Target(double share, Population.Kind fate) {}

  private final Expectation table;
  private final Access.Read read;
  private final boolean scans;
  private final boolean ofRow;
  private final boolean endsAtFirstFile;
  private final boolean diesOldestFirst;
  private final boolean beginsWithNewest;
  private final double ttl;
  private final List<Target> targets;

  ReadExpectation(Access access, Habits habits, Expectation table) {
    Table shape = access.table();
    this.table = table;
    read = (Access.Read) access.kind();
    scans = !shape.partitionKey().stream().allMatch(key -> access.key().containsKey(key.name()));
    ofRow = access.key().size() == shape.primaryKey().size();
    endsAtFirstFile = ofRow && habits.writesWholeRows();
    diesOldestFirst = habits.diesOldestFirst();
    beginsWithNewest =
        !shape.clustering().isEmpty()
            && (read.fromBound() || shape.clustering().getFirst().descending() != read.reversed());
    ttl = habits.ttl();
    Key key = Key.of(access, ofRow ? shape.primaryKey() : shape.partitionKey());
    targets =
        key.samples().stream()
            .map(sample ->
                new Target(
                    sample.stands() * sample.chance(),
                    table.fate(sample, key.period(table.pace()), ofRow)))
            .toList();
  }

  /**
   * The rows, live or dead, that it passes on its way to its limit and that may hold a tombstone.
   *
   * @param retained for how many seconds rows stay on disk
   */
  double rowsPassed(double seconds, double retained) {
    if (scans) {
      return passed(table.storedRows(retained), table.live(seconds, true));
    }
    return mean(
        fate -> passed(rows(fate, retained), rows(fate, Math.min(seconds, ttl)) * table.kept()));
  }

  private double rows(Population.Kind fate, double seconds) {
    double writes = fate.writes(seconds);
    return ofRow || writes == 0
        ? -Math.expm1(-writes)
        : table.rowsAfter(writes, Math.clamp(fate.period(), Math.min(1, seconds), seconds));
  }

  private double passed(double stored, double live) {
    double limit = Math.min(read.limit(), PAGE);
    if (!diesOldestFirst || scans || ofRow) {
      return stored * Math.min(1, limit / Math.max(live, Double.MIN_NORMAL));
    }
    // From the new end it reaches the dead only where there are too few live rows.
    double fallsShort = 1 / (1 + Math.exp(1.7 * (live - limit + 0.5) / Math.sqrt(live + 0.1)));
    return beginsWithNewest ? stored * fallsShort : stored;
  }

  /** How many of one node's files it reads. */
  double files(List<SourceSize.Extent> files, long nowMicros) {
    if (scans) {
      return 0;
    }
    return mean(fate -> {
      double since = nowMicros - fate.period() * 1e6;
      double expected = 0;
      for (SourceSize.Extent file : files) {
        double seconds =
            (file.maxTimestamp() - Math.max(since, (double) file.minTimestamp())) / 1e6;
        expected += file.ringShare() * -Math.expm1(-fate.written() * Math.max(0, seconds));
      }
      return endsAtFirstFile ? -Math.expm1(-expected) : expected;
    });
  }

  private double mean(ToDoubleFunction<Population.Kind> value) {
    return targets.stream()
        .mapToDouble(target -> target.share() * value.applyAsDouble(target.fate()))
        .sum();
  }
}
