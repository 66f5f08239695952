package dev.ringside.engine.query.ddl;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.tree.QualifiedName;
import dev.ringside.engine.cql.tree.SchemaStatement;
import dev.ringside.engine.cql.tree.WithOptions;
import dev.ringside.engine.query.ddl.SchemaDraft.Revision;
import dev.ringside.engine.query.system.SystemKeyspaces;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.schema.SchemaElement;
import dev.ringside.engine.topology.Topology;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** CREATE, ALTER and DROP KEYSPACE. */
final class KeyspaceChanges {

  private static final String REPLICATION = "replication";
  private static final String DURABLE = "durable_writes";
  private static final String FACTOR = "replication_factor";

  private KeyspaceChanges() {}

  static @Nullable Revision create(SchemaStatement.CreateKeyspace create, SchemaDraft draft) {
    String name = create.name().text();
    SchemaDraft.checkKeyspaceName(name);
    if (SystemKeyspaces.isLocal(name)) {
      throw create.name().span().invalid(DdlMessage.RESERVED_KEYSPACE_NAME.of(name));
    }
    Map<String, String> replication = replicationMap(create.options());
    if (replication == null) {
      throw CqlException.invalid(DdlMessage.NO_REPLICATION.of());
    } else if (draft.namespace().findKeyspace(name) != null) {
      if (create.ifNotExists()) {
        return null;
      }
      throw SchemaDraft.alreadyExists(SchemaElement.KEYSPACE, name, "");
    }
    Keyspace keyspace =
        new Keyspace(
            name, replication(replication, null, draft), create.options().flag(DURABLE, true));
    return draft.revise(keyspace, Result.Change.CREATED, Result.Target.KEYSPACE, "");
  }

  static @Nullable Revision alter(SchemaStatement.AlterKeyspace alter, SchemaDraft draft) {
    boolean ofSystem = Keyspace.REPLICATED_SYSTEM.contains(alter.name().text());
    Keyspace old =
        ofSystem
            ? draft.namespace().keyspace(alter.name().text())
            : draft.findKeyspace(alter.name().text());
    Map<String, String> replication = replicationMap(alter.options());
    if (old == null) {
      return SchemaDraft.missing(
          alter.ifExists(), SchemaElement.KEYSPACE, new QualifiedName(null, alter.name()));
    }
    Keyspace next =
        new Keyspace(
            old.name(),
            replication == null
                ? old.replication()
                : replication(replication, old.replication(), draft),
            alter.options().flag(DURABLE, old.durableWrites()),
            old.tables(),
            old.types(),
            old.routines());
    if (ofSystem) {
      return new Revision(
          draft.namespace().schema().withSystemReplication(old.name(), next.replication()),
          new Result.SchemaChanged(Result.Change.UPDATED, Result.Target.KEYSPACE, old.name(), ""));
    } else if (copies(next.replication()) > copies(old.replication())) {
      draft.warnings().accept(DdlMessage.NEW_REPLICAS_EMPTY.of(old.name()));
    }
    return draft.revise(next, Result.Change.UPDATED, Result.Target.KEYSPACE, "");
  }

  static @Nullable Revision drop(SchemaStatement.DropKeyspace drop, SchemaDraft draft) {
    String name = drop.name().text();
    if (draft.findKeyspace(name) == null) {
      return SchemaDraft.missing(
          drop.ifExists(), SchemaElement.KEYSPACE, new QualifiedName(null, drop.name()));
    }
    return new Revision(
        draft.namespace().schema().without(name),
        new Result.SchemaChanged(Result.Change.DROPPED, Result.Target.KEYSPACE, name, ""));
  }

  private static @Nullable Map<String, String> replicationMap(WithOptions options) {
    options.allowOnly(List.of(REPLICATION, DURABLE));
    Map<String, String> map = options.map(REPLICATION);
    if (map == null || map.isEmpty()) {
      return null;
    } else if (!map.containsKey("class")) {
      throw CqlException.config(DdlMessage.NO_REPLICATION_CLASS.of());
    }
    return map;
  }

  private static Replication replication(
      Map<String, String> map, @Nullable Replication previous, SchemaDraft draft) {
    OptionMap options = new OptionMap(REPLICATION, map);
    String strategy = options.className(Replication.PACKAGE);
    Replication replication =
        switch (strategy) {
          case "SimpleStrategy" ->
              new Replication.Simple(
                  factor(
                      options,
                      FACTOR,
                      previous instanceof Replication.Simple(int factor) ? factor : 1));
          case "NetworkTopologyStrategy" -> byDatacenter(options, previous, draft.topology());
          case "LocalStrategy" -> throw CqlException.invalid(DdlMessage.LOCAL_STRATEGY.of());
          default -> throw CqlException.config(DdlMessage.NO_SUCH_REPLICATION_CLASS.of(strategy));
        };
    options.checkAllUsed();
    int nodes = draft.topology().ring().members().size();
    if (copies(replication) > nodes) {
      draft.warnings().accept(DdlMessage.MORE_REPLICAS_THAN_NODES.of(copies(replication), nodes));
    }
    return replication;
  }

  /**
   * {@code replication_factor} stands for each datacenter that has no factor of its own, now or
   * before.
   */
  private static Replication byDatacenter(
      OptionMap options, @Nullable Replication previous, Topology topology) {
    boolean general = options.has(FACTOR) || options.unused().isEmpty();
    int common = factor(options, FACTOR, 1);
    Map<String, Integer> before =
        general && previous instanceof Replication.NetworkTopology old ? old.factors() : Map.of();
    SortedMap<String, Integer> factors = new TreeMap<>(before);
    if (general) {
      topology.datacenters().forEach(datacenter -> factors.putIfAbsent(datacenter, common));
    }
    options.unused().forEach(datacenter -> factors.put(datacenter, factor(options, datacenter, 0)));
    factors.values().removeIf(factor -> factor == 0);
    if (factors.isEmpty()) {
      throw CqlException.config(DdlMessage.NO_REPLICAS.of());
    }
    for (String datacenter : factors.keySet()) {
      if (!topology.datacenters().contains(datacenter)) {
        throw CqlException.config(
            DdlMessage.NO_SUCH_DATACENTER.of(
                datacenter, String.join(", ", topology.datacenters())));
      }
    }
    return new Replication.NetworkTopology(factors);
  }

  private static int factor(OptionMap options, String key, int otherwise) {
    return (int) options.integer(key, 0, Integer.MAX_VALUE, otherwise);
  }

  private static long copies(Replication replication) {
    return switch (replication) {
      case Replication.Simple simple -> simple.factor();
      case Replication.NetworkTopology topology ->
          topology.factors().values().stream().mapToLong(Integer::longValue).sum();
      case Replication.Local _ -> 1;
    };
  }
}
