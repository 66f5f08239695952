package dev.ringside.engine.command;

import dev.ringside.engine.access.Roles;
import dev.ringside.engine.base.Promise;
import org.jspecify.annotations.Nullable;

/** How a request changes the roles. */
public interface RoleStore {
  /** It is worked out off the event loop. */
  Promise<String> hash(String password);

  /** If the change is about one role, its replicas in system_auth must be up. */
  void set(Roles next, @Nullable String role);
}
