package dev.ringside.engine.access;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.config.Config;
import dev.ringside.engine.cql.tree.Permission;
import dev.ringside.engine.cql.tree.ResourceKind;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.types.Identifiers;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Who runs a statement, judged by the roles of this moment.
 *
 * @param role null if none has logged in
 * @param owner whether the session is in the cluster's own process, where it needs no login
 * @param datacenter the coordinator's; null where there is none
 */
public record Caller(
    Config config,
    Supplier<Roles> roles,
    @Nullable String role,
    boolean owner,
    @Nullable String datacenter) {
  /** Where nothing is refused for who asks it. */
  public static Caller unchecked(Config config) {
    return new Caller(config, Roles::initial, null, true, null);
  }

  /** Whether it is a role, or should be. Otherwise it may do all. */
  public boolean isChecked() {
    return config.asksForLogin() && (role != null || !owner);
  }

  public boolean isSuperuser() {
    return !isChecked() || (role != null && roles.get().standing(role).superuser());
  }

  /** Whether it is that role, or has been granted it. */
  public boolean has(String other) {
    return role != null && roles.get().standing(role).roles().contains(other);
  }

  public boolean may(Permission permission, Resource resource) {
    if (!config.checksPermissions() || isSuperuser()) {
      return true;
    }
    // What is granted on all keyspaces does not reach those of the system.
    boolean ofSystem =
        resource.kind() != ResourceKind.FUNCTION
            && resource.kind() != ResourceKind.KEYSPACE_FUNCTIONS
            && Keyspace.isReserved(resource.keyspace());
    for (Resource at = resource; at != null; at = at.parent()) {
      if (holds(permission, at) && !(ofSystem && at.kind() == ResourceKind.ALL_KEYSPACES)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is granted on this very resource, and not only on a parent. */
  public boolean holds(Permission permission, Resource resource) {
    return role != null
        && roles
            .get()
            .standing(role)
            .grants()
            .getOrDefault(resource, Set.of())
            .contains(permission);
  }

  public void require(Permission permission, Resource resource) {
    if (!may(permission, resource)) {
      throw refusal(AccessMessage.NOT_PERMITTED.of(shownRole(), permission.name(), resource.cql()));
    }
  }

  /** The action completes the sentence that only a superuser may do so. */
  public void requireSuperuser(Message action) {
    if (!isSuperuser()) {
      throw refusal(AccessMessage.ONLY_SUPERUSER.of(action));
    }
  }

  /** Throws unless it has logged in, and may use the coordinator's datacenter. */
  public void requireLogin() {
    if (!isChecked()) {
      return;
    } else if (role == null) {
      throw refusal(AccessMessage.NOT_LOGGED_IN.of());
    } else if (config.checksDatacenters() && datacenter != null) {
      Roles.Standing standing = roles.get().standing(role);
      SortedSet<String> allowed = standing.role().datacenters();
      if (!standing.role().login()
          || !(standing.superuser()
              || allowed == null
              || allowed.isEmpty()
              || allowed.contains(datacenter))) {
        throw refusal(AccessMessage.NOT_THIS_DATACENTER.of(shownRole(), datacenter));
      }
    }
  }

  public String shownRole() {
    return Identifiers.quoteIfNeeded(requireNonNullElse(role, ""));
  }

  public static CqlException refusal(Message why) {
    return new CqlException(ErrorCode.UNAUTHORIZED, why);
  }
}
