package dev.ringside.engine.access;

import static java.util.stream.Collectors.joining;

import dev.ringside.engine.cql.tree.ResourceKind;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.Identifiers;
import dev.ringside.engine.types.MarshalNames;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that permissions are granted on. Parts that its kind lacks are empty.
 *
 * @param arguments a function's types, as CQL
 */
public record Resource(ResourceKind kind, String keyspace, String name, String arguments) {
  public static Resource all(ResourceKind kind) {
    return in(kind, "");
  }

  public static Resource in(ResourceKind kind, String keyspace) {
    return new Resource(kind, keyspace, "", "");
  }

  public static Resource table(String keyspace, String name) {
    return new Resource(ResourceKind.TABLE, keyspace, name, "");
  }

  public static Resource of(Table table) {
    return table(table.keyspace(), table.name());
  }

  public static Resource function(String keyspace, String name, List<CqlType> arguments) {
    return new Resource(
        ResourceKind.FUNCTION,
        keyspace,
        name,
        Routine.key(name, arguments).substring(name.length() + 1));
  }

  public static Resource of(Routine routine) {
    return function(routine.keyspace(), routine.name(), routine.argumentTypes());
  }

  public static Resource role(String name) {
    return new Resource(ResourceKind.ROLE, "", name, "");
  }

  /** What is granted there holds here too. */
  public @Nullable Resource parent() {
    return switch (kind) {
      case TABLE -> in(ResourceKind.ALL_TABLES, keyspace);
      case ALL_TABLES -> in(ResourceKind.KEYSPACE, keyspace);
      case KEYSPACE -> all(ResourceKind.ALL_KEYSPACES);
      case FUNCTION -> in(ResourceKind.KEYSPACE_FUNCTIONS, keyspace);
      case KEYSPACE_FUNCTIONS -> all(ResourceKind.ALL_FUNCTIONS);
      case ROLE -> all(ResourceKind.ALL_ROLES);
      case MBEAN -> all(ResourceKind.ALL_MBEANS);
      case ALL_KEYSPACES, ALL_FUNCTIONS, ALL_ROLES, ALL_MBEANS -> null;
    };
  }

  /** Itself first. */
  public List<Resource> withParents() {
    return Stream.iterate(this, Objects::nonNull, Resource::parent).toList();
  }

  public @Nullable Routine routineIn(Schema schema) {
    Keyspace home = kind == ResourceKind.FUNCTION ? schema.keyspace(keyspace) : null;
    return home == null
        ? null
        : home.overloads(name).stream().filter(it -> of(it).equals(this)).findFirst().orElse(null);
  }

  /** Whether it is a keyspace of the schema, or something in one that is there. */
  public boolean isIn(Schema schema) {
    return switch (kind) {
      case TABLE -> schema.table(keyspace, name) != null;
      case FUNCTION -> routineIn(schema) != null;
      default -> schema.keyspace(keyspace) != null;
    };
  }

  /** As system_auth spells it. */
  public String path(Schema schema) {
    Routine routine = routineIn(schema);
    return switch (kind) {
      case ALL_KEYSPACES -> "data";
      case KEYSPACE -> "data/" + keyspace;
      case ALL_TABLES -> "data/" + keyspace + "/*";
      case TABLE -> "data/" + keyspace + "/" + name;
      case ALL_FUNCTIONS -> "functions";
      case KEYSPACE_FUNCTIONS -> "functions/" + keyspace;
      case FUNCTION ->
          "functions/%s/%s[%s]"
              .formatted(
                  keyspace,
                  name,
                  routine == null
                      ? ""
                      : routine.argumentTypes().stream()
                          .map(MarshalNames::of)
                          .collect(joining("^")));
      case ALL_ROLES -> "roles";
      case ROLE -> "roles/" + name;
      case ALL_MBEANS -> "mbean";
      case MBEAN -> "mbean/" + name;
    };
  }

  /** As LIST PERMISSIONS spells it. */
  public String label(Schema schema) {
    Routine routine = routineIn(schema);
    return "<%s>"
        .formatted(
            switch (kind) {
              case ALL_KEYSPACES -> "all keyspaces";
              case KEYSPACE -> "keyspace " + keyspace;
              case ALL_TABLES -> "all tables in " + keyspace;
              case TABLE -> "table " + keyspace + "." + name;
              case ALL_FUNCTIONS -> "all functions";
              case KEYSPACE_FUNCTIONS -> "all functions in " + keyspace;
              case FUNCTION ->
                  "function %s.%s(%s)"
                      .formatted(
                          keyspace,
                          name,
                          routine == null
                              ? arguments
                              : String.join(", ", routine.argumentTypeNames()));
              case ALL_ROLES -> "all roles";
              case ROLE -> "role " + name;
              case ALL_MBEANS -> "all mbeans";
              case MBEAN -> "mbean " + name;
            });
  }

  /** As it follows ON. */
  public String cql() {
    return switch (kind) {
      case ALL_KEYSPACES -> "ALL KEYSPACES";
      case KEYSPACE -> "KEYSPACE " + Identifiers.quoteIfNeeded(keyspace);
      case ALL_TABLES -> "ALL TABLES IN KEYSPACE " + Identifiers.quoteIfNeeded(keyspace);
      case TABLE -> "TABLE " + Identifiers.qualified(keyspace, name);
      case ALL_FUNCTIONS -> "ALL FUNCTIONS";
      case KEYSPACE_FUNCTIONS -> "ALL FUNCTIONS IN KEYSPACE " + Identifiers.quoteIfNeeded(keyspace);
      case FUNCTION -> "FUNCTION " + Identifiers.qualified(keyspace, name) + "(" + arguments + ")";
      case ALL_ROLES -> "ALL ROLES";
      case ROLE -> "ROLE " + Identifiers.quoteIfNeeded(name);
      case ALL_MBEANS -> "ALL MBEANS";
      case MBEAN -> "MBEAN " + Identifiers.quoteString(name);
    };
  }
}
