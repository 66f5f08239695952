package dev.ringside.engine.query.ddl;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.tree.Name;
import dev.ringside.engine.cql.tree.SchemaStatement;
import dev.ringside.engine.cql.tree.WithOptions;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.ColumnKind;
import dev.ringside.engine.schema.Index;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.SchemaElement;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.TableOptions;
import dev.ringside.engine.types.Compatibility;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.TupleType;
import dev.ringside.engine.types.UserType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** ALTER TABLE, with what follows from it for the table's views. */
final class TableAlteration {
  private final SchemaDraft draft;
  private Keyspace keyspace;
  private Table table;

  private TableAlteration(SchemaDraft draft, Keyspace keyspace, Table table) {
    this.draft = draft;
    this.keyspace = keyspace;
    this.table = table;
  }

  static SchemaDraft.@Nullable Revision apply(SchemaStatement.AlterTable alter, SchemaDraft draft) {
    Keyspace keyspace = draft.findKeyspace(alter.name());
    if (alter.change() instanceof SchemaStatement.SetOptions(WithOptions given)) {
      TableOptionsReader.withValues(given, TableOptions.DEFAULT);
    }
    Table table = keyspace == null ? null : keyspace.table(alter.name().name().text());
    if (keyspace == null || table == null) {
      return SchemaDraft.missing(alter.ifExists(), SchemaElement.TABLE, alter.name());
    } else if (table.isView()) {
      throw CqlException.invalid(DdlMessage.ALTER_TABLE_OF_VIEW.of(table.cql()));
    }
    TableAlteration alteration = new TableAlteration(draft, keyspace, table);
    alteration.apply(alter.change());
    return alteration.table == table
        ? null
        : draft.revise(alteration.keyspace.with(alteration.table), Result.Change.UPDATED, table);
  }

  private void apply(SchemaStatement.TableChange change) {
    switch (change) {
      case SchemaStatement.AddColumns add -> add(add);
      case SchemaStatement.DropColumns drop -> drop(drop);
      case SchemaStatement.Renames renames -> rename(renames.renames());
      case SchemaStatement.SetOptions set -> setOptions(set.options());
      case SchemaStatement.SetMask mask -> {
        if (!mask.ifExists() || table.column(mask.column().text()) != null) {
          table =
              MaskChanges.set(table, Namespace.column(table, mask.column()), mask.mask(), draft);
          maskViews();
        }
      }
      case SchemaStatement.Retype retype ->
          throw retype.name().span().invalid(DdlMessage.COLUMN_RETYPED.of());
      case SchemaStatement.DropCompactStorage _ ->
          throw CqlException.invalid(DdlMessage.DROP_COMPACT_STORAGE.of());
    }
  }

  private void add(SchemaStatement.AddColumns add) {
    Map<String, Column> dropped = new HashMap<>();
    table.droppedColumns().forEach(old -> dropped.put(old.column().name(), old.column()));
    Map<String, Column> added = new LinkedHashMap<>();
    for (SchemaStatement.ColumnDefinition definition : add.columns()) {
      Name name = definition.name();
      ColumnKind kind = definition.isStatic() ? ColumnKind.STATIC : ColumnKind.REGULAR;
      Column column =
          new Column(-1, name.text(), ColumnRules.typeOf(definition, keyspace), kind, -1, false);
      if (table.column(name.text()) == null && added.putIfAbsent(name.text(), column) == null) {
        checkNew(column, dropped.get(name.text()));
      } else if (!add.ifNotExists()) {
        throw name.span().invalid(DdlMessage.ADDED_COLUMN_EXISTS.of(name.cql()));
      }
    }
    table =
        added.isEmpty()
            ? table
            : MaskChanges.define(
                with(table, added.values().stream()),
                add.columns().stream()
                    .filter(column -> added.containsKey(column.name().text()))
                    .toList(),
                draft);
    for (Table view : keyspace.viewsOf(table)) {
      if (requireNonNull(view.view()).includeAllColumns()) {
        keyspace =
            keyspace.with(with(view, added.values().stream().filter(column -> !column.isStatic())));
      }
    }
    maskViews();
  }

  private void maskViews() {
    keyspace
        .viewsOf(table)
        .forEach(view -> keyspace = keyspace.with(MaskChanges.inherit(view, table)));
  }

  private static Table with(Table table, Stream<Column> added) {
    Table.Builder builder = table.toBuilder();
    added.forEach(column -> builder.add(column.name(), column.type(), column.kind()));
    return builder.build();
  }

  private void checkNew(Column column, @Nullable Column dropped) {
    if (table.isCompact()) {
      throw CqlException.invalid(DdlMessage.COMPACT_NEW_COLUMN.of());
    } else if (column.isStatic() && table.clustering().isEmpty()) {
      throw TableCreation.noRowsToShare();
    } else if (dropped != null) {
      checkReturn(dropped, column.type(), column.kind());
    }
    if (table.isCounter() != (column.type() == NativeType.COUNTER)) {
      throw CqlException.config(ColumnRules.mixedCounters());
    }
  }

  /** Cells of the dropped column may still be on disk, and must stay readable. */
  private void checkReturn(Column dropped, CqlType type, ColumnKind kind) {
    if (table.isCounter()) {
      throw CqlException.invalid(DdlMessage.COUNTER_COMES_BACK.of(dropped.cql()));
    } else if (dropped.kind() != kind || !Compatibility.isStoredAs(dropped.type(), type)) {
      throw CqlException.invalid(
          DdlMessage.COLUMN_COMES_BACK.of(
              dropped.cql(),
              dropped.isStatic() ? DdlMessage.STATIC.of() : DdlMessage.REGULAR.of(),
              dropped.type().cql()));
    }
  }

  private void drop(SchemaStatement.DropColumns drop) {
    List<Name> names =
        drop.columns().stream()
            .filter(name -> !drop.ifExists() || table.column(name.text()) != null)
            .toList();
    long timestamp = Objects.requireNonNullElse(drop.timestamp(), draft.micros());
    Table.Builder builder = table.toBuilder();
    for (Name name : names) {
      Column column = droppable(name);
      builder.drop(
          column.withType(TypeChanges.replace(column.type(), TableAlteration::asTuple)), timestamp);
    }
    if (!names.isEmpty()) {
      ViewChanges.checkHasNoViews(keyspace, table, DdlMessage.LOSE_A_COLUMN.of());
      table = builder.build();
    }
  }

  private Column droppable(Name name) {
    Column column = existing(name);
    if (column.isPrimaryKey()) {
      throw name.span().invalid(DdlMessage.DROP_KEY_COLUMN.of(column.cql()));
    } else if (column.type() instanceof UserType && column.type().isMultiCell()) {
      throw name.span().invalid(DdlMessage.DROP_USER_TYPE_COLUMN.of());
    }
    checkNotIndexed(column);
    return column;
  }

  /** A dropped column must not depend on a user type, which may be dropped in its turn. */
  private static CqlType asTuple(UserType type) {
    return new TupleType(type.fieldTypes());
  }

  /** Every old name means a column as it was before the statement, and its last new name stands. */
  private void rename(List<SchemaStatement.Rename> renames) {
    Map<Column, SchemaStatement.Rename> byColumn = new LinkedHashMap<>();
    renames.forEach(rename -> byColumn.put(existing(rename.from()), rename));
    Table before = table;
    byColumn.forEach((column, rename) -> rename(column, rename, before));
  }

  private void rename(Column column, SchemaStatement.Rename rename, Table before) {
    String name = rename.to().text();
    ColumnRules.checkName(rename.to());
    if (!column.isPrimaryKey()) {
      throw rename.from().span().invalid(DdlMessage.RENAME_VALUE_COLUMN.of());
    } else if (before.column(name) != null || table.column(name) != null) {
      throw rename.to().span().invalid(DdlMessage.COLUMN_EXISTS.of(table.cql(), rename.to().cql()));
    }
    checkNotIndexed(column);
    table = table.toBuilder().put(column.withName(name)).build();
    for (Table view : keyspace.viewsOf(table)) {
      keyspace = keyspace.with(ViewChanges.rename(view, rename));
    }
  }

  private void checkNotIndexed(Column column) {
    for (Index index : table.indexes()) {
      if (index.columnId() == column.id()) {
        throw CqlException.invalid(DdlMessage.COLUMN_IS_INDEXED.of(index.name(), column.cql()));
      }
    }
  }

  private void setOptions(WithOptions given) {
    table = table.toBuilder().options(TableOptionsReader.alter(given, table.options())).build();
    ColumnRules.checkCounterTtl(table);
    if (!keyspace.viewsOf(table).isEmpty()) {
      ViewChanges.checkGrace(table);
    }
  }

  private Column existing(Name name) {
    Column column = table.column(name.text());
    if (column == null) {
      throw name.span()
          .invalid(
              DdlMessage.COLUMN_NOT_FOUND.of(
                  table.cql(), name.cql(), Namespace.list(table.columns())));
    }
    return column;
  }
}
