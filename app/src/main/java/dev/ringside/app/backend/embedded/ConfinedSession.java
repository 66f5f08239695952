package dev.ringside.app.backend.embedded;

import dev.ringside.app.backend.SessionMessage;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.api.RoleSession;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.config.Config;
import dev.ringside.engine.schema.Schema;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Lets a statement name a folder only if its request says which are allowed, as that of a script
 * does. So no other way to the engine can take a lesson out of its scratch folder.
 */
record ConfinedSession(RoleSession inner) implements RoleSession {
  @Override
  public CompletableFuture<Response> submit(Request request) {
    return inner.submit(
        request.paths() != null ? request : request.naming(ConfinedSession::refuse));
  }

  private static Path refuse(String name) {
    throw new CqlException(ErrorCode.UNAUTHORIZED, SessionMessage.FOLDER_OUTSIDE_SCRIPT.of(name));
  }

  @Override
  public @Nullable String keyspace() {
    return inner.keyspace();
  }

  @Override
  public void logIn(String role, @Nullable String password) {
    inner.logIn(role, password);
  }

  @Override
  public void logOut() {
    inner.logOut();
  }

  @Override
  public @Nullable String role() {
    return inner.role();
  }

  @Override
  public Config config() {
    return inner.config();
  }

  @Override
  public Schema schema() {
    return inner.schema();
  }
}
