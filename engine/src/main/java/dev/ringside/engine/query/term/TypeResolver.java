package dev.ringside.engine.query.term;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.cql.QualifiedName;
import dev.ringside.engine.cql.TypeName;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.SetType;
import dev.ringside.engine.types.TupleType;
import dev.ringside.engine.types.UserType;
import dev.ringside.engine.types.VectorType;

/** Turns a written type into a real one, in a keyspace, and refuses what cannot be nested. */
public record TypeResolver(Keyspace keyspace) {
  /** User types can double in size with each level, and every use walks the whole of them. */
  private static final int MAX_PARTS = 100_000;

  private static final int MAX_DEPTH = 200;

  public CqlType resolve(TypeName name) {
    CqlType type = resolve(name, false);
    checkSize(type);
    return type;
  }

  /** Throws an Invalid error for a type that is too large once its user types are spelled out. */
  public static void checkSize(CqlType type) {
    if (spend(type, MAX_PARTS, MAX_DEPTH) < 0) {
      throw CqlException.invalid(
          "A type may have at most %d parts, nested at most %d deep"
              .formatted(MAX_PARTS, MAX_DEPTH));
    }
  }

  private static int spend(CqlType type, int budget, int depth) {
    int left = depth < 0 ? -1 : budget - 1;
    for (CqlType part : type.subtypes()) {
      left = left < 0 ? left : spend(part, left, depth - 1);
    }
    return left;
  }

  private CqlType resolve(TypeName name, boolean frozen) {
    return switch (name) {
      case TypeName.Scalar scalar -> scalar.type();
      case TypeName.Frozen inner -> resolve(inner.type(), true);
      case TypeName.ListOf list -> new ListType(element(list.element(), frozen), frozen);
      case TypeName.SetOf set -> new SetType(key(set.element(), frozen), frozen);
      case TypeName.MapOf map ->
          new MapType(key(map.key(), frozen), element(map.value(), frozen), frozen);
      case TypeName.TupleOf tuple ->
          new TupleType(tuple.fields().stream().map(field -> element(field, true)).toList());
      case TypeName.VectorOf vector -> vector(vector);
      case TypeName.User user -> frozen ? user(user.name()).freeze() : user(user.name());
    };
  }

  private CqlType element(TypeName name, boolean frozen) {
    CqlType type = resolve(name, frozen);
    if (type == NativeType.COUNTER) {
      throw CqlException.invalid(
          "A counter must be a column of its own: use bigint inside other types");
    } else if (type.isMultiCell()) {
      throw CqlException.invalid(
          "Inside a collection, " + type.cql() + " must be frozen: write " + type.freeze().cql());
    }
    return type;
  }

  private CqlType key(TypeName name, boolean frozen) {
    CqlType type = element(name, frozen);
    if (type == NativeType.DURATION) {
      throw CqlException.invalid(
          "Durations have no order, so they cannot be set elements or map keys: use a list");
    }
    return type;
  }

  private CqlType vector(TypeName.VectorOf vector) {
    if (vector.dimension() <= 0) {
      throw CqlException.invalid("A vector needs a dimension of at least 1");
    }
    return new VectorType(resolve(vector.element(), false), vector.dimension());
  }

  private UserType user(QualifiedName name) {
    if (name.keyspace() != null && !name.keyspace().text().equals(keyspace.name())) {
      throw name.span()
          .invalid(
              "A user type can be used only in its own keyspace: create it in " + keyspace.name());
    }
    UserType type = keyspace.type(name.name().text());
    if (type == null) {
      throw name.span()
          .invalid(
              "There is no type "
                  + name.name().cql()
                  + ", built in or in keyspace "
                  + keyspace.name());
    }
    return type;
  }
}
