package dev.ringside.engine.api;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.config.Config;
import org.jspecify.annotations.Nullable;

/**
 * A session in the cluster's own process. It needs no login, and can run as any role that has one.
 */
public interface RoleSession extends Session {
  /**
   * From now on its CQL has only that role's permissions. A password is checked if it is given. A
   * refusal is thrown as a {@link CqlException}.
   */
  void logIn(String role, @Nullable String password);

  void logOut();

  /** Null while it runs as no role. */
  @Nullable String role();

  /** The cluster's settings, without waiting. */
  Config config();
}
