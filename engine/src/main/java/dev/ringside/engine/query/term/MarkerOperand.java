package dev.ringside.engine.query.term;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.cql.tree.Expression;
import dev.ringside.engine.types.CollectionType;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.SetType;
import dev.ringside.engine.types.VectorType;
import java.util.List;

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
        throw CqlException.invalid(TermMessage.IN_BOUND_VALUE.of(receiver.name(), e));
      }
    };
  }

  private static byte[] checked(CqlType type, byte[] value) {
    type.validate(value);
    return type instanceof CollectionType ? sorted(type, value) : value;
  }

  /**
   * Drivers send the elements of a set or map in any order, at any depth. As in Cassandra, what is
   * inside a tuple or a user type stays as it was sent.
   */
  static byte[] sorted(CqlType type, byte[] value) {
    if (value.length == 0
        || !type.contains(part -> part instanceof SetType || part instanceof MapType)) {
      return value;
    }
    return switch (type) {
      case CollectionType collection -> {
        List<byte[]> parts = collection.split(value);
        for (int i = 0; i < parts.size(); i++) {
          parts.set(i, sorted(collection.partType(i), parts.get(i)));
        }
        yield collection.join(collection.arrange(parts));
      }
      case VectorType vector ->
          vector.join(
              vector.split(value).stream().map(part -> sorted(vector.element(), part)).toList());
      default -> value;
    };
  }
}
