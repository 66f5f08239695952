package dev.ringside.app.simulate;

import dev.ringside.app.generate.Access;
import dev.ringside.app.generate.BoundWorkload;
import dev.ringside.app.generate.Factor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** How often each statement of a workload is sent: all of its turns, or a share of them. */
record Pace(List<Double> perSecond) {
  private static final int CONDITIONAL_COST = 8;

  double of(Access access) {
    return perSecond.get(access.statement());
  }

  Pace times(double factor) {
    return new Pace(perSecond.stream().map(rate -> rate * factor).toList());
  }

  static Pace whole(BoundWorkload workload) {
    return new Pace(workload.steps().stream().map(step -> step.line().perSecond()).toList());
  }

  /** What a second of it costs, where a plain write of one row costs 1. */
  static double cost(BoundWorkload workload, List<Access> accesses) {
    return accesses.stream().mapToDouble(access -> cost(workload, access)).sum();
  }

  private static double cost(BoundWorkload workload, Access access) {
    BoundWorkload.Step step = workload.steps().get(access.statement());
    return access.kind() instanceof Access.Read
        ? 0
        : step.line().perSecond()
            * (step.isConditional()
                ? CONDITIONAL_COST
                : access.table().isCounter() || access.table().isView() ? 3 : 1);
  }

  /**
   * Fits the writes into a budget for each second. Statements that must stay in step keep the same
   * share, and what is rare is not thinned for the sake of what is frequent.
   */
  static Pace thinned(BoundWorkload workload, List<Access> accesses, double budget) {
    List<Double> rates = new ArrayList<>(whole(workload).perSecond());
    List<List<Access>> groups = groups(accesses);
    groups.sort(Comparator.comparingDouble(group -> cost(workload, group)));
    double left = budget;
    for (int i = 0; i < groups.size(); i++) {
      double wanted = cost(workload, groups.get(i));
      double granted = Math.min(wanted, left / (groups.size() - i));
      left -= granted;
      groups.get(i).stream()
          .map(Access::statement)
          .distinct()
          .forEach(statement -> rates.set(statement, rates.get(statement) * (granted / wanted)));
    }
    return new Pace(List.copyOf(rates));
  }

  private static List<List<Access>> groups(List<Access> accesses) {
    List<List<Access>> groups = new ArrayList<>();
    for (Access access : accesses) {
      if (!(access.kind() instanceof Access.Read)) {
        List<Access> joined = new ArrayList<>(List.of(access));
        groups.removeIf(group ->
            group.stream().anyMatch(other -> inStep(access, other) || inStep(other, access))
                && joined.addAll(group));
        groups.add(joined);
      }
    }
    return groups;
  }

  /** A sweep takes its share of a partition's rows however many there are, so it stands alone. */
  private static boolean inStep(Access one, Access other) {
    return one.statement() == other.statement()
        || (one.table() == other.table() && !one.sweeps() && !other.sweeps())
        || (one.kind() instanceof Access.Deletion
            && one.key().values().stream()
                .anyMatch(factors -> factors.contains(new Factor.Following(other.statement()))));
  }
}
