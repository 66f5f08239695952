package dev.ringside.engine.sandbox;

import dev.ringside.engine.sandbox.values.JavaValues;
import dev.ringside.engine.schema.UserAggregate;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An aggregate's state for one group. It stays a Java object from row to row. */
public final class Fold {
  private final UserAggregate aggregate;
  private final List<Run.Callable> functions;
  private final Meter meter;
  private final long mostBytes;
  private @Nullable Object state;
  private long weighedAt;

  Fold(UserAggregate aggregate, List<Run.Callable> functions, Meter meter, long mostBytes) {
    this.aggregate = aggregate;
    this.functions = functions;
    this.meter = meter;
    this.mostBytes = mostBytes;
    state = JavaValues.decodeWhole(aggregate.stateType(), aggregate.initialState());
    weighedAt = meter.allocated();
  }

  /** A row that the state function would not be called for leaves the state as it is. */
  public void add(List<byte @Nullable []> arguments) {
    Run.Callable step = functions.getFirst();
    @Nullable Object[] values = step.decode(arguments, 1);
    if (step.skips(Arrays.asList(values).subList(1, values.length))) {
      return;
    }
    values[0] = state;
    state = step.apply(values);
    // No call may allocate much, but the state could keep a little of each.
    if (meter.allocated() - weighedAt > mostBytes / 2) {
      weighedAt = step.metered(this::weigh);
    }
  }

  private long weigh() {
    if (new Weight(meter).add(state).bytes > mostBytes / 2.0) {
      throw meter.stop(SandboxMessage.STATE_TOO_LARGE.of(aggregate.cql(), mostBytes >> 21));
    }
    return meter.allocated();
  }

  public byte @Nullable [] result() {
    Run.Callable last = functions.getLast();
    return last.encode(
        aggregate.returnType(), functions.size() == 1 ? state : last.apply(new Object[] {state}));
  }
}
