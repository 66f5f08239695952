package dev.ringside.engine.query.system;

import static dev.ringside.engine.query.system.SystemTable.TEXT_LIST;
import static dev.ringside.engine.types.NativeType.BIGINT;
import static dev.ringside.engine.types.NativeType.BOOLEAN;
import static dev.ringside.engine.types.NativeType.DOUBLE;
import static dev.ringside.engine.types.NativeType.FLOAT;
import static dev.ringside.engine.types.NativeType.INET;
import static dev.ringside.engine.types.NativeType.INT;
import static dev.ringside.engine.types.NativeType.TEXT;
import static dev.ringside.engine.types.NativeType.TIMESTAMP;
import static dev.ringside.engine.types.NativeType.TIMEUUID;
import static dev.ringside.engine.types.NativeType.UUID;

import dev.ringside.engine.types.MapType;
import java.util.List;

/** The tables of {@code system_views}, apart from those on repairs. */
final class VirtualTables {
  private VirtualTables() {}

  static List<SystemTable> all() {
    return List.of(
        define("batch_metrics")
            .key("name", TEXT)
            .columns(BIGINT, "max")
            .columns(DOUBLE, "p50th", "p999th", "p99th")
            .reported(),
        define("caches")
            .key("name", TEXT)
            .columns(
                BIGINT,
                "capacity_bytes",
                "hit_count",
                "recent_hit_rate_per_second",
                "recent_request_rate_per_second",
                "request_count",
                "size_bytes")
            .columns(INT, "entry_count")
            .columns(DOUBLE, "hit_ratio")
            .reported(),
        define("cidr_filtering_metrics_counts").key("name", TEXT).columns(BIGINT, "value").empty(),
        define("cidr_filtering_metrics_latencies")
            .key("name", TEXT)
            .columns(DOUBLE, "max", "p50th", "p95th", "p999th", "p99th")
            .empty(),
        define("clients")
            .key("address", INET)
            .clustering(INT, "port")
            .columns(MapType.OF_TEXT, "client_options")
            .columns(
                TEXT,
                "connection_stage",
                "driver_name",
                "driver_version",
                "hostname",
                "keyspace_name",
                "ssl_cipher_suite",
                "ssl_protocol",
                "username")
            .columns(INT, "protocol_version")
            .columns(BIGINT, "request_count")
            .columns(BOOLEAN, "ssl_enabled")
            .reported(),
        latency("coordinator_read_latency"),
        latency("coordinator_scan_latency"),
        latency("coordinator_write_latency"),
        define("cql_metrics").key("name", TEXT).columns(DOUBLE, "value").reported(),
        define("credentials_cache_keys").key("role", TEXT).empty(),
        ofTables("disk_usage").columns(BIGINT, "mebibytes").reported(),
        withVersions(
            define("gossip_info")
                .key("address", INET)
                .clustering(INT, "port")
                .columns(INT, "generation", "heartbeat", "tokens_version")
                .columns(TEXT, "hostname"),
            "dc",
            "disk_usage",
            "host_id",
            "index_status",
            "internal_address_and_port",
            "internal_ip",
            "load",
            "native_address_and_port",
            "net_version",
            "rack",
            "release_version",
            "removal_coordinator",
            "rpc_address",
            "rpc_ready",
            "schema",
            "severity",
            "sstable_versions",
            "status",
            "status_with_port",
            "x1",
            "x10",
            "x2",
            "x3",
            "x4",
            "x5",
            "x6",
            "x7",
            "x8",
            "x9",
            "x_11_padding"),
        define("internode_inbound")
            .key("address", INET)
            .key("port", INT)
            .clustering(TEXT, "dc", "rack")
            .columns(
                BIGINT,
                "corrupt_frames_recovered",
                "corrupt_frames_unrecovered",
                "error_bytes",
                "error_count",
                "expired_bytes",
                "expired_count",
                "processed_bytes",
                "processed_count",
                "received_bytes",
                "received_count",
                "scheduled_bytes",
                "scheduled_count",
                "throttled_count",
                "throttled_nanos",
                "using_bytes",
                "using_reserve_bytes")
            .empty(),
        define("internode_outbound")
            .key("address", INET)
            .key("port", INT)
            .clustering(TEXT, "dc", "rack")
            .columns(
                BIGINT,
                "active_connections",
                "connection_attempts",
                "error_bytes",
                "error_count",
                "expired_bytes",
                "expired_count",
                "overload_bytes",
                "overload_count",
                "pending_bytes",
                "pending_count",
                "sent_bytes",
                "sent_count",
                "successful_connection_attempts",
                "using_bytes",
                "using_reserve_bytes")
            .empty(),
        define("jmx_permissions_cache_keys").key("role", TEXT).empty(),
        latency("local_read_latency"),
        latency("local_scan_latency"),
        latency("local_write_latency"),
        ofTables("max_partition_size").columns(BIGINT, "mebibytes").reported(),
        ofTables("max_sstable_duration").columns(BIGINT, "max_sstable_duration").reported(),
        ofTables("max_sstable_size").columns(BIGINT, "mebibytes").reported(),
        define("network_permissions_cache_keys").key("role", TEXT).empty(),
        define("pending_hints")
            .key("host_id", UUID)
            .columns(INET, "address")
            .columns(TEXT, "dc", "rack", "status")
            .columns(INT, "files", "port")
            .columns(TIMESTAMP, "newest", "oldest")
            .reported(),
        define("permissions_cache_keys").key("role", TEXT).key("resource", TEXT).empty(),
        define("queries")
            .key("thread_id", TEXT)
            .columns(BIGINT, "queued_micros", "running_micros")
            .columns(TEXT, "task")
            .reported(),
        define("roles_cache_keys").key("role", TEXT).empty(),
        perRead("rows_per_read"),
        define("sai_column_indexes")
            .key("keyspace_name", TEXT)
            .clustering(TEXT, "index_name")
            .columns(TEXT, "analyzer", "column_name", "table_name")
            .columns(BOOLEAN, "is_building", "is_queryable", "is_string")
            .reported(),
        define("sai_sstable_index_segments")
            .key("keyspace_name", TEXT)
            .clustering(TEXT, "index_name", "sstable_name")
            .clustering(BIGINT, "segment_row_id_offset")
            .columns(BIGINT, "cell_count", "max_sstable_row_id", "min_sstable_row_id")
            .columns(
                TEXT,
                "column_name",
                "end_token",
                "max_term",
                "min_term",
                "start_token",
                "table_name")
            .columns(new MapType(TEXT, MapType.OF_TEXT, true), "component_metadata")
            .empty(),
        define("sai_sstable_indexes")
            .key("keyspace_name", TEXT)
            .clustering(TEXT, "index_name", "sstable_name")
            .columns(
                BIGINT,
                "cell_count",
                "max_row_id",
                "min_row_id",
                "per_column_disk_size",
                "per_table_disk_size")
            .columns(
                TEXT, "column_name", "end_token", "format_version", "start_token", "table_name")
            .empty(),
        define("settings").key("name", TEXT).columns(TEXT, "value").reported(),
        define("snapshots")
            .key("name", TEXT)
            .clustering(TEXT, "keyspace_name", "table_name")
            .columns(TIMESTAMP, "created_at", "expires_at")
            .columns(BOOLEAN, "ephemeral")
            .columns(BIGINT, "size_on_disk", "true_size")
            .reported(),
        define("sstable_tasks")
            .key("keyspace_name", TEXT)
            .clustering(TEXT, "table_name")
            .clustering(TIMEUUID, "task_id")
            .columns(DOUBLE, "completion_ratio")
            .columns(TEXT, "kind", "target_directory", "unit")
            .columns(BIGINT, "progress", "total", "total_compressed")
            .columns(INT, "sstables")
            .reported(),
        define("streaming")
            .key("id", TIMEUUID)
            .columns(
                BIGINT,
                "bytes_received",
                "bytes_sent",
                "bytes_to_receive",
                "bytes_to_send",
                "duration_millis",
                "files_received",
                "files_sent",
                "files_to_receive",
                "files_to_send")
            .columns(TEXT, "failure_cause", "operation", "status", "success_message")
            .columns(BOOLEAN, "follower")
            .columns(
                TIMESTAMP,
                "last_updated_at",
                "status_failure_timestamp",
                "status_init_timestamp",
                "status_start_timestamp",
                "status_success_timestamp")
            .columns(TEXT_LIST, "peers")
            .columns(FLOAT, "progress_percentage")
            .empty(),
        define("system_logs")
            .key("timestamp", TIMESTAMP)
            .clustering(INT, "order_in_millisecond")
            .columns(TEXT, "level", "logger", "message")
            .empty(),
        define("system_properties").key("name", TEXT).columns(TEXT, "value").empty(),
        define("thread_pools")
            .key("name", TEXT)
            .columns(INT, "active_tasks", "active_tasks_limit", "pending_tasks")
            .columns(BIGINT, "blocked_tasks", "blocked_tasks_all_time", "completed_tasks")
            .reported(),
        perRead("tombstones_per_read"));
  }

  private static SystemTable.Definition define(String name) {
    return SystemTable.define("system_views", name);
  }

  private static SystemTable.Definition ofTables(String name) {
    return define(name).key("keyspace_name", TEXT).key("table_name", TEXT);
  }

  private static SystemTable latency(String name) {
    return ofTables(name)
        .columns(BIGINT, "count")
        .columns(DOUBLE, "max_ms", "p50th_ms", "p99th_ms", "per_second")
        .reported();
  }

  private static SystemTable perRead(String name) {
    return ofTables(name)
        .columns(BIGINT, "count")
        .columns(DOUBLE, "max", "p50th", "p99th")
        .reported();
  }

  private static SystemTable withVersions(SystemTable.Definition table, String... states) {
    for (String state : states) {
      table.columns(TEXT, state).columns(INT, state.concat("_version"));
    }
    return table.reported();
  }
}
