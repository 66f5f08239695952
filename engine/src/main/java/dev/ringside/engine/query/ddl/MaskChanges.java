package dev.ringside.engine.query.ddl;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.cql.tree.Expression;
import dev.ringside.engine.cql.tree.SchemaStatement;
import dev.ringside.engine.query.term.Binder;
import dev.ringside.engine.query.term.Markers;
import dev.ringside.engine.query.term.Masking;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.ColumnMask;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.SchemaCodec;
import dev.ringside.engine.schema.Table;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Masks on the columns of tables. A view has those of its table. */
final class MaskChanges {
  private MaskChanges() {}

  /** The table has these columns already. */
  static Table define(
      Table table, List<SchemaStatement.ColumnDefinition> columns, SchemaDraft draft) {
    Table masked = table;
    for (SchemaStatement.ColumnDefinition column : columns) {
      if (column.mask() != null) {
        masked = set(masked, Namespace.column(table, column.name()), column.mask(), draft);
      }
    }
    return masked;
  }

  /** It gives the same table if that has this mask already. */
  static Table set(Table table, Column column, Expression.@Nullable Call call, SchemaDraft draft) {
    ColumnMask mask =
        call == null
            ? null
            : new Masking(new Binder(draft.namespace(), table, new Markers()), column).define(call);
    Table next = table.toBuilder().mask(column, mask).build();
    return Arrays.equals(SchemaCodec.encode(next), SchemaCodec.encode(table)) ? table : next;
  }

  static Table inherit(Table view, Table base) {
    Table.Builder next = view.toBuilder();
    view.columns()
        .forEach(
            column -> next.mask(column, base.mask(requireNonNull(base.column(column.name())))));
    return next.build();
  }

  static Stream<String> tablesMaskedBy(Routine routine, Keyspace keyspace) {
    return keyspace.tables().stream()
        .filter(table ->
            table.maskedColumns().stream()
                .anyMatch(column -> requireNonNull(table.mask(column)).calls(routine, column)))
        .map(Table::cql);
  }
}
