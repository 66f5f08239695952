package dev.ringside.engine.query.function;

import dev.ringside.engine.command.FreshValues;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.UserAggregate;
import dev.ringside.engine.schema.UserFunction;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.NativeType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One overload of a function.
 *
 * @param monotonic whether it keeps the order of its first argument, as GROUP BY needs
 */
public record Builtin(List<CqlType> parameters, CqlType result, Body body, boolean monotonic) {
  public sealed interface Body {}

  /** Depends on its arguments alone. */
  @FunctionalInterface
  public non-sealed interface Pure extends Body {
    byte @Nullable [] apply(List<byte @Nullable []> arguments);
  }

  /** Reads the clock or draws a random number. */
  @FunctionalInterface
  public non-sealed interface Fresh extends Body {
    byte[] apply(FreshValues source);
  }

  @FunctionalInterface
  public non-sealed interface Aggregate extends Body {
    Accumulator start();
  }

  /**
   * A user's function or aggregate.
   *
   * @param functions the function itself, or the aggregate's state function and final function
   * @param types reads a type, written as in CQL, in its keyspace
   */
  public record Defined(
      Routine routine, List<UserFunction> functions, Function<String, CqlType> types)
      implements Body {}

  /** An aggregate's state for one group. It is not given nulls. */
  public interface Accumulator {
    void add(byte[] value);

    byte @Nullable [] result();
  }

  public boolean isAggregate() {
    return body instanceof Aggregate
        || (body instanceof Defined defined && defined.routine() instanceof UserAggregate);
  }

  /** The keyspace that it belongs to. */
  public String keyspace() {
    return body instanceof Defined defined ? defined.routine().keyspace() : "system";
  }

  static Builtin pure(List<CqlType> parameters, CqlType result, Pure body) {
    return new Builtin(parameters, result, body, false);
  }

  /** A function that gives null if any argument is missing. */
  static Builtin strict(
      List<CqlType> parameters, CqlType result, Function<List<byte[]>, byte @Nullable []> body) {
    return pure(
        parameters,
        result,
        arguments -> {
          List<byte[]> present = new ArrayList<>(arguments.size());
          for (byte[] argument : arguments) {
            if (argument == null || isBlank(parameters.get(present.size()), argument)) {
              return null;
            }
            present.add(argument);
          }
          return body.apply(present);
        });
  }

  static Builtin unary(
      CqlType parameter, CqlType result, Function<byte[], byte @Nullable []> body) {
    return strict(List.of(parameter), result, arguments -> body.apply(arguments.getFirst()));
  }

  static Builtin aggregate(CqlType parameter, CqlType result, Aggregate body) {
    return new Builtin(List.of(parameter), result, body, false);
  }

  /** Functions take a value of no bytes for null, unless its type has a use for one. */
  static boolean isBlank(CqlType type, byte[] value) {
    return value.length == 0 && !(type instanceof NativeType scalar && scalar.emptyIsOrdinary());
  }

  Builtin asMonotonic() {
    return new Builtin(parameters, result, body, true);
  }
}
