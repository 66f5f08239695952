package dev.ringside.engine.cql.tree;

import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/**
 * A statement about roles and their permissions. One about a user is about a role that can log in.
 */
public sealed interface AccessStatement extends Statement {
  record CreateRole(String role, boolean ifNotExists, RoleOptions options)
      implements AccessStatement {}

  record AlterRole(String role, boolean ifExists, RoleOptions options) implements AccessStatement {}

  record DropRole(String role, boolean ifExists) implements AccessStatement {}

  /** GRANT or REVOKE of a role. */
  record Membership(boolean grant, String role, String grantee) implements AccessStatement {}

  /** GRANT or REVOKE of permissions, all of which apply to the resource. */
  record Grant(boolean grant, Set<Permission> permissions, ResourceName on, String grantee)
      implements AccessStatement {}

  record ListRoles(boolean users, @Nullable String of, boolean recursive)
      implements AccessStatement {}

  record ListPermissions(
      Set<Permission> permissions,
      @Nullable ResourceName on,
      @Nullable String of,
      boolean recursive)
      implements AccessStatement {}

  record AddIdentity(String identity, boolean ifNotExists, String role)
      implements AccessStatement {}

  record DropIdentity(String identity, boolean ifExists) implements AccessStatement {}

  /** The name is null for a kind that has none. Only a function has arguments. */
  record ResourceName(ResourceKind kind, @Nullable QualifiedName name, List<TypeName> arguments) {}

  /**
   * What is left out is null. An empty set stands for ALL.
   *
   * @param custom whether it has OPTIONS
   */
  record RoleOptions(
      @Nullable Boolean superuser,
      @Nullable Boolean login,
      @Nullable String password,
      @Nullable String hash,
      boolean custom,
      @Nullable SortedSet<String> datacenters,
      @Nullable SortedSet<String> cidrGroups) {
    public boolean isEmpty() {
      return equals(new RoleOptions(null, null, null, null, false, null, null));
    }

    @Override
    public String toString() {
      return "RoleOptions";
    }
  }
}
