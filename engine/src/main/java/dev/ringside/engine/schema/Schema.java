package dev.ringside.engine.schema;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** All user keyspaces at one moment. Each change gives a new schema with the next epoch. */
public final class Schema {
  public static final Schema EMPTY = new Schema(0, List.of(), Map.of());

  private final long epoch;
  private final List<Keyspace> keyspaces;
  private final Map<String, Replication> systemReplication;
  private final TablesById tablesById;

  /** The keyspaces must be in the order of their names. */
  Schema(long epoch, List<Keyspace> keyspaces, Map<String, Replication> systemReplication) {
    this(epoch, keyspaces, systemReplication, TablesById.NONE);
  }

  private Schema(
      long epoch,
      List<Keyspace> keyspaces,
      Map<String, Replication> systemReplication,
      TablesById earlier) {
    this.systemReplication = systemReplication;
    this.epoch = epoch;
    this.keyspaces = keyspaces;
    tablesById = earlier.changedTo(keyspaces);
  }

  public long epoch() {
    return epoch;
  }

  /** What drivers compare to see that nodes agree. One catalog serves all, so the epoch decides. */
  public UUID version() {
    long spread = (epoch + 1) * 0x9E37_79B9_7F4A_7C15L;
    return new UUID((spread & ~0xF000L) | 0x3000, Long.MIN_VALUE | epoch);
  }

  public List<Keyspace> keyspaces() {
    return keyspaces;
  }

  public @Nullable Keyspace keyspace(String name) {
    return ByName.find(keyspaces, Keyspace::name, name);
  }

  public @Nullable Table table(UUID id) {
    return tablesById.get(id);
  }

  public @Nullable Table table(String keyspace, String name) {
    Keyspace found = keyspace(keyspace);
    return found == null ? null : found.table(name);
  }

  /** Adds the keyspace, or replaces the one of its name. */
  public Schema with(Keyspace keyspace) {
    return new Schema(
        epoch + 1, ByName.put(keyspaces, Keyspace::name, keyspace), systemReplication, tablesById);
  }

  /** Of the system's keyspaces, those whose replication has been altered. */
  public Map<String, Replication> systemReplication() {
    return systemReplication;
  }

  public Schema withSystemReplication(String keyspace, Replication replication) {
    Map<String, Replication> next = new TreeMap<>(systemReplication);
    next.put(keyspace, replication);
    return new Schema(epoch + 1, keyspaces, Collections.unmodifiableMap(next), tablesById);
  }

  public Schema without(String keyspace) {
    return new Schema(
        epoch + 1,
        ByName.remove(keyspaces, Keyspace::name, keyspace),
        systemReplication,
        tablesById);
  }
}
