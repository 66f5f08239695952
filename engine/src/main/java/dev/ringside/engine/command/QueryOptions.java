package dev.ringside.engine.command;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Consistency;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a client sends beside a statement.
 *
 * @param values for the bind markers, in their order: null for null, {@link Bytes#UNSET} for unset
 * @param pageSize rows a page, or 0 for all at once
 */
public record QueryOptions(
    Consistency consistency,
    Consistency serialConsistency,
    List<byte @Nullable []> values,
    int pageSize,
    byte @Nullable [] pagingState) {
  public static final QueryOptions DEFAULT =
      new QueryOptions(Consistency.ONE, Consistency.SERIAL, List.of(), 0, null);

  public QueryOptions withConsistency(Consistency level) {
    return new QueryOptions(level, serialConsistency, values, pageSize, pagingState);
  }

  public QueryOptions withSerialConsistency(Consistency level) {
    return new QueryOptions(consistency, level, values, pageSize, pagingState);
  }

  public QueryOptions withValues(List<byte @Nullable []> bound) {
    return new QueryOptions(consistency, serialConsistency, bound, pageSize, pagingState);
  }

  public QueryOptions withPage(int size, byte @Nullable [] state) {
    return new QueryOptions(consistency, serialConsistency, values, size, state);
  }
}
