package dev.ringside.engine.command;

import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.UserAggregate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a statement answers. */
public sealed interface Result {
  Result NOTHING = new Nothing();

  record Nothing() implements Result {}

  /**
   * One page of rows. Each row has a value in wire bytes, or null, for each column.
   *
   * @param pagingState what to send with the same statement for the next page, or null on the last
   */
  record Rows(
      List<ColumnSpec> columns, List<byte[] @Nullable []> rows, byte @Nullable [] pagingState)
      implements Result {}

  record KeyspaceSet(String keyspace) implements Result {}

  /**
   * The name is empty for a keyspace. An index counts as an update of its table.
   *
   * @param argumentTypes those of a function or an aggregate
   */
  record SchemaChanged(
      Change change, Target target, String keyspace, String name, List<String> argumentTypes)
      implements Result {
    public SchemaChanged(Change change, Target target, String keyspace, String name) {
      this(change, target, keyspace, name, List.of());
    }

    public static SchemaChanged of(Change change, Routine routine) {
      Target target = routine instanceof UserAggregate ? Target.AGGREGATE : Target.FUNCTION;
      return new SchemaChanged(
          change, target, routine.keyspace(), routine.name(), routine.argumentTypeNames());
    }
  }

  enum Change {
    CREATED,
    UPDATED,
    DROPPED
  }

  enum Target {
    KEYSPACE,
    TABLE,
    TYPE,
    FUNCTION,
    AGGREGATE
  }
}
