package dev.ringside.engine.query.function;

import java.util.List;

/**
 * All that the name in a call can mean.
 *
 * @param defined the overloads of the user's, which win where a built-in one fits as well
 * @param builtIn whether the name may also be that of a built-in function
 */
public record Callee(String name, List<Builtin> defined, boolean builtIn) {
  public static Callee builtIn(String name) {
    return new Callee(name, List.of(), true);
  }

  public boolean isGeneric() {
    return builtIn && defined.isEmpty() && Builtins.isGeneric(name);
  }
}
