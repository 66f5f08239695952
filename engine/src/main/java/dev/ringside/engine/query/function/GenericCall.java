package dev.ringside.engine.query.function;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CqlType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call of a function that takes many types, from which its parameters are worked out. */
record GenericCall(
    String name, List<? extends Argument> arguments, @Nullable CqlType receiver, Table table) {
  void expectArguments(int least, int most) {
    if (arguments.size() < least || arguments.size() > most) {
      throw CqlException.invalid(
          "%s takes %s argument%s, not %d"
              .formatted(
                  name,
                  least == most ? least : least + " or " + most,
                  most == 1 ? "" : "s",
                  arguments.size()));
    }
  }

  /** The type of the only argument. */
  CqlType soleType() {
    expectArguments(1, 1);
    return firstType();
  }

  /** The type of the only argument, which is to be a collection. */
  CqlType collectionType() {
    expectNoneDescending();
    return soleType();
  }

  void expectNoneDescending() {
    if (arguments.stream().anyMatch(Argument::isDescending)) {
      throw takes("no clustering column that is in descending order");
    }
  }

  CqlType firstType() {
    return known(arguments.getFirst().likelyType());
  }

  CqlType known(@Nullable CqlType type) {
    if (type == null) {
      throw CqlException.invalid(
          "The type of the argument of "
              + name
              + " is not clear: put one before it, as in (int) 1");
    }
    return type;
  }

  CqlException takes(String what) {
    return CqlException.invalid(name + " takes " + what);
  }
}
