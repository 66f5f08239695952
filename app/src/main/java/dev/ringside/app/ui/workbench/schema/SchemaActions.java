package dev.ringside.app.ui.workbench.schema;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.SchemaObject;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.Focus;
import dev.ringside.app.ui.workbench.design.Designers;
import dev.ringside.engine.assist.Definitions;
import dev.ringside.engine.assist.Templates;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Index;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.Identifiers;
import dev.ringside.engine.types.UserType;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What can be done with each thing in the schema. */
record SchemaActions(Frame frame, Designers designers, DiffModel diffs) {
  List<Command> looking(SchemaObject object) {
    Command definition =
        command(
            "schema.definition",
            () ->
                frame
                    .scripts()
                    .quote(
                        nameOf(object).replaceAll("\\W+", "_") + ".cql",
                        definitionOf(object) + "\n"));
    Command copy = command("schema.copyName", () -> Parts.copy(nameOf(object)));
    return switch (object) {
      case SchemaObject.OfKeyspace(Keyspace keyspace) ->
          List.of(
              command("schema.use", () -> console().perform(ScriptRunner.use(keyspace.name()))),
              definition,
              command("diagram.open", () -> DiagramView.open(keyspace, frame)),
              command("diff.open", () -> DiffView.open(diffs, keyspace.name(), frame)),
              copy);
      case SchemaObject.OfTable(Table table) ->
          List.of(command("schema.showRows", () -> showRows(table)), definition, copy);
      default -> List.of(definition, copy);
    };
  }

  List<Command> generating(SchemaObject object) {
    if (!(object instanceof SchemaObject.OfTable(Table table))) {
      return List.of();
    }
    boolean writable = !table.isView() && isOwn(object);
    return Stream.of(
            template("SELECT", () -> Templates.select(table)),
            template("INSERT", () -> Templates.insert(table))
                .enabledIf(() -> writable && !table.isCounter()),
            template("UPDATE", () -> Templates.update(table))
                .enabledIf(() -> writable && table.columns().size() > table.primaryKey().size()),
            template("DELETE", () -> Templates.delete(table)).enabledIf(() -> writable))
        .filter(Command::isEnabled)
        .toList();
  }

  List<Command> designing(SchemaObject object) {
    Keyspace home = keyspaceOf(object);
    return !isOwn(object)
        ? List.of()
        : switch (object) {
          case SchemaObject.OfKeyspace _ ->
              List.of(
                  command("design.newTable", () -> designers.table(home, null)),
                  command("design.newType", () -> designers.type(home, null)),
                  command("design.alter", () -> designers.keyspace(home)));
          case SchemaObject.OfTable(Table table) -> onTable(home, table, null);
          case SchemaObject.OfColumn(Table table, Column column) -> onTable(home, table, column);
          case SchemaObject.OfIndex(Table table, Index index) ->
              List.of(command("design.alter", () -> designers.index(table, null, index)));
          case SchemaObject.OfType(UserType type) ->
              List.of(command("design.alter", () -> designers.type(home, type)));
          case SchemaObject.OfRoutine _ -> List.of();
          case SchemaObject.OfExtra _ -> List.of();
        };
  }

  List<Command> destroying(SchemaObject object) {
    String name = nameOf(object);
    return !isOwn(object)
        ? List.of()
        : switch (object) {
          case SchemaObject.OfKeyspace _ -> List.of(drop("DROP KEYSPACE " + name));
          case SchemaObject.OfTable(Table table) when table.isView() ->
              List.of(drop("DROP MATERIALIZED VIEW " + name));
          case SchemaObject.OfTable _ ->
              List.of(asking("schema.truncate", "TRUNCATE " + name), drop("DROP TABLE " + name));
          case SchemaObject.OfColumn(Table table, Column column) ->
              column.isPrimaryKey() || table.isView()
                  ? List.of()
                  : List.of(drop("ALTER TABLE " + table.cql() + " DROP " + name));
          case SchemaObject.OfIndex _ -> List.of(drop("DROP INDEX " + name));
          case SchemaObject.OfType _ -> List.of(drop("DROP TYPE " + name));
          case SchemaObject.OfRoutine(Routine routine) ->
              List.of(drop("DROP " + routine.kind() + " " + routine.cql()));
          case SchemaObject.OfExtra _ -> List.of();
        };
  }

  void showRows(Table table) {
    frame.scope().notice().set(Remark.NONE);
    console().run("SELECT * FROM " + table.cql(), _ -> frame.bottom().show("tab.results"));
  }

  /** The user's keyspace that is in use, or else that of the followed table, or else the first. */
  Optional<Keyspace> likeliestKeyspace() {
    Focus focus = frame.scope().focused();
    Stream<Keyspace> named =
        Stream.concat(
                Stream.ofNullable(console().keyspace().getValue()),
                Stream.ofNullable(focus).map(followed -> followed.table().keyspace()))
            .flatMap(name -> Stream.ofNullable(schema().keyspace(name)));
    return Stream.concat(named, schema().keyspaces().stream())
        .filter(keyspace -> !keyspace.isSystem())
        .findFirst();
  }

  private List<Command> onTable(Keyspace home, Table table, @Nullable Column column) {
    return table.isView()
        ? List.of()
        : List.of(
            command("design.alterTable", () -> designers.table(home, table)),
            command("design.newIndex", () -> designers.index(table, column, null)));
  }

  private boolean isOwn(SchemaObject object) {
    return !keyspaceOf(object).isSystem();
  }

  private Keyspace keyspaceOf(SchemaObject object) {
    String name =
        switch (object) {
          case SchemaObject.OfKeyspace own -> own.keyspace().name();
          case SchemaObject.OfTable own -> own.table().keyspace();
          case SchemaObject.OfColumn own -> own.table().keyspace();
          case SchemaObject.OfIndex own -> own.table().keyspace();
          case SchemaObject.OfType own -> own.type().keyspace();
          case SchemaObject.OfRoutine own -> own.routine().keyspace();
          case SchemaObject.OfExtra own -> own.extra().keyspace();
        };
    // One that has just been dropped counts as a system keyspace, to which nothing can be done.
    return requireNonNullElse(
        schema().keyspace(name), new Keyspace(name, new Replication.Local(), true));
  }

  private static String nameOf(SchemaObject object) {
    return switch (object) {
      case SchemaObject.OfKeyspace(Keyspace keyspace) -> Identifiers.quoteIfNeeded(keyspace.name());
      case SchemaObject.OfTable(Table table) -> table.cql();
      case SchemaObject.OfColumn own -> own.column().cql();
      case SchemaObject.OfIndex(Table table, Index index) ->
          Identifiers.qualified(table.keyspace(), index.name());
      case SchemaObject.OfType(UserType type) ->
          Identifiers.qualified(type.keyspace(), type.name());
      case SchemaObject.OfRoutine(Routine routine) ->
          Identifiers.qualified(routine.keyspace(), routine.name());
      case SchemaObject.OfExtra own -> own.extra().name();
    };
  }

  private String definitionOf(SchemaObject object) {
    return switch (object) {
      case SchemaObject.OfKeyspace(Keyspace keyspace) -> Definitions.of(keyspace, schema());
      case SchemaObject.OfTable(Table table) -> Definitions.of(table, schema());
      case SchemaObject.OfColumn own -> Definitions.of(own.table(), schema());
      case SchemaObject.OfIndex(Table table, Index index) -> Definitions.of(index, table);
      case SchemaObject.OfType(UserType type) -> Definitions.of(type);
      case SchemaObject.OfRoutine own -> Definitions.of(own.routine());
      case SchemaObject.OfExtra own -> own.extra().definition();
    };
  }

  private Command template(String verb, Supplier<String> statement) {
    return new Command(
        frame.texts().get("schema.generate", verb), () -> frame.scripts().insert(statement.get()));
  }

  private Command drop(String statement) {
    return asking("schema.drop", statement);
  }

  private Command asking(String titleKey, String statement) {
    return command(
        titleKey,
        () -> frame.confirmDestroying(List.of(statement), () -> console().perform(statement)));
  }

  private Command command(String titleKey, Runnable action) {
    return new Command(frame.texts().get(titleKey), action);
  }

  private Console console() {
    return frame.scope().console();
  }

  private Schema schema() {
    return frame.scope().cluster().schema().getValue();
  }
}
