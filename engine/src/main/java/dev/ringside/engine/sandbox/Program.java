package dev.ringside.engine.sandbox;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.sandbox.values.UDFContext;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a body's class extends. The methods that it inherits are called by the code that {@link
 * Metering} adds, and {@link BytecodeCheck} refuses a body that calls them itself.
 */
public abstract class Program {
  private static final Cost[] COSTS = Cost.values();

  /** Cassandra's name for it. */
  protected @Nullable UDFContext udfContext;

  private @Nullable Meter meter;
  private @Nullable Patterns patterns;
  private final List<@Nullable Object> arguments = new ArrayList<>();
  private @Nullable Object receiver;
  private double number;

  protected Program() {}

  protected abstract @Nullable Object call$(@Nullable Object[] values);

  void connect(UDFContext context, Meter statementsMeter) {
    udfContext = context;
    meter = statementsMeter;
  }

  private Meter meter() {
    return requireNonNull(meter);
  }

  /** Before each jump backwards, and each cheap call. */
  public final void step$(int steps) {
    meter().step(steps);
  }

  /** Before an array is made, for each of its dimensions. */
  public final void dimension$(int length) {
    number = Math.max(number, 1) * Math.max(length, 1);
  }

  public final void array$(int elementBytes) {
    double elements = number;
    number = 0;
    meter().afford(0, elements * elementBytes);
  }

  public final void receiver$(@Nullable Object value) {
    receiver = value;
  }

  public final void argument$(@Nullable Object value) {
    arguments.add(value);
  }

  public final void argument$(int value) {
    number = Math.max(number, Math.abs((double) value));
  }

  /** Before a call whose operands were just given. There is a bit for each of its costs. */
  public final void charge$(int costs) {
    try {
      for (int left = costs; left != 0; left &= left - 1) {
        COSTS[Integer.numberOfTrailingZeros(left)].charge(meter(), receiver, arguments, number);
      }
    } finally {
      arguments.clear();
      receiver = null;
      number = 0;
    }
  }

  final Patterns patterns() {
    if (patterns == null) {
      patterns = new Patterns(meter());
    }
    return patterns;
  }
}
