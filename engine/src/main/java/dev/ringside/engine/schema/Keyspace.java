package dev.ringside.engine.schema;

import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.UserType;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A keyspace with its tables, views, user types and routines, each in the order of their names. */
public record Keyspace(
    String name,
    Replication replication,
    boolean durableWrites,
    List<Table> tables,
    List<UserType> types,
    List<Routine> routines) {
  /** The system keyspaces that are replicated. Each node has its own of the others. */
  public static final Set<String> REPLICATED_SYSTEM =
      Set.of("system_auth", "system_distributed", "system_traces");

  private static final Set<String> LOCAL_SYSTEM =
      Set.of("system", "system_schema", "system_views", "system_virtual_schema");

  public Keyspace {
    tables = ByName.sort(tables, Table::name);
    types = ByName.sort(types, UserType::name);
    routines = ByName.sort(routines, Routine::key);
  }

  public Keyspace(
      String name,
      Replication replication,
      boolean durableWrites,
      List<Table> tables,
      List<UserType> types) {
    this(name, replication, durableWrites, tables, types, List.of());
  }

  public Keyspace(String name, Replication replication, boolean durableWrites) {
    this(name, replication, durableWrites, List.of(), List.of());
  }

  /** Whether the name is that of a keyspace of the system. */
  public static boolean isReserved(String name) {
    return name.startsWith("system")
        && (REPLICATED_SYSTEM.contains(name) || LOCAL_SYSTEM.contains(name));
  }

  /** A table or a view. */
  public @Nullable Table table(String tableName) {
    return ByName.find(tables, Table::name, tableName);
  }

  public @Nullable UserType type(String typeName) {
    return ByName.find(types, UserType::name, typeName);
  }

  public @Nullable Routine routine(String routineName, List<CqlType> argumentTypes) {
    return ByName.find(routines, Routine::key, Routine.key(routineName, argumentTypes));
  }

  /** The functions and aggregates of one name. */
  public List<Routine> overloads(String routineName) {
    return routines.stream().filter(routine -> routine.name().equals(routineName)).toList();
  }

  public List<Table> viewsOf(Table base) {
    return tables.stream()
        .filter(table -> table.view() != null && table.view().baseTableId().equals(base.id()))
        .toList();
  }

  /** The table that has an index of this name. */
  public @Nullable Table tableWithIndex(String indexName) {
    return tables.stream()
        .filter(table -> ByName.find(table.indexes(), Index::name, indexName) != null)
        .findFirst()
        .orElse(null);
  }

  /** Adds the table, or replaces the one of its name. */
  public Keyspace with(Table table) {
    return withParts(ByName.put(tables, Table::name, table), types);
  }

  /** Adds the type, or replaces the one of its name; columns that use it are left as they are. */
  public Keyspace with(UserType type) {
    return withParts(tables, ByName.put(types, UserType::name, type));
  }

  /** Adds the routine, or replaces the one of its name and argument types. */
  public Keyspace with(Routine routine) {
    return withRoutines(ByName.put(routines, Routine::key, routine));
  }

  public Keyspace without(Routine routine) {
    return withRoutines(ByName.remove(routines, Routine::key, routine.key()));
  }

  public Keyspace withRoutines(List<Routine> newRoutines) {
    return new Keyspace(name, replication, durableWrites, tables, types, newRoutines);
  }

  public Keyspace withoutTable(String tableName) {
    return withParts(ByName.remove(tables, Table::name, tableName), types);
  }

  public Keyspace withoutType(String typeName) {
    return withParts(tables, ByName.remove(types, UserType::name, typeName));
  }

  public Keyspace withParts(List<Table> newTables, List<UserType> newTypes) {
    return new Keyspace(name, replication, durableWrites, newTables, newTypes, routines);
  }

  /** Whether a cluster, ours or a real one, has it before its user creates any. */
  public boolean isSystem() {
    return replication instanceof Replication.Local || REPLICATED_SYSTEM.contains(name);
  }
}
