package dev.ringside.engine.types;

import dev.ringside.engine.base.Bytes;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The names of Cassandra's type classes, by which the protocol describes durations and vectors. */
public final class MarshalNames {
  private static final String PACKAGE = "org.apache.cassandra.db.marshal.";

  /** What Cassandra reports as the type of a generic function's timeuuid result. */
  public static final String LEGACY_TIMEUUID = PACKAGE + "LegacyTimeUUIDType";

  private MarshalNames() {}

  public static String of(CqlType type) {
    return of(type, false);
  }

  /** The scalar type of a class name, with or without its package, or null. */
  public static @Nullable NativeType scalar(String className) {
    String full = className.contains(".") ? className : PACKAGE + className;
    return Arrays.stream(NativeType.values())
        .filter(type -> of(type).equals(full))
        .findFirst()
        .orElse(null);
  }

  private static String of(CqlType type, boolean insideFrozen) {
    boolean frozen = insideFrozen || !type.isMultiCell();
    String name =
        PACKAGE
            + switch (type) {
              case NativeType scalar -> simpleName(scalar) + "Type";
              case ListType _ -> "ListType(" + parts(type, frozen) + ")";
              case SetType _ -> "SetType(" + parts(type, frozen) + ")";
              case MapType _ -> "MapType(" + parts(type, frozen) + ")";
              case TupleType _ -> "TupleType(" + parts(type, true) + ")";
              case UserType user -> "UserType(" + fields(user, frozen) + ")";
              case VectorType vector ->
                  "VectorType(" + parts(type, insideFrozen) + " , " + vector.dimension() + ")";
            };
    boolean freezable = type instanceof CollectionType || type instanceof UserType;
    return freezable && frozen && !insideFrozen ? PACKAGE + "FrozenType(" + name + ")" : name;
  }

  private static String parts(CqlType type, boolean frozen) {
    return type.subtypes().stream().map(part -> of(part, frozen)).collect(Collectors.joining(","));
  }

  private static String fields(UserType user, boolean frozen) {
    StringJoiner text = new StringJoiner(",").add(user.keyspace()).add(hex(user.name()));
    for (int i = 0; i < user.fieldNames().size(); i++) {
      text.add(hex(user.fieldNames().get(i)) + ":" + of(user.fieldTypes().get(i), frozen));
    }
    return text.toString();
  }

  private static String hex(String name) {
    return Bytes.toHex(Bytes.ofText(name));
  }

  private static String simpleName(NativeType type) {
    return switch (type) {
      case ASCII -> "Ascii";
      case BIGINT -> "Long";
      case BLOB -> "Bytes";
      case BOOLEAN -> "Boolean";
      case COUNTER -> "CounterColumn";
      case DATE -> "SimpleDate";
      case DECIMAL -> "Decimal";
      case DOUBLE -> "Double";
      case DURATION -> "Duration";
      case FLOAT -> "Float";
      case INET -> "InetAddress";
      case INT -> "Int32";
      case SMALLINT -> "Short";
      case TEXT -> "UTF8";
      case TIME -> "Time";
      case TIMESTAMP -> "Timestamp";
      case TIMEUUID -> "TimeUUID";
      case TINYINT -> "Byte";
      case UUID -> "UUID";
      case VARINT -> "Integer";
    };
  }
}
