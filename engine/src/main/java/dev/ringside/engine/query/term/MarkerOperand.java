package dev.ringside.engine.query.term;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.cql.Expression;
import dev.ringside.engine.types.CollectionType;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;

/** A bind marker. Its value comes from a client, so it is checked on every execution. */
record MarkerOperand(Expression.Marker marker, Binder binder) implements Operand {
  @Override
  public boolean isMarker() {
    return true;
  }

  @Override
  public Term bind(Receiver receiver) {
    Term value = valueFor(receiver);
    binder.addMarker(marker, receiver, value);
    return value;
  }

  private Term valueFor(Receiver receiver) {
    int index = marker.index();
    CqlType type = receiver.type();
    return scope -> {
      byte[] value = scope.value(index);
      try {
        return value == null || value == Bytes.UNSET ? value : checked(type, value);
      } catch (CqlException e) {
        throw CqlException.invalid(
            "In the value bound for " + receiver.name() + ": " + e.getMessage());
      }
    };
  }

  /** Drivers send the elements of a set or map in any order. */
  private static byte[] checked(CqlType type, byte[] value) {
    type.validate(value);
    return type instanceof CollectionType sorted && !(type instanceof ListType)
        ? sorted.join(sorted.arrange(sorted.split(value)))
        : value;
  }
}
