package dev.ringside.engine.access;

import dev.ringside.engine.cql.tree.Permission;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A role as it was defined, without what it inherits.
 *
 * @param datacenters empty for all, and null if they were never set
 */
public record Role(
    String name,
    boolean superuser,
    boolean login,
    @Nullable Password password,
    @Nullable SortedSet<String> datacenters,
    SortedSet<String> memberOf,
    Map<Resource, Set<Permission>> grants) {
  /** Its time is by the cluster's clock. */
  public record Password(String hash, long setAtMicros) {
    @Override
    public String toString() {
      return "Password";
    }
  }

  public static Role named(String name) {
    return new Role(name, false, false, null, null, Collections.emptySortedSet(), Map.of());
  }

  public Role with(
      boolean isSuperuser,
      boolean canLogIn,
      @Nullable Password secret,
      @Nullable SortedSet<String> places) {
    return new Role(name, isSuperuser, canLogIn, secret, places, memberOf, grants);
  }

  public Role withMembership(String other, boolean member) {
    SortedSet<String> next = new TreeSet<>(memberOf);
    return (member ? next.add(other) : next.remove(other))
        ? new Role(name, superuser, login, password, datacenters, next, grants)
        : this;
  }

  public Set<Permission> grantsOn(Resource resource) {
    return grants.getOrDefault(resource, Set.of());
  }

  public Role with(Resource resource, Set<Permission> permissions, boolean granted) {
    Set<Permission> there = EnumSet.noneOf(Permission.class);
    there.addAll(grantsOn(resource));
    if (!(granted ? there.addAll(permissions) : there.removeAll(permissions))) {
      return this;
    }
    Map<Resource, Set<Permission>> next = new LinkedHashMap<>(grants);
    next.compute(resource, (_, _) -> there.isEmpty() ? null : there);
    return new Role(name, superuser, login, password, datacenters, memberOf, next);
  }

  Role withoutGrants(Predicate<Resource> gone) {
    if (grants.keySet().stream().noneMatch(gone)) {
      return this;
    }
    Map<Resource, Set<Permission>> next = new LinkedHashMap<>(grants);
    next.keySet().removeIf(gone);
    return new Role(name, superuser, login, password, datacenters, memberOf, next);
  }
}
