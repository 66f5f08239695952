package dev.ringside.engine.node;

import dev.ringside.engine.api.Request;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.topology.NodeId;
import org.jspecify.annotations.Nullable;

/**
 * How one request is to be run.
 *
 * @param coordinator null for the first running node
 * @param clientMicros the timestamp that a driver sent for writes that name none, by its own clock
 * @param now the second that the client asks to be taken as the present
 * @param line as a {@link Request} has it
 */
public record Call(
    ClientState client,
    QueryOptions options,
    @Nullable NodeId coordinator,
    boolean tracing,
    @Nullable Long clientMicros,
    @Nullable Integer now,
    int line) {
  public static Call of(ClientState client, Request request) {
    return new Call(
        client,
        request.options(),
        request.coordinator(),
        request.tracing(),
        null,
        null,
        request.line());
  }
}
