package dev.ringside.engine.access;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.cql.tree.Permission;
import dev.ringside.engine.cql.tree.ResourceKind;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.FileFormat;
import dev.ringside.engine.env.Piece;
import dev.ringside.engine.schema.Schema;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A cluster's roles, in two durable files. The hashes of passwords have one to themselves, which a
 * lab file leaves out. Neither is read before it is needed, or written before a role changes.
 */
public final class RoleFiles {
  public static final String PASSWORDS = "passwords";

  private final Disk disk;
  private final Path rolesPath;
  private final Path passwordsPath;
  private @Nullable Roles roles;

  public RoleFiles(Disk disk, Path folder) {
    this.disk = disk;
    rolesPath = folder.resolve("roles");
    passwordsPath = folder.resolve(PASSWORDS);
  }

  public Roles roles() {
    if (roles == null) {
      roles = disk.exists(rolesPath) ? read() : Roles.initial();
    }
    return roles;
  }

  /** After a rewind has put other files in their place. */
  public void reload() {
    roles = null;
  }

  public List<Piece> pieces() {
    return Stream.of(rolesPath, passwordsPath)
        .filter(disk::exists)
        .<Piece>map(Piece.Finished::new)
        .toList();
  }

  /** Before the schema changes, so that no crash leaves a grant for a later table of that name. */
  public void revokeOnDropped(Schema before, Schema after) {
    if (roles != null || disk.exists(rolesPath)) {
      set(roles().withoutGrants(resource -> resource.isIn(before) && !resource.isIn(after)));
    }
  }

  /** A hash counts only for a role in the other file, so a crash between the two harms nothing. */
  public void set(Roles next) {
    if (next == roles()) {
      return;
    }
    Map<String, Role.Password> passwords = passwordsOf(next);
    if (!passwords.equals(passwordsOf(roles())) || !disk.exists(rolesPath)) {
      disk.replace(
          passwordsPath,
          FileFormat.PASSWORDS.seal(out ->
              out.writeList(
                  passwords.entrySet(),
                  it ->
                      out.writeText(it.getKey())
                          .writeText(it.getValue().hash())
                          .writeLong(it.getValue().setAtMicros()))));
    }
    disk.replace(
        rolesPath,
        FileFormat.ROLES.seal(out ->
            out.writeList(next.all(), role -> write(role, out))
                .writeList(
                    next.identities().entrySet(),
                    it -> out.writeText(it.getKey()).writeText(it.getValue()))));
    roles = next;
  }

  private static Map<String, Role.Password> passwordsOf(Roles roles) {
    Map<String, Role.Password> passwords = new LinkedHashMap<>();
    for (Role role : roles.all()) {
      if (role.password() != null) {
        passwords.put(role.name(), role.password());
      }
    }
    return passwords;
  }

  private static void write(Role role, ByteWriter out) {
    out.writeText(role.name()).writeBoolean(role.superuser()).writeBoolean(role.login());
    out.writeBoolean(role.datacenters() != null);
    if (role.datacenters() != null) {
      out.writeList(role.datacenters(), out::writeText);
    }
    out.writeList(role.memberOf(), out::writeText);
    out.writeList(
        role.grants().entrySet(),
        grant -> {
          Resource on = grant.getKey();
          out.writeText(on.kind().name())
              .writeText(on.keyspace())
              .writeText(on.name())
              .writeText(on.arguments());
          out.writeList(grant.getValue(), permission -> out.writeText(permission.name()));
        });
  }

  private Roles read() {
    Map<String, Role.Password> passwords = new HashMap<>();
    if (disk.exists(passwordsPath)) {
      ByteReader in = FileFormat.PASSWORDS.unseal(disk.readAll(passwordsPath), passwordsPath);
      for (int left = in.readCount(); left > 0; left--) {
        passwords.put(in.readText(), new Role.Password(in.readText(), in.readLong()));
      }
    }
    ByteReader in = FileFormat.ROLES.unseal(disk.readAll(rolesPath), rolesPath);
    SortedMap<String, Role> byName = new TreeMap<>();
    in.readList(() -> readRole(in, passwords)).forEach(role -> byName.put(role.name(), role));
    SortedMap<String, String> identities = new TreeMap<>();
    for (int left = in.readCount(); left > 0; left--) {
      identities.put(in.readText(), in.readText());
    }
    return new Roles(byName, identities);
  }

  private static Role readRole(ByteReader in, Map<String, Role.Password> passwords) {
    String name = in.readText();
    boolean superuser = in.readBoolean();
    boolean login = in.readBoolean();
    SortedSet<String> datacenters =
        in.readBoolean() ? new TreeSet<>(in.readList(in::readText)) : null;
    SortedSet<String> memberOf = new TreeSet<>(in.readList(in::readText));
    Map<Resource, Set<Permission>> grants = new LinkedHashMap<>();
    for (int left = in.readCount(); left > 0; left--) {
      grants.put(
          new Resource(
              ResourceKind.valueOf(in.readText()), in.readText(), in.readText(), in.readText()),
          EnumSet.copyOf(in.readList(() -> Permission.valueOf(in.readText()))));
    }
    return new Role(name, superuser, login, passwords.get(name), datacenters, memberOf, grants);
  }
}
