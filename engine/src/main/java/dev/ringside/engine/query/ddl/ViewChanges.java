package dev.ringside.engine.query.ddl;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.parse.CqlParser;
import dev.ringside.engine.cql.text.CqlPrinter;
import dev.ringside.engine.cql.tree.Expression;
import dev.ringside.engine.cql.tree.Name;
import dev.ringside.engine.cql.tree.Relation;
import dev.ringside.engine.cql.tree.SchemaStatement;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.query.ddl.SchemaDraft.Revision;
import dev.ringside.engine.query.term.Binder;
import dev.ringside.engine.query.term.Markers;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.query.where.ViewFilter;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.ColumnKind;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.SchemaElement;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.TableOptions;
import dev.ringside.engine.schema.View;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** CREATE and ALTER MATERIALIZED VIEW, and what views ask of their base tables. */
final class ViewChanges {
  private ViewChanges() {}

  static @Nullable Revision create(SchemaStatement.CreateView create, SchemaDraft draft) {
    Keyspace keyspace = draft.keyspace(create.name());
    Name keyspaceOfBase = create.base().keyspace();
    Table base = keyspace.table(create.base().name().text());
    if (base == null
        || base.isView()
        || (keyspaceOfBase != null && !keyspaceOfBase.text().equals(keyspace.name()))) {
      throw create
          .base()
          .span()
          .invalid(DdlMessage.NO_BASE_TABLE.of(keyspace.name(), create.base().cql()));
    }
    String name = create.name().name().text();
    Table existing = keyspace.table(name);
    if (existing != null && !existing.isView()) {
      throw create.name().span().invalid(DdlMessage.TABLE_HAS_THE_NAME.of(create.name().cql()));
    } else if (existing != null) {
      if (create.ifNotExists()) {
        return null;
      }
      throw SchemaDraft.alreadyExists(SchemaElement.VIEW, keyspace.name(), name);
    } else if (base.isCounter() || (base.isCompact() && base.clustering().isEmpty())) {
      throw CqlException.invalid(DdlMessage.NO_VIEWS_ALLOWED.of());
    }
    checkGrace(base);
    Set<Column> selected = selected(create.selectors(), base);
    List<Column> key = key(create, base, selected);
    checkWhere(create.where(), key, new Binder(draft.namespace(), base, new Markers()));
    TableOptions options = TableOptionsReader.create(create.layout().options());
    Table.Builder builder =
        Table.builder(
                TableOptionsReader.id(create.layout().options(), draft), keyspace.name(), name)
            .options(options);
    addColumns(builder, create, key, selected);
    View definition =
        new View(
            base.id(),
            new CqlPrinter().print(create.where()),
            create.selectors().isEmpty(),
            key.size() > base.primaryKey().size());
    Table view = builder.view(definition).build();
    checkNoTtl(view);
    SchemaDraft.checkName(
        SchemaElement.VIEW, name, ColumnRules.LONGEST_TABLE_NAME, ErrorCode.CONFIG);
    draft.warnings().accept(DdlMessage.VIEWS_ARE_EXPERIMENTAL.of());
    return draft.revise(
        keyspace.with(MaskChanges.inherit(view, base)), Result.Change.CREATED, view);
  }

  static @Nullable Revision alter(SchemaStatement.AlterView alter, SchemaDraft draft) {
    Keyspace keyspace = draft.findKeyspace(alter.name());
    Table view = keyspace == null ? null : keyspace.table(alter.name().name().text());
    if (keyspace == null || view == null || !view.isView()) {
      return SchemaDraft.missing(alter.ifExists(), SchemaElement.VIEW, alter.name());
    }
    Table next =
        view.toBuilder().options(TableOptionsReader.alter(alter.options(), view.options())).build();
    checkGrace(next);
    checkNoTtl(next);
    return draft.revise(keyspace.with(next), Result.Change.UPDATED, next);
  }

  private static Set<Column> selected(List<Statement.Selected> selectors, Table base) {
    Set<Column> selected = new LinkedHashSet<>(selectors.isEmpty() ? base.columns() : List.of());
    for (Statement.Selected selector : selectors) {
      if (!(selector.expression() instanceof Expression.ColumnName(Name name))
          || selector.alias() != null) {
        throw selector.expression().span().invalid(DdlMessage.VIEW_SELECTS_EXPRESSION.of());
      }
      selected.add(Namespace.column(base, name));
    }
    if (selected.stream().anyMatch(Column::isStatic)) {
      throw CqlException.invalid(DdlMessage.VIEW_SELECTS_STATIC.of());
    }
    return selected;
  }

  private static List<Column> key(
      SchemaStatement.CreateView create, Table base, Set<Column> selected) {
    List<Column> key = new ArrayList<>();
    for (Name name : ColumnRules.keyNames(create.key())) {
      key.add(Namespace.column(base, name));
      ColumnRules.checkKeyType(name, key.getLast().type());
      if (!selected.contains(key.getLast())) {
        throw name.span().invalid(DdlMessage.VIEW_KEY_NOT_SELECTED.of(name.cql()));
      }
    }
    ColumnRules.checkOrder(create.layout().clusteringOrder(), create.key().clustering(), true);
    if (!key.containsAll(base.primaryKey()) || key.size() > base.primaryKey().size() + 1) {
      throw CqlException.invalid(DdlMessage.BAD_VIEW_KEY.of(Namespace.list(base.primaryKey())));
    }
    return key;
  }

  private static void checkWhere(List<Relation> where, List<Column> key, Binder base) {
    ViewFilter filter = new ViewFilter(where, base);
    for (Column column : key) {
      if (!filter.restricts(column)) {
        throw CqlException.invalid(DdlMessage.VIEW_KEY_MAY_BE_NULL.of(column.cql()));
      }
    }
    filter.rowFilter();
  }

  /** Without CLUSTERING ORDER BY, a column keeps the direction that it has in the base table. */
  private static void addColumns(
      Table.Builder view,
      SchemaStatement.CreateView create,
      List<Column> key,
      Set<Column> selected) {
    List<Statement.Ordering> order = create.layout().clusteringOrder();
    int position = -create.key().partitionKey().size();
    for (Column column : key) {
      boolean descending =
          position >= 0
              && (order.isEmpty() ? column.descending() : order.get(position).descending());
      view.add(
          column.name(),
          column.type(),
          position++ < 0 ? ColumnKind.PARTITION_KEY : ColumnKind.CLUSTERING,
          descending);
    }
    selected.stream()
        .filter(column -> !key.contains(column))
        .forEach(column -> view.add(column.name(), column.type(), ColumnKind.REGULAR));
  }

  /** The view after a key column of its base table, which it always has, is renamed. */
  static Table rename(Table view, SchemaStatement.Rename rename) {
    View old = requireNonNull(view.view());
    CqlPrinter renaming =
        new CqlPrinter() {
          @Override
          protected String name(Name name) {
            return (name.text().equals(rename.from().text()) ? rename.to() : name).cql();
          }

          @Override
          public String print(Expression value) {
            return new CqlPrinter().print(value);
          }
        };
    String where = renaming.print(CqlParser.parseRelations(old.whereClause()));
    return view.toBuilder()
        .put(Namespace.column(view, rename.from()).withName(rename.to().text()))
        .view(
            new View(old.baseTableId(), where, old.includeAllColumns(), old.keyedByRegularColumn()))
        .build();
  }

  static void checkHasNoViews(Keyspace keyspace, Table table, Message action) {
    List<Table> views = keyspace.viewsOf(table);
    if (!views.isEmpty()) {
      throw CqlException.invalid(
          DdlMessage.HAS_VIEWS.of(
              table.cql(),
              action,
              views.stream().map(Table::cql).collect(Collectors.joining(", "))));
    }
  }

  /** Updates to a view wait for delivery no longer than the grace period. */
  static void checkGrace(Table table) {
    if (table.options().gcGraceSeconds() == 0) {
      throw CqlException.invalid(DdlMessage.VIEW_NEEDS_GRACE.of());
    }
  }

  private static void checkNoTtl(Table view) {
    if (view.options().defaultTimeToLive() > 0) {
      throw CqlException.invalid(DdlMessage.VIEW_TTL.of());
    }
  }
}
