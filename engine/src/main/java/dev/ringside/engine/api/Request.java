package dev.ringside.engine.api;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.observe.history.Origin;
import dev.ringside.engine.topology.NodeId;
import org.jspecify.annotations.Nullable;

/**
 * One statement, CQL or lab.
 *
 * @param coordinator null for the first running node
 * @param line where a person typed it: a script's line, {@link #NO_LINE} or {@link #NOT_TYPED}
 */
public record Request(
    String statement,
    QueryOptions options,
    @Nullable NodeId coordinator,
    boolean tracing,
    int line) {
  public static final int NOT_TYPED = Origin.NOT_TYPED;
  public static final int NO_LINE = Origin.NO_LINE;

  public Request(
      String statement, QueryOptions options, @Nullable NodeId coordinator, boolean tracing) {
    this(statement, options, coordinator, tracing, NOT_TYPED);
  }

  public static Request of(String statement) {
    return new Request(statement, QueryOptions.DEFAULT, null, false);
  }

  public Request at(Consistency level) {
    return with(options.withConsistency(level));
  }

  public Request with(QueryOptions changed) {
    return new Request(statement, changed, coordinator, tracing, line);
  }

  public Request through(@Nullable NodeId node) {
    return new Request(statement, options, node, tracing, line);
  }

  public Request traced() {
    return new Request(statement, options, coordinator, true, line);
  }

  /** The partitions that a typed statement reads or writes are followed from then on. */
  public Request typedAt(int scriptLine) {
    return new Request(statement, options, coordinator, tracing, scriptLine);
  }
}
