package dev.ringside.engine.query.ddl;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.Rule;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.tree.Name;
import dev.ringside.engine.cql.tree.SchemaStatement;
import dev.ringside.engine.cql.tree.SchemaStatement.ColumnDefinition;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.cql.tree.WithOptions;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.ColumnKind;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.SchemaElement;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.TableOptions;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.NativeType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** CREATE TABLE. */
final class TableCreation {
  private TableCreation() {}

  static SchemaDraft.@Nullable Revision apply(
      SchemaStatement.CreateTable create, SchemaDraft draft) {
    ColumnRules.checkDistinct(
        create.columns().stream().map(ColumnDefinition::name).toList(), SchemaElement.TABLE.of());
    ColumnRules.checkDistinct(
        create.layout().clusteringOrder().stream().map(Statement.Ordering::column).toList(),
        SchemaElement.CLUSTERING_ORDER.of());
    if (create.keys().size() != 1) {
      throw create
          .name()
          .span()
          .invalid(DdlMessage.NOT_ONE_PRIMARY_KEY.of())
          .because(Rule.PRIMARY_KEY);
    }
    Keyspace keyspace = draft.keyspace(create.name());
    String name = create.name().name().text();
    if (keyspace.table(name) != null) {
      if (create.ifNotExists()) {
        return null;
      }
      throw SchemaDraft.alreadyExists(SchemaElement.TABLE, keyspace.name(), name);
    }
    WithOptions given = create.layout().options();
    TableOptions options = TableOptionsReader.create(given);
    Table.Builder builder =
        Table.builder(TableOptionsReader.id(given, draft), keyspace.name(), name);
    addColumns(create, keyspace, builder);
    Table table = builder.options(options).compact(create.layout().compact()).build();
    check(table);
    SchemaDraft.checkName(
        SchemaElement.TABLE, name, ColumnRules.LONGEST_TABLE_NAME, ErrorCode.CONFIG);
    return draft.revise(
        keyspace.with(MaskChanges.define(table, create.columns(), draft)),
        Result.Change.CREATED,
        table);
  }

  private static void addColumns(
      SchemaStatement.CreateTable create, Keyspace keyspace, Table.Builder table) {
    Map<String, ColumnDefinition> rest = new LinkedHashMap<>();
    create.columns().forEach(column -> rest.put(column.name().text(), column));
    SchemaStatement.PrimaryKey key = create.keys().getFirst();
    List<Statement.Ordering> order = create.layout().clusteringOrder();
    ColumnRules.checkOrder(order, key.clustering(), false);
    int position = -key.partitionKey().size();
    for (Name name : ColumnRules.keyNames(key)) {
      ColumnDefinition column = rest.remove(name.text());
      if (column == null || column.isStatic()) {
        throw name.span().invalid(DdlMessage.KEY_NOT_DECLARED.of(name.cql()));
      }
      CqlType type = ColumnRules.typeOf(column, keyspace);
      ColumnRules.checkKeyType(name, type);
      boolean descending =
          position >= 0 && position < order.size() && order.get(position).descending();
      table.add(
          name.text(),
          type,
          position++ < 0 ? ColumnKind.PARTITION_KEY : ColumnKind.CLUSTERING,
          descending);
    }
    for (ColumnDefinition column : rest.values()) {
      table.add(
          column.name().text(),
          ColumnRules.typeOf(column, keyspace),
          column.isStatic() ? ColumnKind.STATIC : ColumnKind.REGULAR);
    }
  }

  private static void check(Table table) {
    List<Column> values =
        table.columns().subList(table.primaryKey().size(), table.columns().size());
    if (table.hasStatics() && table.clustering().isEmpty()) {
      throw noRowsToShare();
    } else if (table.isCounter()
        && values.stream().anyMatch(column -> column.type() != NativeType.COUNTER)) {
      throw CqlException.invalid(ColumnRules.mixedCounters());
    }
    ColumnRules.checkCounterTtl(table);
    boolean fitsCompact =
        !table.hasStatics()
            && values.stream().noneMatch(column -> column.type().isMultiCell())
            && (table.clustering().isEmpty() ? !values.isEmpty() : values.size() <= 1);
    if (table.isCompact() && !fitsCompact) {
      throw CqlException.invalid(DdlMessage.BAD_COMPACT_TABLE.of());
    }
  }

  static CqlException noRowsToShare() {
    return CqlException.invalid(DdlMessage.STATIC_WITHOUT_CLUSTERING.of())
        .because(Rule.STATIC_COLUMN);
  }
}
