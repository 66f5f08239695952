package dev.ringside.engine.access;

import dev.ringside.engine.cql.tree.Permission;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All roles at one moment. A change gives new ones, and no change the same. For the event loop. */
public final class Roles {
  public static final String FIRST_SUPERUSER = "cassandra";

  /** A role with all that it inherits. */
  public record Standing(
      Role role, Set<String> roles, boolean superuser, Map<Resource, Set<Permission>> grants) {}

  private final SortedMap<String, Role> byName;
  private final SortedMap<String, String> identities;
  private final Map<String, Standing> standings = new HashMap<>();

  Roles(SortedMap<String, Role> byName, SortedMap<String, String> identities) {
    this.byName = byName;
    this.identities = identities;
  }

  /** As in a new Cassandra: one superuser, whose password is its name. */
  public static Roles initial() {
    Role.Password password =
        new Role.Password("$2a$10$ojobn25eg1QsLs782yoDXuES51grSoCIcaljYwt6M0VjK8KOtVU/G", 0);
    return new Roles(new TreeMap<>(), new TreeMap<>())
        .with(Role.named(FIRST_SUPERUSER).with(true, true, password, null));
  }

  /** By name. */
  public Collection<Role> all() {
    return Collections.unmodifiableCollection(byName.values());
  }

  public @Nullable Role find(String name) {
    return byName.get(name);
  }

  /** The role for each identity of a client's certificate. */
  public SortedMap<String, String> identities() {
    return Collections.unmodifiableSortedMap(identities);
  }

  /** A role that has been dropped has nothing. */
  public Standing standing(String name) {
    return standings.computeIfAbsent(name, this::inherit);
  }

  private Standing inherit(String name) {
    Role role = byName.getOrDefault(name, Role.named(name));
    Set<String> roles = new TreeSet<>(Set.of(name));
    Map<Resource, Set<Permission>> grants = new HashMap<>();
    boolean superuser = false;
    Deque<Role> waiting = new ArrayDeque<>(List.of(role));
    while (!waiting.isEmpty()) {
      Role next = waiting.pop();
      superuser |= next.superuser();
      next.grants()
          .forEach((on, some) ->
              grants.computeIfAbsent(on, _ -> EnumSet.noneOf(Permission.class)).addAll(some));
      next.memberOf().stream()
          .filter(roles::add)
          .map(this::find)
          .filter(Objects::nonNull)
          .forEach(waiting::push);
    }
    return new Standing(role, roles, superuser, grants);
  }

  public Roles with(Role role) {
    if (role.equals(find(role.name()))) {
      return this;
    }
    SortedMap<String, Role> next = new TreeMap<>(byName);
    next.put(role.name(), role);
    return new Roles(next, identities);
  }

  /** Whatever names the role goes with it. */
  public Roles without(String name) {
    Roles next = new Roles(new TreeMap<>(byName), new TreeMap<>(identities));
    next.byName.remove(name);
    next.byName.replaceAll((_, role) -> role.withMembership(name, false));
    next.identities.values().removeIf(name::equals);
    return next.withoutGrants(Resource.role(name)::equals);
  }

  public Roles withoutGrants(Predicate<Resource> gone) {
    SortedMap<String, Role> next = new TreeMap<>(byName);
    next.replaceAll((_, role) -> role.withoutGrants(gone));
    return next.equals(byName) ? this : new Roles(next, identities);
  }

  /** A null role drops the identity. */
  public Roles withIdentity(String identity, @Nullable String role) {
    SortedMap<String, String> next = new TreeMap<>(identities);
    next.compute(identity, (_, _) -> role);
    return new Roles(byName, next);
  }
}
