package dev.ringside.app.simulate;

import dev.ringside.app.report.Limits;
import dev.ringside.app.report.Report;
import dev.ringside.app.text.ByteSize;
import dev.ringside.engine.language.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** A simulation as a report, in which all designs share each chart. */
public final class SimulationReport {
  private static final double DAY = 86_400;

  /** One table of one design. */
  private record Subject(Trial trial, Course course, int colour) {
    String name() {
      return trial.design().name() + " · " + course.table().name();
    }
  }

  private final Simulated simulated;
  private final List<Subject> subjects = new ArrayList<>();

  private SimulationReport(Simulated simulated) {
    this.simulated = simulated;
    for (Trial trial : simulated.trials()) {
      trial.courses().forEach(course -> subjects.add(new Subject(trial, course, subjects.size())));
    }
  }

  /** Its charts count days since the start, and the most telling come first. */
  public static Report of(Simulated simulated) {
    return new SimulationReport(simulated).report();
  }

  private Report report() {
    List<Trial> trials = simulated.trials();
    return new Report(
        SimulateMessage.TITLE.of(
            trials.stream().map(trial -> trial.design().name()).toList(),
            simulated.seconds() / DAY),
        (trials.stream().allMatch(Trial::isMeasured)
                ? SimulateMessage.BASIS_MEASURED
                : SimulateMessage.BASIS_PROJECTED)
            .of(
                Math.round(trials.stream().mapToDouble(Trial::statements).sum()),
                trials.stream().mapToLong(Trial::sent).sum(),
                simulated.nanos() / 1e9),
        subjects.stream()
            .flatMap(subject ->
                subject.trial().findingsOf(subject.course()).stream()
                    .map(finding ->
                        new Report.Entry(
                            Message.verbatim(subject.trial().design().name()), finding)))
            .sorted(Comparator.comparing(entry -> entry.finding().severity()))
            .toList(),
        SimulateMessage.SOUND.of(),
        Stream.of(
                SimulateMessage.AT_THE_END,
                SimulateMessage.ROWS,
                SimulateMessage.LARGEST,
                SimulateMessage.HOTTEST,
                SimulateMessage.SSTABLES_A_READ,
                SimulateMessage.TOMBSTONES_A_READ,
                SimulateMessage.AMPLIFICATION,
                SimulateMessage.DISK,
                SimulateMessage.BASIS)
            .map(SimulateMessage::of)
            .toList(),
        subjects.stream().map(SimulationReport::line).toList(),
        SimulateMessage.DAYS.of(),
        figures());
  }

  private static Report.Line line(Subject subject) {
    Course course = subject.course();
    Course.Point end = course.end();
    Course.Cost cost = course.finalCost();
    boolean byWrites = course.hotWrites().share() >= course.hotReads().share();
    Course.Hot hot = byWrites ? course.hotWrites() : course.hotReads();
    return new Report.Line(
        subject.colour(),
        List.of(
            new Report.Cell(Message.verbatim(subject.name())),
            new Report.Cell(number((double) end.liveRows())),
            new Report.Cell(
                SimulateMessage.WITH_KEY.of(
                    ByteSize.of((double) end.largestBytes()), keyed(course, end.largestKey())),
                end.largestBytes() >= Limits.LARGE_PARTITION),
            new Report.Cell(
                hot.share() < 0.001
                    ? number(Double.NaN)
                    : SimulateMessage.WITH_KEY.of(
                        (byWrites ? SimulateMessage.OF_WRITES : SimulateMessage.OF_READS)
                            .of(hot.share()),
                        keyed(course, hot.key())),
                TableFindings.isHot(hot)),
            new Report.Cell(
                number(cost.sstables()), cost.sstables() >= TableFindings.MANY_SSTABLES),
            new Report.Cell(number(cost.tombstones()), cost.tombstones() >= Limits.MANY_TOMBSTONES),
            new Report.Cell(number(end.writeAmplification())),
            new Report.Cell(ByteSize.of((double) end.fullestDisk())),
            new Report.Cell(
                (course.isMeasured() ? SimulateMessage.MEASURED : SimulateMessage.PROJECTED)
                    .of())));
  }

  private static String keyed(Course course, String key) {
    return key.isEmpty() ? "–" : Limits.named(course.table(), key);
  }

  private static Message number(double value) {
    return Double.isNaN(value)
        ? Message.verbatim("–")
        : SimulateMessage.NUMBER.of(value < 100 ? value : Math.rint(value));
  }

  private List<Report.Figure> figures() {
    double none = Double.NaN;
    List<Report.Figure> figures =
        new ArrayList<>(
            List.of(
                sizes(SimulateMessage.LARGEST, Limits.LARGE_PARTITION, Course.Point::largestBytes),
                amounts(
                    SimulateMessage.SSTABLES_A_READ,
                    TableFindings.MANY_SSTABLES,
                    at -> at.cost().sstables()),
                sizes(SimulateMessage.DISK, none, Course.Point::fullestDisk),
                amounts(
                    SimulateMessage.TOMBSTONES_A_READ,
                    Limits.MANY_TOMBSTONES,
                    at -> at.cost().tombstones()),
                amounts(SimulateMessage.ROWS, none, at -> (double) at.liveRows()),
                amounts(SimulateMessage.AMPLIFICATION, none, Course.Point::writeAmplification),
                amounts(SimulateMessage.BALANCE, none, Course.Point::imbalance)));
    subjects.forEach(subject -> figures.add(byNode(subject)));
    return figures;
  }

  private Report.Figure sizes(
      SimulateMessage title, double limit, ToLongFunction<Course.Point> value) {
    return new Report.Figure(
        title.of(), ByteSize::of, 1, limit, series(point -> (double) value.applyAsLong(point)));
  }

  private Report.Figure amounts(
      SimulateMessage title, double limit, ToDoubleFunction<Course.Point> value) {
    return new Report.Figure(title.of(), SimulationReport::brief, 0.5, limit, series(value));
  }

  /** An axis has no room for eleven digits. */
  private static Message brief(double value) {
    return value < 1e6 ? number(value) : SimulateMessage.MILLIONS.of(value / 1e6);
  }

  private List<Report.Series> series(ToDoubleFunction<Course.Point> value) {
    return subjects.stream()
        .map(subject -> new Report.Series(subject.name(), subject.colour(), points(subject, value)))
        .toList();
  }

  private static Report.Figure byNode(Subject subject) {
    return new Report.Figure(
        SimulateMessage.DISK_BY_NODE.of(subject.name()),
        ByteSize::of,
        1,
        Double.NaN,
        subject.course().end().disk().keySet().stream()
            .map(node ->
                new Report.Series(
                    node.name(),
                    node.number() - 1,
                    points(subject, point -> (double) point.disk().getOrDefault(node, 0L))))
            .toList());
  }

  private static List<Report.Point> points(Subject subject, ToDoubleFunction<Course.Point> value) {
    return subject.course().points().stream()
        .map(point -> new Report.Point(point.second() / DAY, value.applyAsDouble(point)))
        .toList();
  }
}
