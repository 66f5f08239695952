package dev.ringside.app.ui.frame.chart;

import dev.ringside.app.report.Amounts;
import dev.ringside.app.ui.frame.kit.Texts;

/** Axes of amounts, in the window's words. */
public final class Axes {
  private Axes() {}

  public static Amounts counted(Texts texts) {
    return new Amounts(count -> texts.get("unit.number", Math.round(count)), 1, true);
  }

  public static Amounts ofBytes(Texts texts) {
    return new Amounts(bytes -> texts.size(Math.round(bytes)), 1, true);
  }

  public static Amounts ofNanos(Texts texts) {
    return new Amounts(
        nanos ->
            nanos > 0 && nanos < 1e6
                ? texts.get("unit.micros", Math.round(nanos / 1000))
                : texts.elapsed(Math.round(nanos)),
        100_000,
        true);
  }
}
