package dev.ringside.engine.query.ddl;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.tree.Name;
import dev.ringside.engine.cql.tree.SchemaStatement;
import dev.ringside.engine.query.ddl.SchemaDraft.Revision;
import dev.ringside.engine.query.term.TypeResolver;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.SchemaElement;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.UserAggregate;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.SetType;
import dev.ringside.engine.types.TupleType;
import dev.ringside.engine.types.UserType;
import dev.ringside.engine.types.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** CREATE, ALTER and DROP TYPE. */
final class TypeChanges {
  private TypeChanges() {}

  static @Nullable Revision create(SchemaStatement.CreateType create, SchemaDraft draft) {
    Keyspace keyspace = draft.keyspace(create.name());
    Name name = create.name().name();
    if (keyspace.type(name.text()) != null) {
      if (create.ifNotExists()) {
        return null;
      }
      throw name.span().invalid(SchemaDraft.taken(SchemaElement.TYPE, create.name().cql()));
    }
    ColumnRules.checkName(name);
    List<Name> names = create.fields().stream().map(SchemaStatement.TypedName::name).toList();
    ColumnRules.checkDistinct(names, SchemaElement.TYPE.of());
    UserType type =
        new UserType(
            keyspace.name(),
            name.text(),
            names.stream().map(Name::text).toList(),
            create.fields().stream().map(field -> fieldType(field, keyspace)).toList(),
            false);
    TypeResolver.checkSize(type);
    return draft.revise(
        keyspace.with(type), Result.Change.CREATED, Result.Target.TYPE, type.name());
  }

  static @Nullable Revision alter(SchemaStatement.AlterType alter, SchemaDraft draft) {
    Keyspace keyspace = draft.findKeyspace(alter.name());
    UserType type = keyspace == null ? null : keyspace.type(alter.name().name().text());
    if (keyspace == null || type == null) {
      return SchemaDraft.missing(alter.ifExists(), SchemaElement.TYPE, alter.name());
    }
    UserType next =
        switch (alter.change()) {
          case SchemaStatement.AddField add -> add(add, type, keyspace);
          case SchemaStatement.Renames renames -> rename(renames, type, keyspace);
          case SchemaStatement.Retype retype ->
              throw retype.name().span().invalid(DdlMessage.FIELD_RETYPED.of());
        };
    return next.equals(type)
        ? null
        : draft.revise(
            withType(keyspace, next), Result.Change.UPDATED, Result.Target.TYPE, type.name());
  }

  static @Nullable Revision drop(SchemaStatement.Drop drop, SchemaDraft draft) {
    Keyspace keyspace = draft.findKeyspace(drop.name());
    UserType type = keyspace == null ? null : keyspace.type(drop.name().name().text());
    if (keyspace == null || type == null) {
      return SchemaDraft.missing(drop.ifExists(), SchemaElement.TYPE, drop.name());
    }
    List<String> users = new ArrayList<>();
    keyspace.types().stream()
        .filter(other -> other != type && uses(other, type))
        .forEach(other -> users.add("type " + other.cql()));
    keyspace.tables().stream()
        .filter(table -> uses(table.columns(), type))
        .forEach(table -> users.add("table " + table.cql()));
    // An aggregate's state type is among the types of its state function.
    keyspace.routines().stream()
        .filter(routine ->
            uses(routine.returnType(), type)
                || routine.argumentTypes().stream().anyMatch(argument -> uses(argument, type)))
        .forEach(routine -> users.add(routine.cql()));
    if (!users.isEmpty()) {
      throw CqlException.invalid(DdlMessage.TYPE_IN_USE.of(type.cql(), String.join(", ", users)));
    }
    return draft.revise(
        keyspace.withoutType(type.name()), Result.Change.DROPPED, Result.Target.TYPE, type.name());
  }

  private static CqlType fieldType(SchemaStatement.TypedName field, Keyspace keyspace) {
    ColumnRules.checkName(field.name());
    CqlType type = new TypeResolver(keyspace).resolve(field.type());
    if (type == NativeType.COUNTER) {
      throw field.name().span().invalid(DdlMessage.COUNTER_FIELD.of());
    } else if (type instanceof UserType && type.isMultiCell()) {
      throw field.name().span().invalid(DdlMessage.FIELD_MUST_BE_FROZEN.of(type.freeze().cql()));
    }
    return type;
  }

  private static UserType add(SchemaStatement.AddField add, UserType type, Keyspace keyspace) {
    Name name = add.field().name();
    CqlType added = fieldType(add.field(), keyspace);
    if (type.fieldNames().contains(name.text())) {
      if (add.ifNotExists()) {
        return type;
      }
      throw name.span().invalid(SchemaDraft.taken(SchemaElement.FIELD, name.cql()));
    } else if (uses(added, type)) {
      throw name.span().invalid(DdlMessage.TYPE_HOLDS_ITSELF.of(type.cql()));
    }
    for (Table table : keyspace.tables()) {
      if (uses(table.partitionKey(), type)) {
        throw CqlException.invalid(DdlMessage.TYPE_IN_PARTITION_KEY.of(type.cql(), table.cql()));
      }
    }
    return withFields(
        type, append(type.fieldNames(), name.text()), append(type.fieldTypes(), added));
  }

  private static UserType rename(
      SchemaStatement.Renames renames, UserType type, Keyspace keyspace) {
    for (Routine routine : keyspace.routines()) {
      if (routine instanceof UserAggregate aggregate
          && aggregate.initialState() != null
          && uses(aggregate.stateType(), type)) {
        throw CqlException.invalid(DdlMessage.TYPE_IN_INITIAL_STATE.of(type.cql(), routine.cql()));
      }
    }
    List<String> names = new ArrayList<>(type.fieldNames());
    for (SchemaStatement.Rename rename : renames.renames()) {
      ColumnRules.checkName(rename.to());
      if (!renames.ifExists() || type.fieldNames().contains(rename.from().text())) {
        names.set(type.indexOf(rename.from().text()), rename.to().text());
      }
    }
    if (Set.copyOf(names).size() < names.size()) {
      throw CqlException.invalid(DdlMessage.FIELD_EXISTS.of(type.cql()));
    }
    return withFields(type, names, type.fieldTypes());
  }

  /** The keyspace with every use of the type brought up to date. */
  private static Keyspace withType(Keyspace keyspace, UserType changed) {
    Function<UserType, CqlType> update =
        old ->
            old.name().equals(changed.name())
                ? withFields(old, changed.fieldNames(), changed.fieldTypes())
                : old;
    List<UserType> types =
        keyspace.types().stream().map(type -> (UserType) replace(type, update)).toList();
    types.forEach(TypeResolver::checkSize);
    List<Table> tables = new ArrayList<>(keyspace.tables());
    tables.replaceAll(table -> {
      if (!uses(table.columns(), changed)) {
        return table;
      }
      Table.Builder builder = table.toBuilder();
      table
          .maskedColumns()
          .forEach(column ->
              builder.mask(
                  column,
                  requireNonNull(table.mask(column)).withTypes(type -> replace(type, update))));
      table
          .columns()
          .forEach(column -> builder.put(column.withType(replace(column.type(), update))));
      return builder.build();
    });
    return keyspace
        .withParts(tables, types)
        .withRoutines(
            keyspace.routines().stream()
                .map(routine -> RoutineChanges.withTypes(routine, type -> replace(type, update)))
                .toList());
  }

  /** The type with each user type in it replaced, innermost first. */
  static CqlType replace(CqlType type, Function<UserType, CqlType> replacement) {
    List<CqlType> parts = type.subtypes().stream().map(part -> replace(part, replacement)).toList();
    return switch (type) {
      case NativeType _ -> type;
      case ListType list -> new ListType(parts.getFirst(), list.frozen());
      case SetType set -> new SetType(parts.getFirst(), set.frozen());
      case MapType map -> new MapType(parts.getFirst(), parts.getLast(), map.frozen());
      case VectorType vector -> new VectorType(parts.getFirst(), vector.dimension());
      case TupleType _ -> new TupleType(parts);
      case UserType user -> replacement.apply(withFields(user, user.fieldNames(), parts));
    };
  }

  private static UserType withFields(UserType type, List<String> names, List<CqlType> types) {
    return new UserType(type.keyspace(), type.name(), names, types, type.frozen());
  }

  private static boolean uses(List<Column> columns, UserType used) {
    return columns.stream().anyMatch(column -> uses(column.type(), used));
  }

  private static boolean uses(CqlType type, UserType used) {
    return type.contains(part -> part instanceof UserType user && user.name().equals(used.name()));
  }

  private static <T> List<T> append(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
