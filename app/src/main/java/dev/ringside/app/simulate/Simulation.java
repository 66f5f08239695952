package dev.ringside.app.simulate;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.generate.Access;
import dev.ringside.app.generate.BoundWorkload;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.engine.api.Scratch;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.check.Finding;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.CommonMessage;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.observe.SourceSize;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.Topology;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;

/** Runs one design in a scratch copy. */
final class Simulation {
  /**
   * In plain writes. A workload that costs no more runs whole. Counts, and not times, so that a
   * simulation gives the same figures on any machine.
   */
  private static final long WHOLE_RUN = 1_000_000;

  private static final long SCALED_RUN = 400_000;

  /** Looks are left out where they would read more rows than this in all. */
  private static final long MOST_SURVEYED = 10_000_000;

  /** Flushes are put off where their compactions would write more rows than this in all. */
  private static final long MOST_REWRITTEN = 25_000_000;

  private final Order order;
  private final Design design;
  private final Scratch scratch;
  private final Cancellation cancellation;
  private final Pace whole;
  private final Schedule schedule;
  private final Sender sender;
  private final List<TableWatch> watches = new ArrayList<>();

  /** Patterns pick from the rows of the user's own cluster. */
  Simulation(Order order, Design design, Scratch scratch, Transfer user) {
    this.order = order;
    this.design = design;
    this.scratch = scratch;
    cancellation = user.cancellation();
    BoundWorkload bound = bind(user);
    List<Access> accesses = bound.accesses();
    whole = Pace.whole(bound);
    double cost = Pace.cost(bound, accesses) * order.seconds();
    double budget = (double) order.statements().orElse(cost <= WHOLE_RUN ? WHOLE_RUN : SCALED_RUN);
    Pace pace = cost <= budget ? whole : Pace.thinned(bound, accesses, budget / order.seconds());
    ClusterSnapshot cluster = cancellation.await(scratch.inspector().cluster());
    long start = Schedule.nextMidnight(cluster.wallMicros());
    Map<Habits, Projection> projections = new LinkedHashMap<>();
    for (List<Access> ofTable :
        accesses.stream()
            .collect(Collectors.groupingBy(Access::table, LinkedHashMap::new, Collectors.toList()))
            .values()) {
      Habits habits = new Habits(ofTable.getFirst().table(), ofTable);
      projections.put(
          habits, new Projection(habits, pace, whole, start, nodeShare(habits.table(), cluster)));
    }
    schedule =
        Schedule.of(
            start,
            order.seconds(),
            seconds ->
                projections.values().stream()
                    .mapToDouble(each -> each.bytesOnOneNode(seconds))
                    .max()
                    .orElseThrow());
    cancellation.await(scratch.flushAt(start));
    projections.forEach((habits, projection) ->
        watches.add(new TableWatch(habits, projection, scratch, schedule, cancellation)));
    sender = new Sender(bound, accesses, pace, scratch, schedule, cancellation);
  }

  private BoundWorkload bind(Transfer user) {
    Session session = scratch.session();
    design.definitions().forEach(session::execute);
    BoundWorkload bound = BoundWorkload.load(design.workload(), session.schema(), user);
    if (design.options().isEmpty()) {
      return bound;
    }
    try {
      bound.tables().stream()
          .filter(table -> !table.isView())
          .forEach(
              table -> session.execute("ALTER TABLE " + table.cql() + " WITH " + design.options()));
    } catch (CqlException e) {
      throw new CqlException(e.code(), CommonMessage.ABOUT.of(design.name(), e.message()));
    }
    return BoundWorkload.load(design.workload(), session.schema(), user);
  }

  private static double nodeShare(Table table, ClusterSnapshot cluster) {
    Keyspace keyspace = requireNonNull(cluster.schema().keyspace(table.keyspace()));
    Topology topology = cluster.topology();
    return (double) topology.placement(keyspace.replication()).replicas(0).size()
        / topology.members().size();
  }

  /** The listener is told which share of it is done. */
  Trial run(DoubleConsumer progress) {
    long surveyed = 0;
    long rewritten = 0;
    for (int step = 1; step <= schedule.steps(); step++) {
      double end = schedule.endOf(step);
      double share = end / schedule.seconds();
      sender.writeUntil(end, () -> progress.accept(share));
      long rows = watches.stream().mapToLong(TableWatch::rowsToSurvey).sum();
      boolean looks =
          step == schedule.steps()
              || (schedule.looksAfter(step) && surveyed + rows <= MOST_SURVEYED * share);
      // Reads come before the flush, and before midnight, when a day's partition is fullest.
      List<Runnable> afterFlush =
          looks ? watches.stream().map(each -> read(each, end)).toList() : List.of();
      if (schedule.flushesAfter(step)
          && (looks || order.statements().isPresent() || rewritten <= MOST_REWRITTEN * share)) {
        rewritten = cancellation.await(scratch.flushAt(schedule.micros(end)));
      }
      afterFlush.forEach(Runnable::run);
      surveyed += looks ? rows : 0;
      progress.accept(share);
    }
    return conclude();
  }

  /** Gives the rest of the look. */
  private Runnable read(TableWatch watch, double end) {
    List<Access> reads = watch.habits().reads();
    Map<Access, Course.Cost> costs = sender.read(reads, end - 0.001);
    List<SourceSize.Extent> files = reads.isEmpty() ? List.of() : watch.files();
    return () -> watch.look(end, costs, files);
  }

  private Trial conclude() {
    Context context = new Context(scratch.session().schema(), null);
    Map<Course, List<Finding>> findings = new LinkedHashMap<>();
    for (TableWatch watch : watches) {
      Course course = watch.course();
      findings.put(
          course, new TableFindings(design, schedule, watch, course).of(sender.tallies(), context));
    }
    return new Trial(
        design,
        schedule.startMicros(),
        whole.perSecond().stream().mapToDouble(Double::doubleValue).sum() * order.seconds(),
        sender.sent(),
        List.copyOf(findings.keySet()),
        findings);
  }
}
