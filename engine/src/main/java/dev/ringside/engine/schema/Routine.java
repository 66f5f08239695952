package dev.ringside.engine.schema;

import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.Identifiers;
import java.util.List;
import java.util.stream.Collectors;

/** A user's function or aggregate. The two kinds share their names. */
public sealed interface Routine permits UserFunction, UserAggregate {
  String keyspace();

  String name();

  List<CqlType> argumentTypes();

  CqlType returnType();

  default SchemaElement kind() {
    return this instanceof UserAggregate ? SchemaElement.AGGREGATE : SchemaElement.FUNCTION;
  }

  /** What tells it from every other in its keyspace. */
  default String key() {
    return key(name(), argumentTypes());
  }

  /** Whether a type is frozen makes no other overload. */
  static String key(String name, List<CqlType> argumentTypes) {
    return argumentTypes.stream()
        .map(type -> type.freeze().cql())
        .collect(Collectors.joining(", ", name + "/", ""));
  }

  /** As the schema tables and schema changes spell them. */
  default List<String> argumentTypeNames() {
    return argumentTypes().stream().map(CqlType::cql).toList();
  }

  /** Its argument types in brackets, as a statement names them. */
  default String signature() {
    return argumentTypes().stream().map(Routine::spell).collect(Collectors.joining(", ", "(", ")"));
  }

  /** Its qualified name and its signature. */
  default String cql() {
    return Identifiers.qualified(keyspace(), name()) + signature();
  }

  /** A type as a signature has it: a tuple is frozen without saying so. */
  static String spell(CqlType type) {
    String cql = type.cql();
    return cql.startsWith("frozen<tuple<")
        ? cql.substring("frozen<".length(), cql.length() - 1)
        : cql;
  }
}
