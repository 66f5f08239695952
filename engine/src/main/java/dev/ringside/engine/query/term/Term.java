package dev.ringside.engine.query.term;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An expression whose type is settled. */
@FunctionalInterface
public interface Term {
  /** Null for null, and {@link Bytes#UNSET} for a marker that was left unset. */
  byte @Nullable [] evaluate(Scope scope);

  /** The value where neither null nor unset will do; {@code role} says what it is for. */
  default byte[] require(Scope scope, Supplier<String> role) {
    return present(evaluate(scope), role);
  }

  static byte[] present(byte @Nullable [] value, Supplier<String> role) {
    if (value == null || value == Bytes.UNSET) {
      throw CqlException.invalid(
          "The value for " + role.get() + " cannot be " + (value == null ? "null" : "left unset"));
    }
    return value;
  }
}
