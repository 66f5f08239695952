package dev.ringside.engine.query.access;

import dev.ringside.engine.access.Caller;
import dev.ringside.engine.access.Resource;
import dev.ringside.engine.access.Role;
import dev.ringside.engine.access.Roles;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.config.Setting;
import dev.ringside.engine.cql.tree.AccessStatement;
import dev.ringside.engine.cql.tree.Permission;
import dev.ringside.engine.cql.tree.ResourceKind;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** LIST ROLES, LIST USERS and LIST PERMISSIONS. */
record Listings(Caller caller, Resources resources) {
  private static final Resource ALL_ROLES = Resource.all(ResourceKind.ALL_ROLES);
  private static final MapType OPTIONS = new MapType(NativeType.TEXT, NativeType.TEXT, false);

  Result roles(AccessStatement.ListRoles list) {
    Roles roles = Change.rolesFor(caller);
    String of = list.of() == null ? null : Change.existing(roles, list.of()).name();
    if (!caller.may(Permission.DESCRIBE, ALL_ROLES)) {
      if (of == null) {
        of = caller.role();
      } else if (!caller.has(of)) {
        caller.require(Permission.DESCRIBE, ALL_ROLES);
      }
    }
    Stream<Role> listed = of == null ? roles.all().stream() : rolesOf(roles, of, list.recursive());
    return list.users()
        ? new Result.Rows(
            List.of(text("users", "name"), flag("users", "super"), text("users", "datacenters")),
            listed
                .filter(Role::login)
                .<byte[] @Nullable []>map(role ->
                    new byte[][] {
                      Bytes.ofText(role.name()),
                      Numbers.ofBoolean(roles.standing(role.name()).superuser()),
                      datacenters(roles, role)
                    })
                .toList(),
            null)
        : new Result.Rows(
            List.of(
                text("roles", "role"),
                flag("roles", "super"),
                flag("roles", "login"),
                column("roles", "options", OPTIONS),
                text("roles", "datacenters")),
            listed
                .<byte[] @Nullable []>map(role ->
                    new byte[][] {
                      Bytes.ofText(role.name()),
                      Numbers.ofBoolean(role.superuser()),
                      Numbers.ofBoolean(role.login()),
                      OPTIONS.join(List.of()),
                      datacenters(roles, role)
                    })
                .toList(),
            null);
  }

  private static Stream<Role> rolesOf(Roles roles, String name, boolean recursive) {
    Roles.Standing standing = roles.standing(name);
    return standing.roles().stream()
        .filter(
            other -> recursive || other.equals(name) || standing.role().memberOf().contains(other))
        .flatMap(other -> Stream.ofNullable(roles.find(other)));
  }

  private byte[] datacenters(Roles roles, Role role) {
    SortedSet<String> allowed = role.datacenters();
    boolean checked = caller.config().checksDatacenters();
    return Bytes.ofText(
        checked && !role.login()
            ? "n/a"
            : !checked
                    || allowed == null
                    || allowed.isEmpty()
                    || roles.standing(role.name()).superuser()
                ? "ALL"
                : String.join(", ", allowed));
  }

  Result permissions(AccessStatement.ListPermissions list) {
    Roles roles = Change.rolesFor(caller);
    Resource on = list.on() == null ? null : resources.existing(list.on(), roles);
    String of = list.of() == null ? null : Change.existing(roles, list.of()).name();
    if (!caller.config().checksPermissions()) {
      throw CqlException.invalid(Change.needs(Setting.AUTHORIZER));
    } else if (of == null || !caller.has(of)) {
      caller.require(Permission.DESCRIBE, of == null ? ALL_ROLES : Resource.role(of));
    }
    Predicate<Resource> wanted =
        on == null ? _ -> true : list.recursive() ? on.withParents()::contains : on::equals;
    Schema schema = resources.namespace().schema();
    List<byte[] @Nullable []> rows = new ArrayList<>();
    for (Role role : of == null ? roles.all() : rolesOf(roles, of, true).toList()) {
      byte[] name = Bytes.ofText(role.name());
      for (Resource resource :
          role.grants().keySet().stream()
              .filter(wanted)
              .sorted(Comparator.comparing(it -> it.path(schema)))
              .toList()) {
        role.grantsOn(resource).stream()
            .filter(list.permissions()::contains)
            .forEach(permission ->
                rows.add(
                    new byte[][] {
                      name,
                      name,
                      Bytes.ofText(resource.label(schema)),
                      Bytes.ofText(permission.name())
                    }));
      }
    }
    return rows.isEmpty()
        ? Result.NOTHING
        : new Result.Rows(
            Stream.of("role", "username", "resource", "permission")
                .map(name -> text("permissions", name))
                .toList(),
            rows,
            null);
  }

  private static ColumnSpec text(String table, String name) {
    return column(table, name, NativeType.TEXT);
  }

  private static ColumnSpec flag(String table, String name) {
    return column(table, name, NativeType.BOOLEAN);
  }

  private static ColumnSpec column(String table, String name, CqlType type) {
    return new ColumnSpec("system_auth", table, name, type, null);
  }
}
