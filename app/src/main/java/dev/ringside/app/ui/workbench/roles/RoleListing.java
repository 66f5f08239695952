package dev.ringside.app.ui.workbench.roles;

import dev.ringside.app.text.Cells;
import dev.ringside.engine.access.Resource;
import dev.ringside.engine.api.Session;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.tree.Permission;
import dev.ringside.engine.cql.tree.ResourceKind;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.types.Identifiers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Asks any cluster about its roles, by LIST. It waits, and throws a {@link CqlException}. */
record RoleListing(Session session) {
  /** The refusal is empty unless the cluster would not list permissions. */
  record Answer(RoleDraft.Listed role, Message refusal) {}

  List<String> names() {
    return ask("LIST ROLES").stream().map(List::getFirst).toList();
  }

  Answer of(String name, List<Resource> known) {
    String role = Identifiers.quoteString(name);
    List<List<String>> roles = ask("LIST ROLES OF " + role + " NORECURSIVE");
    List<String> own =
        roles.stream().filter(row -> row.getFirst().equals(name)).findFirst().orElseThrow();
    Map<String, Resource> byLabel = new HashMap<>();
    known.forEach(resource -> byLabel.put(resource.label(session.schema()), resource));
    Set<RoleDraft.Grant> grants = new LinkedHashSet<>();
    Map<RoleDraft.Grant, String> inherited = new HashMap<>();
    Message refusal = Message.NONE;
    try {
      for (List<String> row : ask("LIST ALL PERMISSIONS OF " + role)) {
        Resource on = byLabel.get(row.get(2));
        RoleDraft.Grant grant =
            on == null ? null : new RoleDraft.Grant(on, Permission.valueOf(row.get(3)));
        if (grant != null && row.getFirst().equals(name)) {
          grants.add(grant);
        } else if (grant != null) {
          inherited.put(grant, row.getFirst());
        }
      }
    } catch (CqlException e) {
      refusal = e.message();
    }
    return new Answer(
        new RoleDraft.Listed(
            Boolean.parseBoolean(own.get(2)),
            Boolean.parseBoolean(own.get(1)),
            roles.stream()
                .map(List::getFirst)
                .filter(other -> !other.equals(name))
                .collect(Collectors.toSet()),
            grants,
            inherited),
        refusal);
  }

  private List<List<String>> ask(String statement) {
    return session.execute(statement).result() instanceof Result.Rows rows
        ? Cells.texts(rows)
        : List.of();
  }

  /** All that can be granted on, apart from single MBeans, each after its parent. */
  static List<Resource> resources(Schema schema, List<String> roles) {
    List<Resource> all = new ArrayList<>(List.of(Resource.all(ResourceKind.ALL_KEYSPACES)));
    for (Keyspace keyspace :
        schema.keyspaces().stream().sorted(Comparator.comparing(Keyspace::isSystem)).toList()) {
      all.add(Resource.in(ResourceKind.KEYSPACE, keyspace.name()));
      all.add(Resource.in(ResourceKind.ALL_TABLES, keyspace.name()));
      keyspace.tables().forEach(table -> all.add(Resource.of(table)));
    }
    all.add(Resource.all(ResourceKind.ALL_FUNCTIONS));
    for (Keyspace keyspace : schema.keyspaces()) {
      all.add(Resource.in(ResourceKind.KEYSPACE_FUNCTIONS, keyspace.name()));
      keyspace.routines().forEach(routine -> all.add(Resource.of(routine)));
    }
    all.add(Resource.all(ResourceKind.ALL_ROLES));
    roles.forEach(role -> all.add(Resource.role(role)));
    all.add(Resource.all(ResourceKind.ALL_MBEANS));
    return all;
  }
}
