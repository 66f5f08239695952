package dev.ringside.engine.sandbox.values;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.schema.UserFunction;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.Identifiers;
import dev.ringside.engine.types.TupleType;
import dev.ringside.engine.types.UserType;
import java.util.function.Function;

/** A body's {@code udfContext}, which makes empty tuples and values of user types. */
public final class UDFContext {
  private final UserFunction function;
  private final Function<String, CqlType> types;

  /** {@code types} reads a type, written as in CQL, in the function's keyspace. */
  public UDFContext(UserFunction function, Function<String, CqlType> types) {
    this.function = function;
    this.types = types;
  }

  public UDTValue newArgUDTValue(String argument) {
    return userValue(argumentType(argument));
  }

  public UDTValue newArgUDTValue(int argument) {
    return userValue(function.argumentTypes().get(argument));
  }

  public UDTValue newReturnUDTValue() {
    return userValue(function.returnType());
  }

  public UDTValue newUDTValue(String name) {
    return userValue(types.apply(Identifiers.quote(name)));
  }

  public TupleValue newArgTupleValue(String argument) {
    return tupleValue(argumentType(argument));
  }

  public TupleValue newArgTupleValue(int argument) {
    return tupleValue(function.argumentTypes().get(argument));
  }

  public TupleValue newReturnTupleValue() {
    return tupleValue(function.returnType());
  }

  public TupleValue newTupleValue(String type) {
    return tupleValue(types.apply(type));
  }

  private CqlType argumentType(String name) {
    int index = function.argumentNames().indexOf(name);
    if (index < 0) {
      throw new BadValue(ValueMessage.NO_SUCH_ARGUMENT.of(name));
    }
    return function.argumentTypes().get(index);
  }

  private static UDTValue userValue(CqlType type) {
    if (!(type instanceof UserType user)) {
      throw new BadValue(ValueMessage.WRONG_KIND.of(type.cql(), "UDTValue"));
    }
    return new UDTValue(user, Bytes.EMPTY);
  }

  private static TupleValue tupleValue(CqlType type) {
    if (!(type instanceof TupleType tuple)) {
      throw new BadValue(ValueMessage.WRONG_KIND.of(type.cql(), "TupleValue"));
    }
    return new TupleValue(tuple, Bytes.EMPTY);
  }
}
