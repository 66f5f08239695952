package dev.ringside.engine.api;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.topology.NodeId;
import org.jspecify.annotations.Nullable;

/**
 * One statement, CQL or lab.
 *
 * @param coordinator null for the first running node
 */
public record Request(
    String statement, QueryOptions options, @Nullable NodeId coordinator, boolean tracing) {
  public static Request of(String statement) {
    return new Request(statement, QueryOptions.DEFAULT, null, false);
  }

  public Request at(Consistency level) {
    return with(options.withConsistency(level));
  }

  public Request with(QueryOptions changed) {
    return new Request(statement, changed, coordinator, tracing);
  }

  public Request through(@Nullable NodeId node) {
    return new Request(statement, options, node, tracing);
  }

  public Request traced() {
    return new Request(statement, options, coordinator, true);
  }
}
