package dev.ringside.engine.config;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Cassandra 5.0's guardrails that a client can meet, as their settings. */
public final class Guardrails {
  /**
   * Either may be {@link Kind#OFF}. A value passes a floor by being less, and else by being more.
   */
  public record Threshold(Setting<Long> warn, Setting<Long> fail, boolean floor) {
    public boolean isSet(Config config) {
      return config.get(warn) != Kind.OFF || config.get(fail) != Kind.OFF;
    }

    public boolean passes(long value, long limit) {
      return limit != Kind.OFF && (floor ? value < limit : value > limit);
    }
  }

  /** The values that draw a warning, and those that are refused. */
  public record Values(Setting<List<String>> warned, Setting<List<String>> disallowed) {}

  private static final List<Setting<?>> SETTINGS = new ArrayList<>();
  private static final List<Threshold> THRESHOLDS = new ArrayList<>();
  private static final Kind<Long> COUNT =
      Kind.orOff(Kind.COUNT.where(count -> count > 0, SettingMessage.A_THRESHOLD.of()));
  private static final Kind<Long> SIZE =
      Kind.orOff(Kind.SIZE.where(bytes -> bytes > 0, SettingMessage.A_SIZE.of()));
  private static final Kind<List<String>> LEVELS =
      Kind.someOf(Stream.of(Consistency.values()).map(Consistency::name).toList());
  private static final Kind<List<String>> PROPERTIES =
      Kind.someOf(
          List.of(
              "additional_write_policy",
              "allow_auto_snapshot",
              "bloom_filter_fp_chance",
              "caching",
              "cdc",
              "comment",
              "compaction",
              "compression",
              "crc_check_chance",
              "default_time_to_live",
              "extensions",
              "gc_grace_seconds",
              "id",
              "incremental_backups",
              "max_index_interval",
              "memtable",
              "memtable_flush_period_in_ms",
              "min_index_interval",
              "read_repair",
              "speculative_retry"));

  public static final Threshold KEYSPACES = count("keyspaces");
  public static final Threshold TABLES = count("tables");
  public static final Threshold COLUMNS_PER_TABLE = count("columns_per_table");
  public static final Threshold SECONDARY_INDEXES_PER_TABLE = count("secondary_indexes_per_table");
  public static final Threshold MATERIALIZED_VIEWS_PER_TABLE =
      count("materialized_views_per_table");
  public static final Threshold FIELDS_PER_UDT = count("fields_per_udt");
  public static final Threshold VECTOR_DIMENSIONS = count("vector_dimensions");
  public static final Threshold PAGE_SIZE = count("page_size");
  public static final Threshold PARTITION_KEYS_IN_SELECT = count("partition_keys_in_select");
  public static final Threshold IN_SELECT_CARTESIAN_PRODUCT = count("in_select_cartesian_product");
  public static final Threshold ITEMS_PER_COLLECTION = count("items_per_collection");
  public static final Threshold MAXIMUM_REPLICATION_FACTOR = count("maximum_replication_factor");
  public static final Threshold DATA_DISK_USAGE_PERCENTAGE = count("data_disk_usage_percentage");
  public static final Threshold MINIMUM_REPLICATION_FACTOR =
      threshold("minimum_replication_factor", COUNT, "-1", "-1", true);
  public static final Threshold SAI_SSTABLE_INDEXES_PER_QUERY =
      threshold("sai_sstable_indexes_per_query", COUNT, "32", "-1", false);
  public static final Threshold COLUMN_VALUE_SIZE =
      threshold("column_value_size", SIZE, "", "", false);
  public static final Threshold COLLECTION_SIZE = threshold("collection_size", SIZE, "", "", false);
  public static final Threshold SAI_STRING_TERM_SIZE =
      threshold("sai_string_term_size", SIZE, "1KiB", "8KiB", false);
  public static final Threshold SAI_FROZEN_TERM_SIZE =
      threshold("sai_frozen_term_size", SIZE, "1KiB", "8KiB", false);
  public static final Threshold SAI_VECTOR_TERM_SIZE =
      threshold("sai_vector_term_size", SIZE, "16KiB", "32KiB", false);
  public static final Threshold MAXIMUM_TIMESTAMP =
      threshold("maximum_timestamp", Kind.orOff(Kind.TIME), "", "", false);
  public static final Threshold MINIMUM_TIMESTAMP =
      threshold("minimum_timestamp", Kind.orOff(Kind.TIME), "", "", false);
  public static final Setting<Long> DATA_DISK_USAGE_MAX_DISK_SIZE =
      setting("data_disk_usage_max_disk_size", SIZE, "");
  public static final Values READ_CONSISTENCY_LEVELS = values("read_consistency_levels", LEVELS);
  public static final Values WRITE_CONSISTENCY_LEVELS = values("write_consistency_levels", LEVELS);
  public static final Values TABLE_PROPERTIES = values("table_properties", PROPERTIES);
  public static final Setting<List<String>> TABLE_PROPERTIES_IGNORED =
      setting("table_properties_ignored", PROPERTIES, "");
  public static final Setting<Boolean> USER_TIMESTAMPS = allowed("user_timestamps");
  public static final Setting<Boolean> ALTER_TABLE = allowed("alter_table");
  public static final Setting<Boolean> GROUP_BY = allowed("group_by");
  public static final Setting<Boolean> DROP_TRUNCATE_TABLE = allowed("drop_truncate_table");
  public static final Setting<Boolean> DROP_KEYSPACE = allowed("drop_keyspace");
  public static final Setting<Boolean> SECONDARY_INDEXES = allowed("secondary_indexes");
  public static final Setting<Boolean> UNCOMPRESSED_TABLES = allowed("uncompressed_tables");
  public static final Setting<Boolean> COMPACT_TABLES = allowed("compact_tables");
  public static final Setting<Boolean> READ_BEFORE_WRITE_LIST_OPERATIONS =
      allowed("read_before_write_list_operations");
  public static final Setting<Boolean> ALLOW_FILTERING = allowed("allow_filtering");
  public static final Setting<Boolean> SIMPLESTRATEGY = allowed("simplestrategy");
  public static final Setting<Boolean> VECTOR_TYPE = allowed("vector_type");
  public static final Setting<Boolean> ZERO_TTL_ON_TWCS = allowed("zero_ttl_on_twcs");
  public static final Setting<Boolean> INTERSECT_FILTERING_QUERY =
      allowed("intersect_filtering_query");
  public static final Setting<Boolean> NON_PARTITION_RESTRICTED_INDEX_QUERY =
      allowed("non_partition_restricted_index_query");
  public static final Setting<Boolean> ZERO_TTL_ON_TWCS_WARNED =
      setting("zero_ttl_on_twcs_warned", Kind.FLAG, "true");
  public static final Setting<Boolean> INTERSECT_FILTERING_QUERY_WARNED =
      setting("intersect_filtering_query_warned", Kind.FLAG, "true");

  private Guardrails() {}

  private static <T> Setting<T> setting(String key, Kind<T> kind, String usual) {
    Setting<T> setting = new Setting<>(key, Setting.Group.GUARDRAILS, kind, usual, null);
    SETTINGS.add(setting);
    return setting;
  }

  private static Setting<Boolean> allowed(String feature) {
    return setting(feature + "_enabled", Kind.FLAG, "true");
  }

  private static Threshold count(String name) {
    return threshold(name, COUNT, "-1", "-1", false);
  }

  private static Threshold threshold(
      String name, Kind<Long> kind, String warn, String fail, boolean floor) {
    THRESHOLDS.add(
        new Threshold(
            setting(name + "_warn_threshold", kind, warn),
            setting(name + "_fail_threshold", kind, fail),
            floor));
    return THRESHOLDS.getLast();
  }

  private static Values values(String name, Kind<List<String>> kind) {
    return new Values(setting(name + "_warned", kind, ""), setting(name + "_disallowed", kind, ""));
  }

  static Stream<Setting<?>> settings() {
    return SETTINGS.stream();
  }

  /** Throws if a guardrail would fail before it warns. */
  static void check(Config config) {
    for (Threshold threshold : THRESHOLDS) {
      long warn = config.get(threshold.warn);
      if (warn != Kind.OFF && threshold.passes(warn, config.get(threshold.fail))) {
        throw CqlException.config(SettingMessage.FAILS_FIRST.of(threshold.fail, threshold.warn));
      }
    }
  }
}
