package dev.ringside.app.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import javafx.scene.transform.Scale;

/**
 * An axis of numbers, which begins and ends at round ones.
 *
 * @param finestStep such as 1 for what is counted
 */
public record Amounts(DoubleFunction<String> spelling, double finestStep, boolean fromZero)
    implements Axis {
  /** Any further, and the round number beyond would be infinite. */
  private static final double FARTHEST = 1e307;

  /**
   * For values of which nothing is known, and whose differences may matter more than their size.
   */
  public static Amounts ofAnything() {
    return new Amounts(Amounts::plainly, 0, false);
  }

  private static String plainly(double value) {
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(14)).stripTrailingZeros();
    return rounded.toPlainString().length() > 16 ? rounded.toString() : rounded.toPlainString();
  }

  @Override
  public Scale over(double least, double most, int steps) {
    double low = Math.clamp(fromZero ? Math.min(0, least) : least, -FARTHEST, FARTHEST);
    double high = Math.clamp(most, low, FARTHEST);
    double wanted = high > low ? (high - low) / steps : high == 0 ? 1 : Math.abs(high) / 10;
    // A step that is lost in the precision of the values would give equal ticks.
    double step =
        roundedUp(Math.max(Math.max(wanted, finestStep), Math.max(Math.abs(high) * 1e-12, 1e-300)));
    long first = (long) Math.floor(low / step);
    long last = Math.max(first + 1, (long) Math.ceil(high / step));
    return new Scale(
        first * step,
        last * step,
        LongStream.rangeClosed(first, last)
            .mapToObj(i -> new Tick(i * step, spell(i * step)))
            .toList());
  }

  /** To 1, 2 or 5 times a power of ten. */
  private static double roundedUp(double step) {
    double power = Math.pow(10, Math.floor(Math.log10(step)));
    return DoubleStream.of(1, 2, 5)
        .map(factor -> factor * power)
        .filter(round -> round >= step)
        .findFirst()
        .orElse(10 * power);
  }

  @Override
  public String spell(double value) {
    return spelling.apply(value);
  }
}
