package dev.ringside.engine.query.system;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.schema.ColumnKind;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.Murmur3;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.NativeType;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A system table.
 *
 * @param source adds its rows for a read; null if the coordinator reports them
 */
record SystemTable(Table table, @Nullable Consumer<SystemRows> source) {
  static final ListType TEXT_LIST = new ListType(NativeType.TEXT, true);

  /** The table's first key column is text. */
  static Definition define(String keyspace, String name, String firstKeyColumn) {
    return define(keyspace, name).key(firstKeyColumn, NativeType.TEXT);
  }

  static Definition define(String keyspace, String name) {
    UUID id = new UUID(Murmur3.token(Bytes.ofText(keyspace)), Murmur3.token(Bytes.ofText(name)));
    return new Definition(Table.builder(id, keyspace, name));
  }

  record Definition(Table.Builder table) {
    Definition key(String name, CqlType type) {
      table.add(name, type, ColumnKind.PARTITION_KEY);
      return this;
    }

    Definition clustering(CqlType type, String... names) {
      return add(ColumnKind.CLUSTERING, type, names);
    }

    Definition columns(CqlType type, String... names) {
      return add(ColumnKind.REGULAR, type, names);
    }

    private Definition add(ColumnKind kind, CqlType type, String... names) {
      for (String name : names) {
        table.add(name, type, kind);
      }
      return this;
    }

    SystemTable filledBy(Consumer<SystemRows> source) {
      return new SystemTable(table.build(), source);
    }

    SystemTable reported() {
      return new SystemTable(table.build(), null);
    }

    /** For a table that is there only because clients ask for it. */
    SystemTable empty() {
      return filledBy(_ -> {});
    }
  }
}
