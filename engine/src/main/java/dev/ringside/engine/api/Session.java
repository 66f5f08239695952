package dev.ringside.engine.api;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.schema.Schema;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** A client's connection, with its current keyspace. */
public interface Session {
  /** The future fails with a {@link CqlException} if the statement is refused or fails. */
  CompletableFuture<Response> submit(Request request);

  /** Waits for the response, and throws the {@link CqlException} itself. */
  default Response execute(Request request) {
    try {
      return submit(request).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof RuntimeException cause) {
        throw cause;
      }
      throw e;
    }
  }

  default Response execute(String statement) {
    return execute(Request.of(statement));
  }

  /** The keyspace of the last USE. */
  @Nullable String keyspace();

  /** The current schema with the system keyspaces, without waiting. */
  Schema schema();
}
