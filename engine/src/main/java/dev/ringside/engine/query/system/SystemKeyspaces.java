package dev.ringside.engine.query.system;

import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.command.ReadChunk;
import dev.ringside.engine.command.ReadCommand;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The system keyspaces. They are not part of a {@link Schema}. */
public final class SystemKeyspaces {
  /** The port that the system tables give for traffic between nodes. Nothing listens there. */
  public static final int STORAGE_PORT = 7000;

  private static final String VIEWS = "system_views";
  private static final Set<String> VIRTUAL = Set.of(VIEWS, "system_virtual_schema");

  private SystemKeyspaces() {}

  /** Loaded on first use, which a cluster that no driver connects to never makes. */
  private static final class Loaded {
    static final List<SystemTable> TABLES =
        Stream.of(
                AuthTables.all(),
                BookkeepingTables.all(),
                NodeTables.all(),
                RepairTables.stored(),
                SchemaTables.all(),
                TraceTables.all())
            .flatMap(List::stream)
            .toList();

    static final List<Keyspace> KEYSPACES =
        List.of(
            keyspace("system", new Replication.Local(), TABLES),
            keyspace("system_auth", new Replication.Simple(1), TABLES),
            keyspace("system_distributed", new Replication.Simple(3), TABLES),
            keyspace("system_schema", new Replication.Local(), TABLES),
            keyspace("system_traces", new Replication.Simple(2), TABLES),
            keyspace("system_virtual_schema", new Replication.Local(), TABLES));
  }

  /** These are as many again, so a login or a read of another keyspace does not load them. */
  private static final class Views {
    static final List<SystemTable> TABLES =
        Stream.concat(VirtualTables.all().stream(), RepairTables.virtual().stream()).toList();
    static final Keyspace KEYSPACE = keyspace(VIEWS, new Replication.Local(), TABLES);
  }

  private static Keyspace keyspace(String name, Replication replication, List<SystemTable> among) {
    List<Table> tables =
        among.stream()
            .map(SystemTable::table)
            .filter(table -> table.keyspace().equals(name))
            .toList();
    return new Keyspace(name, replication, true, tables, List.of());
  }

  /** By name. */
  public static List<Keyspace> all(Schema schema) {
    return Stream.concat(Loaded.KEYSPACES.stream(), Stream.of(Views.KEYSPACE))
        .sorted(Comparator.comparing(Keyspace::name))
        .map(keyspace -> asAltered(keyspace, schema))
        .toList();
  }

  public static @Nullable Keyspace find(String name, Schema schema) {
    return name.equals(VIEWS)
        ? Views.KEYSPACE
        : Loaded.KEYSPACES.stream()
            .filter(keyspace -> keyspace.name().equals(name))
            .findFirst()
            .map(keyspace -> asAltered(keyspace, schema))
            .orElse(null);
  }

  private static Keyspace asAltered(Keyspace keyspace, Schema schema) {
    Replication altered = schema.systemReplication().get(keyspace.name());
    return altered == null
        ? keyspace
        : new Keyspace(keyspace.name(), altered, true, keyspace.tables(), List.of());
  }

  public static boolean isReserved(String keyspace) {
    return Keyspace.isReserved(keyspace);
  }

  /** Whether each node of a real cluster has its own. */
  public static boolean isLocal(String keyspace) {
    return keyspace.equals("system") || keyspace.equals("system_schema") || isVirtual(keyspace);
  }

  /** Whether even a real cluster makes up its rows as they are read. */
  public static boolean isVirtual(String keyspace) {
    return VIRTUAL.contains(keyspace);
  }

  /** Answers a read of a system table. */
  public static Promise<ReadChunk> read(ReadCommand command, Executor executor) {
    List<SystemTable> tables =
        command.table().keyspace().equals(VIEWS) ? Views.TABLES : Loaded.TABLES;
    Consumer<SystemRows> source =
        tables.stream()
            .filter(table -> table.table() == command.table())
            .findFirst()
            .orElseThrow()
            .source();
    if (source == null) {
      return executor.report(command);
    }
    SystemRows rows = new SystemRows(command, executor);
    source.accept(rows);
    return Promise.of(rows.read());
  }
}
