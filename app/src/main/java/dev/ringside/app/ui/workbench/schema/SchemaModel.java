package dev.ringside.app.ui.workbench.schema;

import static java.util.stream.Collectors.joining;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.backend.Remote;
import dev.ringside.app.ui.frame.commands.SchemaObject;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Latest;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.SchemaElement;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.UserType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The schema as a tree, narrowed by the filter. */
final class SchemaModel {
  /**
   * One line of the tree.
   *
   * @param id the same for the same thing in the next schema, so that it stays open
   * @param object null for a line that only holds others
   */
  record Branch(
      String id, String name, String detail, @Nullable SchemaObject object, List<Branch> children) {
    /** What a click on the line follows, if anything. */
    @Nullable Table table() {
      return switch (object) {
        case SchemaObject.OfTable own -> own.table();
        case SchemaObject.OfColumn own -> own.table();
        case SchemaObject.OfIndex own -> own.table();
        case null, default -> null;
      };
    }
  }

  private final Texts texts;
  private final StringProperty filter = new SimpleStringProperty("");
  private final ObjectProperty<List<Remote.Extra>> extras = new SimpleObjectProperty<>(List.of());
  private final ObservableValue<List<Branch>> roots;

  SchemaModel(ViewScope scope) {
    texts = scope.texts();
    ObservableValue<Schema> schema = scope.cluster().schema();
    roots =
        Bindings.createObjectBinding(
            () ->
                matching(
                    branches(schema.getValue()), filter.get().strip().toLowerCase(Locale.ROOT)),
            schema,
            filter,
            extras);
    watchExtras(scope);
  }

  /** Roles are no part of the schema, so the user's own statements are watched too. */
  private void watchExtras(ViewScope scope) {

    Latest<List<Remote.Extra>> asking =
        new Latest<>(
            scope.ui(),
            () -> scope.remote().map(Remote::extras),
            found -> extras.set(scope.isRemote() ? found : List.of()),
            _ -> {});
    scope
        .cluster()
        .backend()
        .subscribe(_ -> {
          extras.set(List.of());
          asking.refresh();
        });
    scope.cluster().schema().subscribe((_, _) -> asking.refresh());
    scope.onExecution(execution -> {
      if (execution instanceof Execution.Answered answered
          && Set.of("CREATE", "ALTER", "DROP").contains(answered.verb())) {
        asking.refresh();
      }
    });
  }

  /** A folder for each kind that the keyspace has. Roles belong to none. */
  private List<Branch> extrasOf(String keyspace) {
    List<Branch> folders = new ArrayList<>();
    for (Remote.Extra.Kind kind : Remote.Extra.Kind.values()) {
      String id = keyspace + "/" + kind;
      List<Branch> members =
          extras.get().stream()
              .filter(extra -> extra.kind() == kind && extra.keyspace().equals(keyspace))
              .map(extra ->
                  new Branch(
                      id + "/" + extra.name(),
                      extra.name(),
                      "",
                      new SchemaObject.OfExtra(extra),
                      List.of()))
              .toList();
      if (!members.isEmpty()) {
        folders.add(
            new Branch(
                id,
                texts.of("schema.extras", kind),
                Integer.toString(members.size()),
                null,
                members));
      }
    }
    return folders;
  }

  StringProperty filter() {
    return filter;
  }

  /** Worked out only when it is asked for. */
  ObservableValue<List<Branch>> roots() {
    return roots;
  }

  private List<Branch> branches(Schema schema) {
    List<Branch> all = new ArrayList<>();
    List<Branch> system = new ArrayList<>();
    schema
        .keyspaces()
        .forEach(keyspace -> (keyspace.isSystem() ? system : all).add(branch(keyspace)));
    all.addAll(extrasOf(""));
    if (!system.isEmpty()) {
      all.add(new Branch("/system", texts.get("schema.system"), "", null, system));
    }
    return all;
  }

  /** A branch that matches stays whole; any other keeps only what matches below it. */
  private static List<Branch> matching(List<Branch> branches, String wanted) {
    List<Branch> kept = new ArrayList<>();
    for (Branch branch : branches) {
      boolean matches = branch.name().toLowerCase(Locale.ROOT).contains(wanted);
      List<Branch> children = matches ? branch.children() : matching(branch.children(), wanted);
      if (matches || !children.isEmpty()) {
        kept.add(
            new Branch(branch.id(), branch.name(), branch.detail(), branch.object(), children));
      }
    }
    return kept;
  }

  private Branch branch(Keyspace keyspace) {
    List<Branch> children = new ArrayList<>(keyspace.tables().stream().map(this::branch).toList());
    if (!keyspace.types().isEmpty()) {
      String id = keyspace.name() + "/types";
      children.add(
          new Branch(
              id,
              texts.get("schema.types"),
              Integer.toString(keyspace.types().size()),
              null,
              keyspace.types().stream().map(type -> branch(id, type)).toList()));
    }
    children.addAll(routinesOf(keyspace, SchemaElement.FUNCTION));
    children.addAll(routinesOf(keyspace, SchemaElement.AGGREGATE));
    String factor =
        switch (keyspace.replication()) {
          case Replication.Simple simple -> texts.get("schema.factor", simple.factor());
          case Replication.NetworkTopology spread ->
              texts.get(
                  "schema.factor",
                  spread.factors().values().stream().map(String::valueOf).collect(joining(" + ")));
          case Replication.Local _ -> "";
        };
    return new Branch(
        keyspace.name(), keyspace.name(), factor, new SchemaObject.OfKeyspace(keyspace), children);
  }

  /** A folder, if the keyspace has any of the kind. */
  private List<Branch> routinesOf(Keyspace keyspace, SchemaElement kind) {
    String id = keyspace.name() + "/" + kind;
    List<Branch> members =
        keyspace.routines().stream()
            .filter(routine -> routine.kind() == kind)
            .map(routine ->
                new Branch(
                    id + "/" + routine.key(),
                    routine.name() + routine.signature(),
                    Routine.spell(routine.returnType()),
                    new SchemaObject.OfRoutine(routine),
                    List.of()))
            .toList();
    return members.isEmpty()
        ? List.of()
        : List.of(
            new Branch(
                id,
                texts.of("schema.extras", kind),
                Integer.toString(members.size()),
                null,
                members));
  }

  private Branch branch(Table table) {
    String id = table.id().toString();
    Stream<Branch> columns =
        table.columns().stream()
            .map(column ->
                new Branch(
                    id + "/" + column.name(),
                    column.name(),
                    column.type().cql(),
                    new SchemaObject.OfColumn(table, column),
                    List.of()));
    Stream<Branch> indexes =
        table.indexes().stream()
            .map(index ->
                new Branch(
                    id + "#" + index.name(),
                    index.name(),
                    texts.get(index.isSai() ? "schema.sai" : "schema.index"),
                    new SchemaObject.OfIndex(table, index),
                    List.of()));
    String detail =
        table.isView()
            ? texts.get("schema.view")
            : table.isCounter()
                ? texts.get("schema.counters")
                : texts.ifAny("count.indexes", table.indexes().size());
    return new Branch(
        id,
        table.name(),
        detail,
        new SchemaObject.OfTable(table),
        Stream.concat(columns, indexes).toList());
  }

  private static Branch branch(String parent, UserType type) {
    String id = parent + "/" + type.name();
    SchemaObject object = new SchemaObject.OfType(type);
    return new Branch(
        id,
        type.name(),
        "",
        object,
        IntStream.range(0, type.fieldNames().size())
            .mapToObj(i ->
                new Branch(
                    id + "/" + i,
                    type.fieldNames().get(i),
                    type.fieldTypes().get(i).cql(),
                    object,
                    List.of()))
            .toList());
  }
}
