package dev.ringside.engine.command;

import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CqlType;
import org.jspecify.annotations.Nullable;

/**
 * A column of a result, or a bind marker.
 *
 * @param customClass if not null, the protocol describes the column as a custom type of this class
 */
public record ColumnSpec(
    String keyspace, String table, String name, CqlType type, @Nullable String customClass) {
  public ColumnSpec(String keyspace, String table, String name, CqlType type) {
    this(keyspace, table, name, type, null);
  }

  public static ColumnSpec of(Table table, String name, CqlType type) {
    return new ColumnSpec(table.keyspace(), table.name(), name, type);
  }
}
