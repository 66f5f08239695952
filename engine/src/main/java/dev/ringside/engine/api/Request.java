package dev.ringside.engine.api;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.observe.history.Origin;
import dev.ringside.engine.topology.NodeId;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One statement, CQL or lab.
 *
 * @param coordinator null for the first running node
 * @param line where a person typed it: a script's line, {@link #NO_LINE} or {@link #NOT_TYPED}
 * @param paths turns the name of a folder in the statement into its path, or throws. If it is null,
 *     a session in the cluster's own process may name any folder
 */
public record Request(
    String statement,
    QueryOptions options,
    @Nullable NodeId coordinator,
    boolean tracing,
    int line,
    @Nullable Function<String, Path> paths) {
  public static final int NOT_TYPED = Origin.NOT_TYPED;
  public static final int NO_LINE = Origin.NO_LINE;

  public Request(
      String statement, QueryOptions options, @Nullable NodeId coordinator, boolean tracing) {
    this(statement, options, coordinator, tracing, NOT_TYPED, null);
  }

  public static Request of(String statement) {
    return new Request(statement, QueryOptions.DEFAULT, null, false);
  }

  public Request at(Consistency level) {
    return with(options.withConsistency(level));
  }

  public Request with(QueryOptions changed) {
    return new Request(statement, changed, coordinator, tracing, line, paths);
  }

  public Request through(@Nullable NodeId node) {
    return new Request(statement, options, node, tracing, line, paths);
  }

  public Request traced() {
    return new Request(statement, options, coordinator, true, line, paths);
  }

  /** The partitions that a typed statement reads or writes are followed from then on. */
  public Request typedAt(int scriptLine) {
    return new Request(statement, options, coordinator, tracing, scriptLine, paths);
  }

  public Request naming(Function<String, Path> allowed) {
    return new Request(statement, options, coordinator, tracing, line, allowed);
  }
}
