package dev.ringside.engine.query.term;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Rule;
import dev.ringside.engine.cql.tree.Name;
import dev.ringside.engine.cql.tree.QualifiedName;
import dev.ringside.engine.query.system.SystemKeyspaces;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.Identifiers;
import java.util.Collection;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Looks up the names in a statement, in a schema and the session's keyspace. */
public record Namespace(Schema schema, @Nullable String currentKeyspace) {
  /** The keyspace that a name is in, which need not exist. */
  public String keyspaceOf(QualifiedName name) {
    if (name.keyspace() != null) {
      return name.keyspace().text();
    } else if (currentKeyspace == null) {
      throw name.span()
          .invalid(TermMessage.NO_KEYSPACE_IN_USE.of(name.cql()))
          .because(Rule.NO_KEYSPACE);
    }
    return currentKeyspace;
  }

  /** A user or system keyspace, or null. */
  public @Nullable Keyspace findKeyspace(String name) {
    Keyspace keyspace = schema.keyspace(name);
    return keyspace == null && SystemKeyspaces.isReserved(name)
        ? SystemKeyspaces.find(name, schema)
        : keyspace;
  }

  public Keyspace keyspace(String name) {
    Keyspace keyspace = findKeyspace(name);
    if (keyspace == null) {
      throw CqlException.invalid(TermMessage.NO_SUCH_KEYSPACE.of(name));
    }
    return keyspace;
  }

  /** A table or view. */
  public Table table(QualifiedName name) {
    Keyspace keyspace = keyspace(keyspaceOf(name));
    Table table = keyspace.table(name.name().text());
    if (table == null) {
      throw name.span()
          .invalid(
              TermMessage.NO_SUCH_TABLE.of(
                  Identifiers.quoteIfNeeded(keyspace.name()), name.name().cql()));
    }
    return table;
  }

  public static Column column(Table table, Name name) {
    Column column = table.column(name.text());
    if (column == null) {
      throw name.span()
          .invalid(TermMessage.NO_SUCH_COLUMN.of(table.cql(), name.cql(), list(table.columns())));
    }
    return column;
  }

  /** The names with commas between them. */
  public static String list(Collection<Column> columns) {
    return columns.stream().map(Column::cql).collect(Collectors.joining(", "));
  }
}
