package dev.ringside.engine.command;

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

  /** The name is empty for a keyspace. An index counts as an update of its table. */
  record SchemaChanged(Change change, Target target, String keyspace, String name)
      implements Result {}

  enum Change {
    CREATED,
    UPDATED,
    DROPPED
  }

  enum Target {
    KEYSPACE,
    TABLE,
    TYPE
  }
}
