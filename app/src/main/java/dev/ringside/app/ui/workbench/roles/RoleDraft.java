package dev.ringside.app.ui.workbench.roles;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.engine.access.Resource;
import dev.ringside.engine.cql.tree.Permission;
import dev.ringside.engine.cql.tree.ResourceKind;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.types.Identifiers;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import org.jspecify.annotations.Nullable;

/** One role as the page has it, and the statements that would make it so. */
final class RoleDraft {
  record Grant(Resource on, Permission permission) {}

  /** A role as the cluster lists it. Each inherited grant comes with a role that has it. */
  record Listed(
      boolean login,
      boolean superuser,
      Set<String> memberOf,
      Set<Grant> grants,
      Map<Grant, String> inherited) {
    static final Listed NONE = new Listed(false, false, Set.of(), Set.of(), Map.of());
  }

  final String name;
  final BooleanProperty login = new SimpleBooleanProperty();
  final BooleanProperty superuser = new SimpleBooleanProperty();
  final StringProperty password = new SimpleStringProperty("");
  final BooleanProperty dropped = new SimpleBooleanProperty();
  final ObservableSet<String> memberOf = FXCollections.observableSet(new TreeSet<>());
  final ObservableSet<Grant> grants = FXCollections.observableSet(new LinkedHashSet<>());
  private final @Nullable Listed listed;

  /** A new role has not been listed. */
  RoleDraft(String name, @Nullable Listed listed, Runnable onChange) {
    this.name = name;
    this.listed = listed;
    login.set(listed == null || listed.login());
    superuser.set(before().superuser());
    memberOf.addAll(before().memberOf());
    grants.addAll(before().grants());
    Stream.<Observable>of(login, superuser, password, dropped, memberOf, grants)
        .forEach(part -> part.addListener(_ -> onChange.run()));
  }

  private Listed before() {
    return requireNonNullElse(listed, Listed.NONE);
  }

  boolean hasAnyOn(Resource on) {
    return on.kind().permissions().stream()
        .map(permission -> new Grant(on, permission))
        .anyMatch(grant ->
            grants.contains(grant)
                || before().grants().contains(grant)
                || before().inherited().containsKey(grant));
  }

  /** Empty unless the role has the permission by another role, or by a parent of the resource. */
  Optional<String> heldThrough(Grant grant) {
    boolean ofSystem = Keyspace.isReserved(grant.on().keyspace());
    for (Resource on : grant.on().withParents()) {
      Grant there = new Grant(on, grant.permission());
      if (ofSystem && on.kind() == ResourceKind.ALL_KEYSPACES) {
        break;
      } else if (before().inherited().containsKey(there)) {
        return Optional.of(before().inherited().get(there) + " · " + on.cql());
      } else if (!there.equals(grant) && grants.contains(there)) {
        return Optional.of(on.cql());
      }
    }
    return Optional.empty();
  }

  /** What creates or alters the role itself, which must come before any grant of it. */
  Stream<String> definition() {
    List<String> options = new ArrayList<>();
    if (login.get() != before().login()) {
      options.add("LOGIN = " + login.get());
    }
    if (superuser.get() != before().superuser()) {
      options.add("SUPERUSER = " + superuser.get());
    }
    if (!password.get().isEmpty()) {
      options.add("PASSWORD = " + Identifiers.quoteString(password.get()));
    }
    String with = options.isEmpty() ? "" : " WITH " + String.join(" AND ", options);
    if (listed == null) {
      return dropped.get() ? Stream.empty() : Stream.of("CREATE ROLE " + cql() + with);
    }
    return dropped.get() || options.isEmpty()
        ? Stream.empty()
        : Stream.of("ALTER ROLE " + cql() + with);
  }

  Stream<String> changes() {
    if (dropped.get()) {
      return listed == null ? Stream.empty() : Stream.of("DROP ROLE " + cql());
    }
    return Stream.of(
            lacking(before().memberOf(), memberOf)
                .map(role -> "REVOKE " + Identifiers.quoteIfNeeded(role) + " FROM " + cql()),
            lacking(memberOf, before().memberOf())
                .map(role -> "GRANT " + Identifiers.quoteIfNeeded(role) + " TO " + cql()),
            lacking(before().grants(), grants)
                .map(grant -> "REVOKE " + spelled(grant) + " FROM " + cql()),
            lacking(grants, before().grants())
                .map(grant -> "GRANT " + spelled(grant) + " TO " + cql()))
        .flatMap(statements -> statements);
  }

  private static <T> Stream<T> lacking(Set<T> these, Set<T> others) {
    return these.stream().filter(one -> !others.contains(one));
  }

  private static String spelled(Grant grant) {
    return grant.permission() + " ON " + grant.on().cql();
  }

  private String cql() {
    return Identifiers.quoteIfNeeded(name);
  }
}
