package dev.ringside.app.ui.frame.commands;

import dev.ringside.app.backend.Remote;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Index;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.UserType;

/** What a line of the schema tree stands for. */
public sealed interface SchemaObject {
  record OfKeyspace(Keyspace keyspace) implements SchemaObject {}

  /** A table or a view. */
  record OfTable(Table table) implements SchemaObject {}

  record OfColumn(Table table, Column column) implements SchemaObject {}

  record OfIndex(Table table, Index index) implements SchemaObject {}

  record OfType(UserType type) implements SchemaObject {}

  /** A function or an aggregate. */
  record OfRoutine(Routine routine) implements SchemaObject {}

  /** A role of a real cluster. */
  record OfExtra(Remote.Extra extra) implements SchemaObject {}
}
