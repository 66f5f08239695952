package dev.ringside.engine.query.access;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.engine.access.AccessMessage;
import dev.ringside.engine.access.Bcrypt;
import dev.ringside.engine.access.Caller;
import dev.ringside.engine.access.Resource;
import dev.ringside.engine.access.Role;
import dev.ringside.engine.access.Roles;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.config.Setting;
import dev.ringside.engine.cql.tree.AccessStatement;
import dev.ringside.engine.cql.tree.AccessStatement.RoleOptions;
import dev.ringside.engine.cql.tree.Permission;
import dev.ringside.engine.cql.tree.ResourceKind;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.types.Identifiers;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/**
 * CREATE, ALTER and DROP of roles and identities. Each refuses in the order in which Cassandra
 * does.
 */
final class RoleChanges {
  private static final long PASSWORD_PAUSE_MICROS = 5_000_000;
  private static final int LONGEST_NAME_BYTES = 65_535;

  private final Executor executor;
  private final Caller caller;

  RoleChanges(Executor executor) {
    this.executor = executor;
    caller = executor.caller();
  }

  Change create(AccessStatement.CreateRole create, @Nullable String hash) {
    RoleOptions options = create.options();
    caller.require(Permission.CREATE, Resource.all(ResourceKind.ALL_ROLES));
    if (Boolean.TRUE.equals(options.superuser())) {
      requireSuperuser(AccessMessage.MAKE_SUPERUSER);
    }
    check(options);
    checkName(create.role());
    Roles roles = Change.rolesFor(caller);
    if (roles.find(create.role()) != null) {
      if (create.ifNotExists()) {
        return new Change(roles, create.role());
      }
      throw CqlException.invalid(
          AccessMessage.ROLE_EXISTS.of(Identifiers.quoteIfNeeded(create.role())));
    }
    Role role = changed(Role.named(create.role()), options, hash);
    SortedSet<String> datacenters =
        caller.config().checksDatacenters()
            ? requireNonNullElse(options.datacenters(), Collections.emptySortedSet())
            : null;
    Roles next =
        roles.with(role.with(role.superuser(), role.login(), role.password(), datacenters));
    return new Change(
        Grants.toCreator(next, caller, List.of(Resource.role(role.name()))), role.name());
  }

  Change alter(AccessStatement.AlterRole alter, @Nullable String hash) {
    RoleOptions options = alter.options();
    authorize(alter.role(), options);
    check(options);
    if (options.isEmpty()) {
      throw CqlException.invalid(AccessMessage.NOTHING_TO_ALTER.of());
    }
    Roles roles = Change.rolesFor(caller);
    if (alter.ifExists() && roles.find(alter.role()) == null) {
      return new Change(roles, alter.role());
    }
    Role role = Change.existing(roles, alter.role());
    Role.Password old = role.password();
    if (options.password() != null
        && !caller.owner()
        && old != null
        && Math.abs(executor.wallMicros() - old.setAtMicros()) <= PASSWORD_PAUSE_MICROS) {
      throw new CqlException(
          ErrorCode.OVERLOADED,
          AccessMessage.PASSWORD_TOO_SOON.of(Identifiers.quoteIfNeeded(role.name())));
    } else if (options.datacenters() != null && !caller.config().checksDatacenters()) {
      throw CqlException.invalid(Change.needs(Setting.NETWORK_AUTHORIZER));
    }
    return new Change(roles.with(changed(role, options, hash)), role.name());
  }

  private void authorize(String role, RoleOptions options) {
    if (options.superuser() != null) {
      if (caller.has(role)) {
        throw Caller.refusal(AccessMessage.OWN_SUPERUSER.of());
      }
      requireSuperuser(AccessMessage.MAKE_SUPERUSER);
    }
    if (options.datacenters() != null || options.cidrGroups() != null) {
      requireSuperuser(AccessMessage.CHANGE_PLACES);
    }
    if (!role.equals(caller.role())) {
      caller.require(Permission.ALTER, Resource.role(role));
    } else if ((options.login() != null || options.custom()) && !caller.isSuperuser()) {
      throw Caller.refusal(AccessMessage.OWN_LOGIN.of());
    }
  }

  private void requireSuperuser(AccessMessage action) {
    var _ = Change.rolesFor(caller);
    caller.requireSuperuser(action.of());
  }

  private Role changed(Role role, RoleOptions options, @Nullable String hash) {
    return role.with(
        requireNonNullElse(options.superuser(), role.superuser()),
        requireNonNullElse(options.login(), role.login()),
        hash == null ? role.password() : new Role.Password(hash, executor.wallMicros()),
        options.datacenters() == null ? role.datacenters() : options.datacenters());
  }

  private void check(RoleOptions options) {
    String authenticator = caller.config().get(Setting.AUTHENTICATOR);
    Collection<String> known = executor.topology().datacenters();
    Message fault = null;
    if (options.custom()) {
      fault = AccessMessage.NO_OPTIONS.of();
    } else if ((options.password() != null || options.hash() != null)
        && !authenticator.contains("Password")) {
      fault =
          caller.config().asksForLogin()
              ? AccessMessage.NO_PASSWORDS.of(authenticator)
              : AccessMessage.LOGIN_IS_OFF.of();

    } else if (options.hash() != null && !Bcrypt.isHash(options.hash())) {
      fault = AccessMessage.BAD_HASH.of(Bcrypt.GREATEST_COST);
    } else if (options.datacenters() != null && !known.containsAll(options.datacenters())) {
      fault =
          AccessMessage.NO_SUCH_DATACENTER.of(
              options.datacenters().stream()
                  .filter(it -> !known.contains(it))
                  .findFirst()
                  .orElseThrow(),
              String.join(", ", known));
    } else if (options.cidrGroups() != null && !options.cidrGroups().isEmpty()) {
      fault = AccessMessage.NO_SUCH_CIDR_GROUP.of(options.cidrGroups().first());
    }
    if (fault != null) {
      throw CqlException.invalid(fault);
    }
  }

  private static void checkName(String name) {
    if (name.isEmpty() || Bytes.ofText(name).length > LONGEST_NAME_BYTES) {
      throw CqlException.invalid(AccessMessage.BAD_ROLE_NAME.of(LONGEST_NAME_BYTES));
    }
  }

  Change drop(AccessStatement.DropRole drop) {
    caller.require(Permission.DROP, Resource.role(drop.role()));
    Roles roles = Change.rolesFor(caller);
    if (drop.ifExists() && roles.find(drop.role()) == null) {
      return new Change(roles, drop.role());
    } else if (roles.standing(Change.existing(roles, drop.role()).name()).superuser()) {
      requireSuperuser(AccessMessage.MAKE_SUPERUSER);
    }
    if (drop.role().equals(caller.role())) {
      throw CqlException.invalid(AccessMessage.DROP_SELF.of());
    }
    return new Change(roles.without(drop.role()), drop.role());
  }

  Change add(AccessStatement.AddIdentity add) {
    caller.require(Permission.CREATE, Resource.all(ResourceKind.ALL_ROLES));
    Roles roles = Change.rolesFor(caller);
    if (roles.standing(Change.existing(roles, add.role()).name()).superuser()) {
      requireSuperuser(AccessMessage.MAKE_SUPERUSER);
    }
    checkName(add.identity());
    if (!roles.identities().containsKey(add.identity())) {
      return new Change(roles.withIdentity(add.identity(), add.role()), add.role());
    } else if (add.ifNotExists()) {
      return new Change(roles, add.role());
    }
    throw CqlException.invalid(AccessMessage.IDENTITY_EXISTS.of(add.identity()));
  }

  Change drop(AccessStatement.DropIdentity drop) {
    Roles roles = Change.rolesFor(caller);
    String role = roles.identities().get(drop.identity());
    caller.require(
        Permission.DROP, role == null ? Resource.all(ResourceKind.ALL_ROLES) : Resource.role(role));
    if (role == null) {
      if (drop.ifExists()) {
        return new Change(roles, drop.identity());
      }
      throw CqlException.invalid(AccessMessage.NO_SUCH_IDENTITY.of(drop.identity()));
    } else if (roles.standing(role).superuser()) {
      requireSuperuser(AccessMessage.MAKE_SUPERUSER);
    }
    return new Change(roles.withIdentity(drop.identity(), null), role);
  }
}
