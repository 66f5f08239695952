package dev.ringside.engine.schema;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.types.CqlType;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What CREATE AGGREGATE made. It names its functions, so it follows them when they are replaced.
 *
 * @param initialState the value of INITCOND, which is computed once, by the statement
 */
public record UserAggregate(
    String keyspace,
    String name,
    List<CqlType> argumentTypes,
    CqlType returnType,
    String stateFunction,
    CqlType stateType,
    @Nullable String finalFunction,
    byte @Nullable [] initialState)
    implements Routine {

  /** Its state function, and then its final function if it has one. */
  public List<UserFunction> functionsIn(Keyspace home) {
    List<CqlType> stateAndArguments =
        Stream.concat(Stream.of(stateType), argumentTypes.stream()).toList();
    UserFunction step =
        (UserFunction) requireNonNull(home.routine(stateFunction, stateAndArguments));
    return finalFunction == null
        ? List.of(step)
        : List.of(
            step, (UserFunction) requireNonNull(home.routine(finalFunction, List.of(stateType))));
  }
}
