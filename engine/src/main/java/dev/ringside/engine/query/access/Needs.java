package dev.ringside.engine.query.access;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.access.AccessMessage;
import dev.ringside.engine.access.Caller;
import dev.ringside.engine.access.Resource;
import dev.ringside.engine.cql.tree.AccessStatement;
import dev.ringside.engine.cql.tree.LabStatement;
import dev.ringside.engine.cql.tree.Modification;
import dev.ringside.engine.cql.tree.Name;
import dev.ringside.engine.cql.tree.Permission;
import dev.ringside.engine.cql.tree.QualifiedName;
import dev.ringside.engine.cql.tree.ResourceKind;
import dev.ringside.engine.cql.tree.SchemaStatement;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.cql.tree.TypeName;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.query.term.TypeResolver;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.View;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The permissions that a statement needs. They are worked out once, and checked at each execution.
 */
public final class Needs {
  /** What drivers read on connecting. Any role may, as it may the schema and traces. */
  private static final Set<String> OPEN_IN_SYSTEM =
      Set.of("local", "peers", "peers_v2", "size_estimates", "table_estimates");

  private static final Set<String> OPEN_KEYSPACES =
      Set.of("system_schema", "system_traces", "system_virtual_schema");

  private record Need(Permission permission, Resource on) {}

  private final Namespace namespace;
  private final Set<Need> needs = new LinkedHashSet<>();
  private Consumer<Caller> further = _ -> {};

  /**
   * {@code called} are the user's functions in it, and {@code restricted} the columns in a SELECT's
   * WHERE.
   */
  public Needs(
      Statement statement, Namespace namespace, List<Routine> called, List<Column> restricted) {
    this.namespace = namespace;
    add(statement, restricted);
    called.forEach(routine -> need(Permission.EXECUTE, Resource.of(routine)));
  }

  public void check(Caller caller) {
    caller.requireLogin();
    needs.forEach(need -> caller.require(need.permission, need.on));
    further.accept(caller);
  }

  private void need(Permission permission, Resource on) {
    needs.add(new Need(permission, on));
  }

  private void add(Statement statement, List<Column> restricted) {
    switch (statement) {
      case Statement.Select select -> read(namespace.table(select.table()), restricted);
      case Modification write -> write(write);
      case Statement.Batch batch -> batch.statements().forEach(this::write);
      case Statement.Explain explain -> add(explain.statement(), restricted);
      case Statement.Truncate truncate -> need(Permission.MODIFY, table(truncate.table()));
      case SchemaStatement change -> change(change);
      case Statement.Trigger _ ->
          further = caller -> caller.requireSuperuser(AccessMessage.CHANGE_TRIGGERS.of());
      // Statements about roles check for themselves.
      case AccessStatement _, Statement.Use _, Statement.Describe _, LabStatement _ -> {}
    }
  }

  private void read(Table table, List<Column> restricted) {
    if (!OPEN_KEYSPACES.contains(table.keyspace())
        && !(table.keyspace().equals("system") && OPEN_IN_SYSTEM.contains(table.name()))) {
      need(Permission.SELECT, Resource.of(baseOf(table)));
    }
    Resource self = Resource.of(table);
    restricted.stream()
        .filter(column -> table.mask(column) != null)
        .findFirst()
        .ifPresent(masked ->
            further =
                caller -> {
                  if (!caller.may(Permission.UNMASK, self)
                      && !caller.may(Permission.SELECT_MASKED, self)) {
                    throw Caller.refusal(
                        AccessMessage.MASKED_COLUMN.of(caller.shownRole(), masked.cql()));
                  }
                });
  }

  /** A write under views reads the row first, and writes to each of them. */
  private void write(Modification write) {
    Table table = namespace.table(write.table());
    List<Table> views = namespace.keyspace(table.keyspace()).viewsOf(table);
    need(Permission.MODIFY, Resource.of(table));
    if (write.guard().kind() != Modification.Guard.Kind.NONE || !views.isEmpty()) {
      need(Permission.SELECT, Resource.of(table));
    }
    views.forEach(view -> need(Permission.MODIFY, Resource.of(view)));
  }

  private void change(SchemaStatement change) {
    switch (change) {
      case SchemaStatement.CreateKeyspace _ ->
          need(Permission.CREATE, Resource.all(ResourceKind.ALL_KEYSPACES));
      case SchemaStatement.AlterKeyspace alter ->
          need(Permission.ALTER, Resource.in(ResourceKind.KEYSPACE, alter.name().text()));
      case SchemaStatement.DropKeyspace drop ->
          need(Permission.DROP, Resource.in(ResourceKind.KEYSPACE, drop.name().text()));
      case SchemaStatement.CreateTable create ->
          need(Permission.CREATE, tablesBeside(create.name()));
      case SchemaStatement.CreateType create ->
          need(Permission.CREATE, tablesBeside(create.name()));
      case SchemaStatement.AlterType alter -> need(Permission.ALTER, tablesBeside(alter.name()));
      case SchemaStatement.AlterTable alter -> need(Permission.ALTER, table(alter.name()));
      case SchemaStatement.CreateIndex create -> need(Permission.ALTER, table(create.table()));
      case SchemaStatement.CreateView create ->
          need(
              Permission.ALTER,
              Resource.table(namespace.keyspaceOf(create.name()), create.base().name().text()));
      case SchemaStatement.AlterView alter -> alterBase(alter.name());
      case SchemaStatement.Drop drop -> drop(drop);
      case SchemaStatement.CreateFunction create ->
          define(
              create.name(),
              create.arguments().stream().map(SchemaStatement.TypedName::type).toList(),
              create.ifExists());
      case SchemaStatement.CreateAggregate create -> aggregate(create);
      case SchemaStatement.DropRoutine drop ->
          routines(drop.name(), drop.argumentTypes())
              .forEach(routine -> need(Permission.DROP, routine));
    }
  }

  private void drop(SchemaStatement.Drop drop) {
    switch (drop.kind()) {
      case TABLE -> need(Permission.DROP, table(drop.name()));
      case TYPE -> need(Permission.DROP, tablesBeside(drop.name()));
      case VIEW -> alterBase(drop.name());
      case INDEX ->
          home(drop.name())
              .map(keyspace -> keyspace.tableWithIndex(drop.name().name().text()))
              .ifPresent(table -> need(Permission.ALTER, Resource.of(table)));
    }
  }

  private void alterBase(QualifiedName view) {
    home(view)
        .map(keyspace -> keyspace.table(view.name().text()))
        .filter(Table::isView)
        .ifPresent(found -> need(Permission.ALTER, Resource.of(baseOf(found))));
  }

  private void define(
      QualifiedName name, List<TypeName> arguments, SchemaStatement.IfExists ifExists) {
    List<Resource> replaced = ifExists.replace() ? routines(name, arguments) : List.of();
    if (replaced.isEmpty()) {
      need(
          Permission.CREATE,
          Resource.in(ResourceKind.KEYSPACE_FUNCTIONS, namespace.keyspaceOf(name)));
    } else {
      need(Permission.ALTER, replaced.getFirst());
    }
  }

  private void aggregate(SchemaStatement.CreateAggregate create) {
    define(create.name(), create.argumentTypes(), create.ifExists());
    Name keyspace = create.name().keyspace();
    List<TypeName> stepArguments =
        Stream.concat(Stream.of(create.stateType()), create.argumentTypes().stream()).toList();
    routines(new QualifiedName(keyspace, create.stateFunction()), stepArguments)
        .forEach(step -> need(Permission.EXECUTE, step));
    if (create.finalFunction() != null) {
      routines(new QualifiedName(keyspace, create.finalFunction()), List.of(create.stateType()))
          .forEach(last -> need(Permission.EXECUTE, last));
    }
  }

  /** Those that exist. With no types, all of that name. */
  private List<Resource> routines(QualifiedName name, @Nullable List<TypeName> arguments) {
    String text = name.name().text();
    return home(name).stream()
        .flatMap(keyspace ->
            arguments == null
                ? keyspace.overloads(text).stream()
                : Stream.ofNullable(
                    keyspace.routine(
                        text,
                        arguments.stream().map(new TypeResolver(keyspace)::resolve).toList())))
        .map(Resource::of)
        .toList();
  }

  private Optional<Keyspace> home(QualifiedName name) {
    return Optional.ofNullable(namespace.findKeyspace(namespace.keyspaceOf(name)));
  }

  private Table baseOf(Table table) {
    View view = table.view();
    return view == null ? table : requireNonNull(namespace.schema().table(view.baseTableId()));
  }

  private Resource table(QualifiedName name) {
    return Resource.table(namespace.keyspaceOf(name), name.name().text());
  }

  private Resource tablesBeside(QualifiedName name) {
    return Resource.in(ResourceKind.ALL_TABLES, namespace.keyspaceOf(name));
  }
}
