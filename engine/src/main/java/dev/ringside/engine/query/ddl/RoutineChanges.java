package dev.ringside.engine.query.ddl;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.text.CqlPrinter;
import dev.ringside.engine.cql.tree.Expression;
import dev.ringside.engine.cql.tree.Name;
import dev.ringside.engine.cql.tree.QualifiedName;
import dev.ringside.engine.cql.tree.SchemaStatement;
import dev.ringside.engine.cql.tree.TypeName;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.query.ddl.SchemaDraft.Revision;
import dev.ringside.engine.query.system.SystemKeyspaces;
import dev.ringside.engine.query.term.Binder;
import dev.ringside.engine.query.term.Markers;
import dev.ringside.engine.query.term.Receiver;
import dev.ringside.engine.query.term.Scope;
import dev.ringside.engine.query.term.Term;
import dev.ringside.engine.query.term.TypeResolver;
import dev.ringside.engine.schema.ColumnKind;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.SchemaCodec;
import dev.ringside.engine.schema.SchemaElement;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.UserAggregate;
import dev.ringside.engine.schema.UserFunction;
import dev.ringside.engine.types.Compatibility;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.NativeType;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** CREATE and DROP of functions and aggregates. */
final class RoutineChanges {
  /** That of the protocol's strings, in which drivers are told of the change. */
  private static final int LONGEST_NAME = 65_535;

  private RoutineChanges() {}

  /** The function as it is written, whose body has yet to be compiled. */
  static UserFunction define(SchemaStatement.CreateFunction create, SchemaDraft draft) {
    Keyspace keyspace = home(create.name(), create.ifExists(), draft);
    if (!create.language().text().equals("java")) {
      throw create.language().span().invalid(DdlMessage.ONLY_JAVA.of());
    }
    List<Name> names = create.arguments().stream().map(SchemaStatement.TypedName::name).toList();
    ColumnRules.checkDistinct(names, SchemaElement.FUNCTION.of());
    return new UserFunction(
        keyspace.name(),
        create.name().name().text(),
        names.stream().map(Name::text).toList(),
        types(create.arguments().stream().map(SchemaStatement.TypedName::type).toList(), keyspace),
        type(create.returnType(), keyspace),
        create.calledOnNullInput(),
        "java",
        create.body());
  }

  static @Nullable Revision create(SchemaStatement.CreateFunction create, SchemaDraft draft) {
    return put(define(create, draft), create.ifExists(), draft);
  }

  /** The value of INITCOND, which may itself call functions. */
  static Promise<Term.Fixed> initialState(
      SchemaStatement.CreateAggregate create, SchemaDraft draft, Executor executor) {
    String home = draft.namespace().keyspaceOf(create.name());
    if (draft.namespace().findKeyspace(home) == null) {
      throw CqlException.config(SchemaDraft.missingKeyspace(home).message());
    }
    Keyspace keyspace = home(create.name(), create.ifExists(), draft);
    if (create.initialState() == null) {
      return Promise.of(new Term.Fixed(null));
    }
    Table noTable =
        Table.builder(new UUID(0, 0), keyspace.name(), "")
            .add("key", NativeType.BLOB, ColumnKind.PARTITION_KEY)
            .build();
    Binder binder = new Binder(draft.namespace(), noTable, new Markers());
    Term term =
        binder.bind(
            create.initialState(), new Receiver("INITCOND", type(create.stateType(), keyspace)));
    Scope scope = Scope.of(executor, List.of(), List.of());
    return binder.calls().computeTerms(scope).map(_ -> new Term.Fixed(term.evaluate(scope)));
  }

  static @Nullable Revision create(
      SchemaStatement.CreateAggregate create, byte @Nullable [] initial, SchemaDraft draft) {
    Keyspace keyspace = home(create.name(), create.ifExists(), draft);
    List<CqlType> arguments = types(create.argumentTypes(), keyspace);
    CqlType state = type(create.stateType(), keyspace);
    UserFunction step =
        function(
            create.stateFunction(),
            Stream.concat(Stream.of(state), arguments.stream()).toList(),
            keyspace);
    UserFunction last =
        create.finalFunction() == null
            ? null
            : function(create.finalFunction(), List.of(state), keyspace);
    if (!step.returnType().equals(state)) {
      throw create
          .stateFunction()
          .span()
          .invalid(DdlMessage.STATE_FUNCTION_RETURNS.of(step.cql(), Routine.spell(state)));
    }

    if (initial != null) {
      state.validate(initial);
    }
    boolean blank =
        initial == null
            ? create.initialState() != null && !(create.initialState() instanceof Expression.Null)
            : initial.length == 0
                && state instanceof NativeType scalar
                && !scalar.emptyIsOrdinary();
    if (blank) {
      throw CqlException.invalid(DdlMessage.EMPTY_INITIAL_STATE.of());
    } else if (initial == null && !step.calledOnNullInput()) {
      throw create.stateFunction().span().invalid(DdlMessage.NO_INITIAL_STATE.of(step.cql()));
    }
    return put(
        new UserAggregate(
            keyspace.name(),
            create.name().name().text(),
            arguments,
            last == null ? state : last.returnType(),
            step.name(),
            state,
            last == null ? null : last.name(),
            initial),
        create.ifExists(),
        draft);
  }

  static @Nullable Revision drop(SchemaStatement.DropRoutine drop, SchemaDraft draft) {
    SchemaElement kind = drop.aggregate() ? SchemaElement.AGGREGATE : SchemaElement.FUNCTION;
    checkNotSystem(drop.name(), draft);
    Keyspace keyspace = draft.findKeyspace(drop.name());
    if (keyspace == null) {
      return SchemaDraft.missing(drop.ifExists(), kind, drop.name());
    }
    String name = drop.name().name().text();
    String key =
        drop.argumentTypes() == null
            ? null
            : Routine.key(name, types(drop.argumentTypes(), keyspace));
    List<Routine> meant =
        keyspace.overloads(name).stream()
            .filter(each -> key == null || each.key().equals(key))
            .toList();
    if (meant.size() > 1) {
      throw drop.name()
          .span()
          .invalid(
              DdlMessage.SEVERAL_OVERLOADS.of(
                  Message.anyOf(meant.stream().map(Routine::cql).toList())));
    } else if (meant.isEmpty() || meant.getFirst().kind() != kind) {
      return SchemaDraft.missing(drop.ifExists(), kind, drop.name());
    }
    Routine routine = meant.getFirst();
    List<String> users =
        Stream.concat(
                keyspace.routines().stream()
                    .filter(other ->
                        other instanceof UserAggregate aggregate
                            && aggregate.functionsIn(keyspace).contains(routine))
                    .map(Routine::cql),
                MaskChanges.tablesMaskedBy(routine, keyspace))
            .toList();
    if (!users.isEmpty()) {
      throw CqlException.invalid(DdlMessage.FUNCTION_IN_USE.of(routine.cql(), users));
    }
    return new Revision(
        draft.namespace().schema().with(keyspace.without(routine)),
        Result.SchemaChanged.of(Result.Change.DROPPED, routine));
  }

  /** The routine with each of its types changed. */
  static Routine withTypes(Routine routine, UnaryOperator<CqlType> change) {
    List<CqlType> arguments = routine.argumentTypes().stream().map(change).toList();
    CqlType result = change.apply(routine.returnType());
    return switch (routine) {
      case UserFunction old ->
          new UserFunction(
              old.keyspace(),
              old.name(),
              old.argumentNames(),
              arguments,
              result,
              old.calledOnNullInput(),
              old.language(),
              old.body());
      case UserAggregate old ->
          new UserAggregate(
              old.keyspace(),
              old.name(),
              arguments,
              result,
              old.stateFunction(),
              change.apply(old.stateType()),
              old.finalFunction(),
              old.initialState());
    };
  }

  private static void checkNotSystem(QualifiedName name, SchemaDraft draft) {
    String keyspace = draft.namespace().keyspaceOf(name);
    if (SystemKeyspaces.isReserved(keyspace)) {
      throw name.span().invalid(DdlMessage.SYSTEM_KEYSPACE.of(keyspace));
    }
  }

  private static Keyspace home(
      QualifiedName name, SchemaStatement.IfExists ifExists, SchemaDraft draft) {
    checkNotSystem(name, draft);
    Keyspace keyspace = draft.keyspace(name);
    String text = name.name().text();
    if (ifExists.keep() && ifExists.replace()) {
      throw CqlException.invalid(DdlMessage.REPLACE_AND_KEEP.of());
    } else if (text.chars().anyMatch(c -> "/[]".indexOf(c) >= 0)) {
      throw name.span().invalid(DdlMessage.BAD_FUNCTION_NAME.of(LONGEST_NAME));
    }
    return keyspace;
  }

  private static @Nullable Revision put(
      Routine routine, SchemaStatement.IfExists ifExists, SchemaDraft draft) {
    Keyspace keyspace = draft.namespace().keyspace(routine.keyspace());
    Routine old = keyspace.routine(routine.name(), routine.argumentTypes());
    if (old != null) {
      if (old.kind() != routine.kind() || !(ifExists.keep() || ifExists.replace())) {
        throw CqlException.invalid(SchemaDraft.taken(old.kind(), old.cql()));
      } else if (ifExists.keep()
          || Arrays.equals(SchemaCodec.encode(old), SchemaCodec.encode(routine))) {
        return null;
      } else if (old instanceof UserFunction before
          && before.calledOnNullInput() != ((UserFunction) routine).calledOnNullInput()) {
        throw CqlException.invalid(
            DdlMessage.NULL_INPUT_CHANGED.of(old.cql(), before.nullInputClause()));
      } else if (!Compatibility.sortsAs(old.returnType(), routine.returnType())) {
        throw CqlException.invalid(
            DdlMessage.RETURN_TYPE_CHANGED.of(
                old.cql(), Routine.spell(old.returnType()), Routine.spell(routine.returnType())));
      }
    }
    // Drivers read the routine's row by these, so they must make a clustering key.
    if (Bytes.ofText(routine.key()).length + 4L * routine.argumentTypes().size() > LONGEST_NAME) {
      throw CqlException.invalid(DdlMessage.BAD_FUNCTION_NAME.of(LONGEST_NAME));
    }
    return new Revision(
        draft.namespace().schema().with(keyspace.with(routine)),
        Result.SchemaChanged.of(
            old == null ? Result.Change.CREATED : Result.Change.UPDATED, routine));
  }

  private static UserFunction function(Name name, List<CqlType> arguments, Keyspace keyspace) {
    if (keyspace.routine(name.text(), arguments) instanceof UserFunction function) {
      return function;
    }
    String signature =
        arguments.stream().map(Routine::spell).collect(Collectors.joining(", ", "(", ")"));
    throw name.span()
        .invalid(DdlMessage.MISSING.of(SchemaElement.FUNCTION.of(), name.cql() + signature));
  }

  private static List<CqlType> types(List<TypeName> names, Keyspace keyspace) {
    return names.stream().map(name -> type(name, keyspace)).toList();
  }

  private static CqlType type(TypeName name, Keyspace keyspace) {
    if (name instanceof TypeName.Frozen(TypeName inner)
        && !(inner instanceof TypeName.TupleOf || inner instanceof TypeName.VectorOf)) {
      throw CqlException.invalid(DdlMessage.FROZEN_IN_SIGNATURE.of(new CqlPrinter().print(inner)));
    }
    return new TypeResolver(keyspace).resolve(name);
  }
}
