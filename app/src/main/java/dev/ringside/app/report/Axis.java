package dev.ringside.app.report;

import java.util.List;

/** How one direction of a chart is divided and worded. */
public interface Axis {
  record Tick(double value, String label) {}

  /** {@code low} is below {@code high}. */
  record Scale(double low, double high, List<Tick> ticks) {
    /** From 0 at the low end to 1 at the high end. */
    public double share(double value) {
      return (value - low) / (high - low);
    }
  }

  /** It takes in the values, which may be equal, in about so many steps at most. */
  Scale over(double least, double most, int steps);

  String spell(double value);
}
