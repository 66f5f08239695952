package dev.ringside.engine.sandbox;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.language.Explained;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.sandbox.values.JavaValues;
import dev.ringside.engine.sandbox.values.UDFContext;
import dev.ringside.engine.schema.UserAggregate;
import dev.ringside.engine.schema.UserFunction;
import dev.ringside.engine.types.CqlType;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The calls of one execution of a statement. It is used by one worker at a time. */
public final class Run {
  /** A function that is ready to be called. */
  public final class Callable {
    private final UserFunction function;
    private final Program program;

    private Callable(UserFunction function, Program program) {
      this.function = function;
      this.program = program;
    }

    /** Throws a FunctionFailure error if the body throws or is stopped. */
    public byte @Nullable [] call(List<byte @Nullable []> arguments) {
      return encode(function.returnType(), apply(decode(arguments, 0)));
    }

    /** The first places are left for the caller to fill. */
    @Nullable Object[] decode(List<byte @Nullable []> arguments, int first) {
      @Nullable Object[] values = new Object[first + arguments.size()];
      for (int i = first; i < values.length; i++) {
        values[i] =
            JavaValues.decodeWhole(function.argumentTypes().get(i), arguments.get(i - first));
      }
      return values;
    }

    boolean skips(List<@Nullable Object> values) {
      return !function.calledOnNullInput() && values.contains(null);
    }

    @Nullable Object apply(@Nullable Object[] values) {
      return skips(Arrays.asList(values)) ? null : metered(() -> program.call$(values));
    }

    byte @Nullable [] encode(CqlType type, @Nullable Object value) {
      return metered(() -> {
        meter.afford(0, new Weight(meter).add(value).bytes);
        return JavaValues.encodeWhole(type, value);
      });
    }

    <T extends @Nullable Object> T metered(Supplier<T> work) {
      try {
        meter.beginCall();
        meter.step(CALL_STEPS);
        T result = work.get();
        meter.endCall();
        if (slow == null
            && meter.longestCallNanos() > limits.warnNanos()
            && limits.warnNanos() > 0) {
          slow = SandboxMessage.SLOW.of(function.cql(), limits.warnNanos() / 1_000_000);
        }
        return result;
      } catch (Throwable thrown) {
        throw new CqlException(
            ErrorCode.FUNCTION_FAILURE,
            SandboxMessage.FAILED.of(function.cql(), reason(thrown)),
            new ErrorDetail.Function(
                function.keyspace(), function.name(), function.argumentTypeNames()));
      }
    }
  }

  private static final int CALL_STEPS = 64;
  private static final int LONGEST_REASON = 1000;

  private final Sandbox sandbox;
  private final Sandbox.Limits limits;
  private final Meter meter;
  private final IdentityHashMap<UserFunction, Callable> loaded = new IdentityHashMap<>();
  private @Nullable Message slow;
  private boolean warned;

  Run(Sandbox sandbox, Sandbox.Limits limits, Meter meter) {
    this.sandbox = sandbox;
    this.limits = limits;
    this.meter = meter;
  }

  /** All compiling and calling happens within one of these, on a worker. */
  public <T> T stint(Supplier<T> work) {
    meter.beginStint();
    return work.get();
  }

  /**
   * Compiles the body if need be, and runs none of it. Throws an Invalid error if it is refused.
   *
   * @param types reads a type, written as in CQL, in the function's keyspace
   */
  public Callable load(UserFunction function, Function<String, CqlType> types) {

    Callable callable = loaded.get(function);
    if (callable == null) {
      Program program = program(function);
      program.connect(new UDFContext(function, types), meter);
      callable = new Callable(function, program);
      loaded.put(function, callable);
    }
    return callable;
  }

  /** Throws an Invalid error if the body is refused. */
  public Done compile(UserFunction function) {
    var _ = program(function);
    return Done.DONE;
  }

  private Program program(UserFunction function) {
    if (!limits.enabled()) {
      throw CqlException.invalid(SandboxMessage.SWITCHED_OFF.of());
    }
    return sandbox.load(function);
  }

  /**
   * Starts an aggregate on a group of rows.
   *
   * @param functions its state function, and then any final function
   * @param sharers how many aggregates keep a state at once
   */
  public Fold fold(UserAggregate aggregate, List<Callable> functions, int sharers) {
    return new Fold(aggregate, functions, meter, meter.mostBytes() / sharers);
  }

  /** The warning about the first call that took long. It is given once. */
  public Optional<Message> takeWarning() {
    Optional<Message> warning = warned ? Optional.empty() : Optional.ofNullable(slow);
    warned = slow != null;
    return warning;
  }

  private Message reason(Throwable thrown) {
    Message stopped = meter.stoppedFor();
    if (stopped != null) {
      return stopped;
    }
    String text = JavaSource.shorten(thrown.toString());
    return thrown instanceof Explained own && text.length() <= LONGEST_REASON
        ? own.message()
        : Message.verbatim(text.substring(0, Math.min(text.length(), LONGEST_REASON)));
  }
}
