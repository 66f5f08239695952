package dev.ringside.app.core;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.topology.NodeId;
import org.jspecify.annotations.Nullable;

/**
 * How statements are sent.
 *
 * @param coordinator null for the first running node
 * @param pageSize 0 if paging is off
 */
public record RunSettings(
    Consistency consistency,
    Consistency serialConsistency,
    @Nullable NodeId coordinator,
    int pageSize) {
  public static RunSettings withPagesOf(int pageSize) {
    return new RunSettings(Consistency.ONE, Consistency.SERIAL, null, pageSize);
  }

  RunSettings withConsistency(Consistency level) {
    return new RunSettings(level, serialConsistency, coordinator, pageSize);
  }

  RunSettings withSerialConsistency(Consistency level) {
    return new RunSettings(consistency, level, coordinator, pageSize);
  }

  RunSettings withCoordinator(@Nullable NodeId node) {
    return new RunSettings(consistency, serialConsistency, node, pageSize);
  }

  RunSettings withPageSize(int rows) {
    return new RunSettings(consistency, serialConsistency, coordinator, rows);
  }

  Request request(String statement) {
    QueryOptions options =
        QueryOptions.DEFAULT
            .withConsistency(consistency)
            .withSerialConsistency(serialConsistency)
            .withPage(pageSize, null);
    return Request.of(statement).with(options).through(coordinator);
  }
}
