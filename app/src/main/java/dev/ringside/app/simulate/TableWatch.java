package dev.ringside.app.simulate;

import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.generate.Access;
import dev.ringside.engine.api.Scratch;
import dev.ringside.engine.observe.PartitionsSnapshot;
import dev.ringside.engine.observe.SourceSize;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Measures one table while a simulation runs, and projects each measurement. */
final class TableWatch {
  /** Strategies that split their files would have thousands, so they see no more on a node. */
  private static final double MOST_SPLIT_BYTES = 16e9;

  /** Size-tiered compaction merges four files into one, and has 1.5 in each tier on average. */
  private static final double TIER = 4;

  private final Habits habits;
  private final Projection projection;
  private final Scratch scratch;
  private final Cancellation cancellation;
  private final Schedule schedule;
  private final UUID id;
  private final PartitionsSnapshot atStart;
  private final List<Course.Point> points = new ArrayList<>();

  /** By how much the strategy's view of the table was made smaller. */
  private final double shrunk;

  private PartitionsSnapshot latest;
  private double retained;

  TableWatch(
      Habits habits,
      Projection projection,
      Scratch scratch,
      Schedule schedule,
      Cancellation cancellation) {
    this.habits = habits;
    this.projection = projection;
    this.scratch = scratch;
    this.schedule = schedule;
    this.cancellation = cancellation;
    id = habits.table().id();
    atStart = cancellation.await(scratch.partitions(id, Long.MIN_VALUE));
    latest = atStart;
    boolean splits = habits.strategy().matches("(Leveled|Unified).*");
    double expected = projection.whole().bytes(Math.min(schedule.seconds(), 2 * habits.ttl()));
    shrunk = splits ? Math.max(1, expected / MOST_SPLIT_BYTES) : 1;
    cancellation.await(scratch.scale(id, file -> Math.max(1, projection.scale(file) / shrunk)));
  }

  Habits habits() {
    return habits;
  }

  /** About how many rows the next look reads. */
  long rowsToSurvey() {
    return habits.isChanged() ? latest.totals().rows() + atStart.totals().rows() : 0;
  }

  /** The SSTables of the node that has most. */
  List<SourceSize.Extent> files() {
    return cancellation.await(scratch.sources(id)).values().stream()
        .map(
            sources -> sources.stream().filter(SourceSize::isFile).map(SourceSize::extent).toList())
        .max(Comparator.comparingInt(List::size))
        .orElse(List.of());
  }

  /** The costs were measured when the table had these files. */
  void look(double second, Map<Access, Course.Cost> costs, List<SourceSize.Extent> files) {
    if (habits.isChanged() || second == schedule.seconds()) {
      latest = cancellation.await(scratch.partitions(id, Long.MIN_VALUE));
    }
    PartitionsSnapshot touched =
        atStart.totals().partitions() == 0 || projection.isMeasured()
            ? latest
            : cancellation.await(scratch.partitions(id, schedule.startMicros()));
    retained = projection.retained(second, touched.totals().rows());
    SortedMap<NodeId, Long> disk = new TreeMap<>();
    cancellation
        .await(scratch.sources(id))
        .forEach(
            (node, sources) -> disk.put(node, sources.stream().mapToLong(projection::bytes).sum()));
    long largest = projection.largest(touched, retained);
    boolean olderIsLarger = bytesOfLargest(latest) > largest;
    double amplification = cancellation.await(scratch.writeAmplification(id));
    points.add(
        new Course.Point(
            second,
            count(touched, second, true),
            count(touched, second, false),
            disk,
            Math.max(largest, bytesOfLargest(latest)),
            keyOf(olderIsLarger ? latest : touched, PartitionsSnapshot.Measure.BYTES),
            cost(second, costs, files),
            amplification == 0 ? 0 : amplification + skippedTiers()));
  }

  private long count(PartitionsSnapshot touched, double second, boolean ofRows) {
    ToLongFunction<PartitionsSnapshot> live =
        survey -> ofRows ? survey.totals().liveRows() : survey.totals().livePartitions();
    return projection.count(
        live.applyAsLong(atStart),
        live.applyAsLong(latest),
        live.applyAsLong(touched),
        second,
        ofRows);
  }

  private static long bytesOfLargest(PartitionsSnapshot survey) {
    return survey.by(PartitionsSnapshot.Measure.BYTES).stream()
        .mapToLong(PartitionsSnapshot.Line::bytes)
        .findFirst()
        .orElse(0);
  }

  private String keyOf(PartitionsSnapshot survey, PartitionsSnapshot.Measure measure) {
    return survey.by(measure).stream()
        .map(line -> line.key().literal(habits.table()))
        .findFirst()
        .orElse("");
  }

  /** Each SELECT counts by its rate. */
  private Course.Cost cost(
      double second, Map<Access, Course.Cost> costs, List<SourceSize.Extent> files) {
    double rates = 0;
    double sstables = 0;
    double tombstones = 0;
    long now = schedule.micros(second);
    for (Access read : habits.reads()) {
      Course.Cost measured = costs.get(read);
      if (measured != null) {
        double rate = projection.whole().pace().of(read);
        rates += rate;
        sstables += rate * projection.sstables(read, measured.sstables(), files, skipped(now), now);
        tombstones += rate * projection.tombstones(read, measured.tombstones(), second, retained);
      }
    }
    return new Course.Cost(sstables / rates, tombstones / rates);
  }

  /** One step of a long simulation stands for many flushes, and for the merges among them. */
  private double skippedTiers() {
    double bytes = projection.whole().bytes(schedule.stepSeconds());
    double flushes = Math.min(schedule.stepSeconds() / schedule.flushSeconds(), bytes / 64e6);
    return flushes < 2 ? 0 : Math.log(flushes) / Math.log(TIER);
  }

  private List<SourceSize.Extent> skipped(long now) {
    return IntStream.rangeClosed(1, (int) Math.round(skippedTiers()))
        .mapToObj(tier -> (long) (schedule.stepSeconds() * 1e6 / Math.pow(TIER, tier)))
        .map(micros -> new SourceSize.Extent(now - micros, now, 1.5, 0))
        .toList();
  }

  Course course() {
    return new Course(
        habits.table(),
        projection.isMeasured(),
        List.copyOf(points),
        hot(false, PartitionsSnapshot.Measure.WRITES),
        hot(true, PartitionsSnapshot.Measure.READS));
  }

  private Course.Hot hot(boolean reads, PartitionsSnapshot.Measure measure) {
    Population traffic = projection.whole().traffic(reads);
    double rate = traffic.hottest();
    return rate == 0
        ? new Course.Hot("", 0, 0)
        : new Course.Hot(keyOf(latest, measure), rate / traffic.writesPerSecond(), rate);
  }

  /** The bytes of the largest partition at any time, also after the end if the workload goes on. */
  double largestAt(double second) {
    Course.Point end = points.getLast();
    Expectation whole = projection.whole();
    if (second < end.second()) {
      return end.largestBytes()
          * whole.largestPartition(Math.min(second, retained))
          / whole.largestPartition(retained);
    }
    double then =
        Double.isFinite(habits.ttl())
            ? Math.min(second, Math.max(retained, habits.ttl()))
            : whole.kept() == 0 ? retained : retained * second / end.second();
    double now = whole.largestPartition(retained);
    double measuredShare = Math.min(2, end.largestBytes() / now);
    return end.largestBytes() + measuredShare * (whole.largestPartition(then) - now);
  }
}
