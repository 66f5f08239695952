package dev.ringside.app.ui.cluster.replicas;

import dev.ringside.engine.observe.HistorySnapshot;
import dev.ringside.engine.topology.NodeId;
import java.util.List;

/** Where a history's steps and lanes lie: a column for each of the latest steps, and the folds. */
final class HistoryGrid {
  static final int MOST_STEPS = 60;
  static final double NAMES = 76;
  static final double HEADER = 46;
  static final double FOLD = 54;

  private static final double TAIL = 20;
  private static final double NARROWEST = 78;
  private static final double FOR_LONG_CAPTIONS = 118;
  private static final double WIDEST = 170;
  private static final double LOWEST = 42;
  private static final double HIGHEST = 72;

  private final List<NodeId> nodes;
  private final int first;
  private final double[] middles;
  private final double column;
  private final double lane;
  private final double width;

  HistoryGrid(HistorySnapshot history, double room, double height) {
    nodes = history.nodes();
    List<HistorySnapshot.Step> steps = history.steps();
    first = Math.max(0, steps.size() - MOST_STEPS);
    middles = new double[steps.size() - first];
    boolean startsEarlier =
        first > 0 || history.lanes().holdings().stream().anyMatch(held -> held.step() < 0);
    long folds = steps.stream().skip(first).filter(step -> step.after() != null).count();
    int columns = middles.length + (startsEarlier ? 1 : 0);
    column =
        Math.clamp(
            Math.floor((room - NAMES - TAIL - folds * FOLD) / Math.max(1, columns)),
            history.happenings().stream().anyMatch(HistoryGrid::hasLongCaption)
                ? FOR_LONG_CAPTIONS
                : NARROWEST,
            WIDEST);
    lane = Math.clamp(Math.floor((height - HEADER) / Math.max(1, nodes.size())), LOWEST, HIGHEST);
    double x = NAMES + (startsEarlier ? column : 0);
    for (int i = 0; i < middles.length; i++) {
      x += steps.get(first + i).after() == null ? 0 : FOLD;
      middles[i] = x + column / 2;
      x += column;
    }
    width = Math.max(room, x + TAIL);
  }

  private static boolean hasLongCaption(HistorySnapshot.Happening event) {
    return event.kind() == HistorySnapshot.Kind.LOST_TO_OLDER_CLOCK;
  }

  /** The first step that is drawn. */
  int first() {
    return first;
  }

  double left(int step) {
    return middles[step - first] - column / 2;
  }

  /**
   * Where a step's marks stand, which leaves room after them for a value. Earlier steps are at the
   * start of the lane, and later ones at its end.
   */
  double x(int step) {
    return step < first ? NAMES + 12 : step - first >= middles.length ? width : left(step) + 16;
  }

  double y(NodeId node) {
    return HEADER + lane * nodes.indexOf(node) + (lane - 14) / 2 + 1;
  }

  double column() {
    return column;
  }

  double width() {
    return width;
  }

  double height() {
    return HEADER + lane * nodes.size();
  }
}
