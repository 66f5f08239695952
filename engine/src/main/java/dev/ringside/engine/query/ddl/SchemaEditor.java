package dev.ringside.engine.query.ddl;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.tree.SchemaStatement;
import dev.ringside.engine.query.access.Grants;
import dev.ringside.engine.query.ddl.SchemaDraft.Revision;
import dev.ringside.engine.query.guard.Rails;
import dev.ringside.engine.query.guard.SchemaRails;
import dev.ringside.engine.query.guard.SchemaSettings;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.SchemaElement;
import dev.ringside.engine.schema.Table;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Applies a schema statement. It is judged when it runs, against the schema of that moment. */
public final class SchemaEditor {
  private SchemaEditor() {}

  public static Promise<Result> execute(
      SchemaStatement given, @Nullable String keyspace, Executor executor) {
    Rails rails = Rails.of(executor);
    SchemaStatement completed = SchemaSettings.apply(given, executor.caller().config());
    SchemaStatement statement =
        rails == null
            ? completed
            : new SchemaRails(rails).before(completed, new Namespace(executor.schema(), keyspace));
    Supplier<SchemaDraft> draft =
        () ->
            new SchemaDraft(
                new Namespace(executor.schema(), keyspace),
                executor.topology(),
                () -> Bytes.toUuid(executor.newTimeUuid()),
                Math.max(executor.timestamp(), executor.wallMicros()),
                executor::warn);
    // The schema may change while a worker is busy with a body, so a new draft is taken after it.
    return switch (statement) {
      case SchemaStatement.CreateFunction create ->
          executor
              .compile(RoutineChanges.define(create, draft.get()))
              .then(_ -> commit(statement, apply(create, null, draft.get()), executor));
      case SchemaStatement.CreateAggregate create ->
          RoutineChanges.initialState(create, draft.get(), executor)
              .then(
                  state -> commit(statement, apply(create, state.value(), draft.get()), executor));
      default -> commit(statement, apply(statement, null, draft.get()), executor);
    };
  }

  private static Promise<Result> commit(
      SchemaStatement statement, @Nullable Revision revision, Executor executor) {
    if (revision == null) {
      return Promise.of(Result.NOTHING);
    }
    Rails rails = Rails.of(executor);
    if (rails != null) {
      new SchemaRails(rails).after(statement, revision.schema(), revision.change());
    }
    Promise<Done> changed = executor.changeSchema(revision.schema());
    if (changed.failure() == null) {
      Grants.toCreator(executor, revision.change());
    }
    return changed.map(_ -> revision.change());
  }

  /** Null if the statement has nothing to do. Only an aggregate has an initial state. */
  private static @Nullable Revision apply(
      SchemaStatement statement, byte @Nullable [] initialState, SchemaDraft draft) {
    return switch (statement) {
      case SchemaStatement.CreateKeyspace create -> KeyspaceChanges.create(create, draft);
      case SchemaStatement.AlterKeyspace alter -> KeyspaceChanges.alter(alter, draft);
      case SchemaStatement.DropKeyspace drop -> KeyspaceChanges.drop(drop, draft);
      case SchemaStatement.CreateTable create -> TableCreation.apply(create, draft);
      case SchemaStatement.AlterTable alter -> TableAlteration.apply(alter, draft);
      case SchemaStatement.CreateType create -> TypeChanges.create(create, draft);
      case SchemaStatement.AlterType alter -> TypeChanges.alter(alter, draft);
      case SchemaStatement.CreateIndex create -> IndexCreation.apply(create, draft);
      case SchemaStatement.CreateView create -> ViewChanges.create(create, draft);
      case SchemaStatement.AlterView alter -> ViewChanges.alter(alter, draft);
      case SchemaStatement.CreateFunction create -> RoutineChanges.create(create, draft);
      case SchemaStatement.CreateAggregate create ->
          RoutineChanges.create(create, initialState, draft);
      case SchemaStatement.DropRoutine drop -> RoutineChanges.drop(drop, draft);
      case SchemaStatement.Drop drop ->
          switch (drop.kind()) {
            case TABLE, VIEW -> dropTable(drop, draft);
            case TYPE -> TypeChanges.drop(drop, draft);
            case INDEX -> dropIndex(drop, draft);
          };
    };
  }

  private static @Nullable Revision dropTable(SchemaStatement.Drop drop, SchemaDraft draft) {
    boolean view = drop.kind() == SchemaStatement.Drop.Kind.VIEW;
    Keyspace keyspace = draft.findKeyspace(drop.name());
    Table table = keyspace == null ? null : keyspace.table(drop.name().name().text());
    if (keyspace == null || table == null || (view && !table.isView())) {
      return SchemaDraft.missing(
          drop.ifExists(), view ? SchemaElement.VIEW : SchemaElement.TABLE, drop.name());
    } else if (table.isView() && !view) {
      throw CqlException.invalid(DdlMessage.DROP_TABLE_OF_VIEW.of(table.cql()));
    }
    ViewChanges.checkHasNoViews(keyspace, table, DdlMessage.BE_DROPPED.of());
    return draft.revise(keyspace.withoutTable(table.name()), Result.Change.DROPPED, table);
  }

  private static @Nullable Revision dropIndex(SchemaStatement.Drop drop, SchemaDraft draft) {
    String name = drop.name().name().text();
    Keyspace keyspace = draft.findKeyspace(drop.name());
    Table table = keyspace == null ? null : keyspace.tableWithIndex(name);
    if (keyspace == null || table == null) {
      return SchemaDraft.missing(drop.ifExists(), SchemaElement.INDEX, drop.name());
    }
    return draft.revise(
        keyspace.with(table.toBuilder().dropIndex(name).build()), Result.Change.UPDATED, table);
  }
}
