package dev.ringside.app.ui.cluster.timeline;

import dev.ringside.engine.observe.Moment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where each moment of a line stands. Steps are equally wide whatever time they took, and a jump of
 * the clock is a fold with room for its label.
 */
record Spacing(List<Double> places, List<Long> jumpSeconds, double step, double fold) {
  private static final long SHORTEST_PAUSE_SECONDS = 30 * 60;
  private static final double FOLD = 84;
  private static final double WIDEST_STEP = 72;

  static Spacing of(List<Moment> line, double left, double width) {
    List<Long> jumps =
        IntStream.range(0, line.size())
            .mapToObj(i -> i == 0 ? 0 : jump(line.get(i - 1), line.get(i)))
            .toList();
    long folds = jumps.stream().filter(seconds -> seconds > 0).count();
    long plain = line.size() - 1 - folds;
    double fold = folds == 0 ? 0 : Math.min(FOLD, width * (plain == 0 ? 1 : 0.45) / folds);
    double step = plain <= 0 ? 0 : Math.min(WIDEST_STEP, (width - folds * fold) / plain);
    List<Double> places = new ArrayList<>();
    jumps.forEach(seconds ->
        places.add(places.isEmpty() ? left : places.getLast() + (seconds > 0 ? fold : step)));
    return new Spacing(places, jumps, step, fold);
  }

  /** Zero unless the clock was advanced, or nothing happened for long. */
  private static long jump(Moment from, Moment to) {
    long seconds = (to.wallMicros() - from.wallMicros()) / 1_000_000;
    boolean advanced =
        to.way().statements().stream()
            .anyMatch(ran -> ran.text().regionMatches(true, 0, "ADVANCE", 0, 7));
    return advanced || seconds >= SHORTEST_PAUSE_SECONDS ? Math.max(0, seconds) : 0;
  }

  int nearest(double x) {
    return IntStream.range(0, places.size())
        .boxed()
        .min(Comparator.comparingDouble(i -> Math.abs(places.get(i) - x)))
        .orElse(0);
  }
}
