package dev.ringside.app.ui.frame.chart;

import dev.ringside.app.ui.frame.kit.Tone;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * What a chart shows, between two places on its lower axis.
 *
 * @param limit the height above which there is trouble; not a number if there is none
 */
public record Plot(double from, double to, List<Curve> curves, List<Mark> marks, double limit) {
  public Plot(double from, double to, List<Curve> curves, List<Mark> marks) {
    this(from, to, curves, marks, Double.NaN);
  }

  /** A {@code y} that is not a number makes a gap. */
  public record Point(double x, double y) {
    boolean isKnown() {
      return Double.isFinite(y);
    }
  }

  /**
   * A line through points, from left to right.
   *
   * @param name may be empty if there is only one
   * @param colour the style class of a node's colour, or empty for the accent
   */
  public record Curve(String name, String colour, List<Point> points) {
    Optional<Point> nearest(double x) {
      return points.stream().min(Comparator.comparingDouble(point -> Math.abs(point.x() - x)));
    }

    DoubleSummaryStatistics heights() {
      return points.stream().filter(Point::isKnown).mapToDouble(Point::y).summaryStatistics();
    }
  }

  /** Something that happened. */
  public record Mark(double x, String text, Tone tone) {}

  DoubleSummaryStatistics heights() {
    DoubleSummaryStatistics all = new DoubleSummaryStatistics();
    curves.forEach(curve -> all.combine(curve.heights()));
    return all;
  }

  /** The highest of the curves' last values. */
  OptionalDouble latest() {
    return curves.stream()
        .filter(curve -> !curve.points().isEmpty())
        .map(curve -> curve.points().getLast())
        .filter(Point::isKnown)
        .mapToDouble(Point::y)
        .max();
  }

  /** Every place that has a point or a mark, from left to right. */
  List<Double> stops() {
    return Stream.concat(
            curves.stream().flatMap(curve -> curve.points().stream()).map(Point::x),
            marks.stream().map(Mark::x))
        .distinct()
        .sorted()
        .toList();
  }
}
