package dev.ringside.app.ui.frame.chart;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.report.Axis;
import dev.ringside.app.ui.frame.kit.Texts;
import java.util.stream.Stream;

/** A plot in words, for the pointer and for a screen reader. */
record Reading(Plot plot, Axis across, Axis up, Texts texts) {
  private static final int MOST_SAID = 12;

  /** Each curve's last, lowest and highest value, and the latest marks. */
  String whole() {
    if (plot.heights().getCount() == 0) {
      return texts.get("chart.empty");
    }
    Stream<String> curves =
        plot.curves().stream()
            .filter(curve -> curve.heights().getCount() > 0)
            .limit(MOST_SAID)
            .map(curve ->
                named(
                    curve,
                    texts.get(
                        "chart.curve",
                        value(curve.points().getLast()),
                        up.spell(curve.heights().getMin()),
                        up.spell(curve.heights().getMax()))));
    Stream<String> marks =
        plot.marks().stream()
            .skip(Math.max(0, plot.marks().size() - MOST_SAID))
            .map(mark -> across.spell(mark.x()) + ": " + mark.text());
    return Stream.concat(curves, marks).collect(joining("\n"));
  }

  String at(double x) {
    Stream<String> values =
        plot.curves().stream()
            .flatMap(curve -> curve.nearest(x).map(point -> named(curve, value(point))).stream())
            .limit(MOST_SAID);
    Stream<String> marks =
        plot.marks().stream().filter(mark -> mark.x() == x).limit(MOST_SAID).map(Plot.Mark::text);
    return Stream.of(Stream.of(across.spell(x)), marks, values)
        .flatMap(lines -> lines)
        .collect(joining("\n"));
  }

  private String value(Plot.Point point) {
    return point.isKnown() ? up.spell(point.y()) : texts.get("chart.unknown");
  }

  private static String named(Plot.Curve curve, String text) {
    return curve.name().isEmpty() ? text : curve.name() + ": " + text;
  }
}
