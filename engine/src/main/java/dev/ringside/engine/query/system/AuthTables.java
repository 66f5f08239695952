package dev.ringside.engine.query.system;

import static dev.ringside.engine.types.NativeType.BOOLEAN;
import static dev.ringside.engine.types.NativeType.TEXT;

import dev.ringside.engine.access.Resource;
import dev.ringside.engine.access.Role;
import dev.ringside.engine.access.Roles;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.SetType;
import dev.ringside.engine.types.TupleType;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The tables of {@code system_auth}, made up from the roles. */
final class AuthTables {
  private static final SetType TEXTS = new SetType(TEXT, false);

  private AuthTables() {}

  static List<SystemTable> all() {
    return List.of(
        define("roles", "role")
            .columns(BOOLEAN, "can_login", "is_superuser")
            .columns(TEXT, "salted_hash")
            .columns(TEXTS, "member_of")
            .filledBy(eachRole(AuthTables::role)),
        define("role_members", "role")
            .clustering(TEXT, "member")
            .filledBy(
                eachRole((rows, role) -> role.memberOf().forEach(of -> rows.add(of, role.name())))),
        define("role_permissions", "role")
            .clustering(TEXT, "resource")
            .columns(TEXTS, "permissions")
            .filledBy(eachRole(AuthTables::permissions)),
        define("resource_role_permissons_index", "resource")
            .clustering(TEXT, "role")
            .filledBy(
                eachRole((rows, role) ->
                    role.grants()
                        .keySet()
                        .forEach(on -> rows.add(on.path(rows.executor().schema()), role.name())))),
        define("network_permissions", "role")
            .columns(TEXTS.freeze(), "dcs")
            .filledBy(eachRole(AuthTables::datacenters)),
        define("identity_to_role", "identity")
            .columns(TEXT, "role")
            .filledBy(rows ->
                roles(rows)
                    .identities()
                    .forEach((identity, role) -> rows.add(identity).set("role", role))),
        define("cidr_permissions", "role").columns(TEXTS.freeze(), "cidr_groups").empty(),
        define("cidr_groups", "cidr_group")
            .columns(
                new SetType(new TupleType(List.of(NativeType.INET, NativeType.SMALLINT)), true),
                "cidrs")
            .empty());
  }

  private static SystemTable.Definition define(String name, String key) {
    return SystemTable.define("system_auth", name, key);
  }

  private static Roles roles(SystemRows rows) {
    return rows.executor().caller().roles().get();
  }

  private static Consumer<SystemRows> eachRole(BiConsumer<SystemRows, Role> add) {
    return rows -> roles(rows).all().forEach(role -> add.accept(rows, role));
  }

  private static void role(SystemRows rows, Role role) {
    SystemRows.Entry row =
        rows.add(role.name()).set("can_login", role.login()).set("is_superuser", role.superuser());
    role.memberOf().forEach(of -> row.element("member_of", Bytes.ofText(of), Bytes.EMPTY));
    if (role.password() != null) {
      row.set("salted_hash", role.password().hash());
    }
  }

  private static void permissions(SystemRows rows, Role role) {
    role.grants()
        .forEach((on, granted) -> {
          SystemRows.Entry row = rows.add(role.name(), on.path(rows.executor().schema()));
          granted.forEach(permission ->
              row.element("permissions", Bytes.ofText(permission.name()), Bytes.EMPTY));
        });
  }

  private static void datacenters(SystemRows rows, Role role) {
    if (role.datacenters() != null) {
      rows.add(Resource.role(role.name()).path(rows.executor().schema()))
          .set("dcs", role.datacenters().stream());
    }
  }
}
