package dev.ringside.engine.query.system;

import static dev.ringside.engine.query.system.SystemTable.TEXT_LIST;
import static dev.ringside.engine.types.NativeType.BIGINT;
import static dev.ringside.engine.types.NativeType.BLOB;
import static dev.ringside.engine.types.NativeType.BOOLEAN;
import static dev.ringside.engine.types.NativeType.FLOAT;
import static dev.ringside.engine.types.NativeType.INET;
import static dev.ringside.engine.types.NativeType.INT;
import static dev.ringside.engine.types.NativeType.TEXT;
import static dev.ringside.engine.types.NativeType.TIMESTAMP;
import static dev.ringside.engine.types.NativeType.TIMEUUID;
import static dev.ringside.engine.types.NativeType.UUID;

import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.SetType;
import dev.ringside.engine.types.TupleType;
import java.util.List;

/** The tables in which Cassandra logs its repairs. The engine keeps no such log. */
final class RepairTables {
  private RepairTables() {}

  static List<SystemTable> virtual() {
    return List.of(
        progress("repair_jobs")
            .key("id", UUID)
            .columns(TEXT, "keyspace_name", "status", "table_name")
            .columns(TEXT_LIST, "participants", "ranges")
            .columns(TIMEUUID, "repair_id", "session_id")
            .columns(
                TIMESTAMP,
                "state_snapshot_complete_timestamp",
                "state_snapshot_start_timestamp",
                "state_start_timestamp",
                "state_stream_start_timestamp",
                "state_validation_complete_timestamp",
                "state_validation_start_timestamp")
            .empty(),
        progress("repair_participates")
            .key("id", TIMEUUID)
            .columns(BOOLEAN, "global", "incremental")
            .columns(TEXT, "initiator", "preview_kind")
            .columns(TEXT_LIST, "ranges")
            .columns(TIMESTAMP, "repaired_at")
            .columns(new SetType(TEXT, true), "tables")
            .columns(new SetType(UUID, true), "validations")
            .empty(),
        progress("repair_sessions")
            .key("id", TIMEUUID)
            .columns(new SetType(UUID, true), "jobs")
            .columns(TEXT, "keyspace_name", "status")
            .columns(TEXT_LIST, "participants", "ranges", "table_names")
            .columns(TIMEUUID, "repair_id")
            .columns(TIMESTAMP, "state_jobs_start_timestamp", "state_start_timestamp")
            .empty(),
        progress("repair_validations")
            .key("id", UUID)
            .columns(
                BIGINT,
                "bytes_read",
                "estimated_partitions",
                "estimated_total_bytes",
                "partitions_processed")
            .columns(TEXT, "initiator", "keyspace_name", "status", "table_name")
            .columns(FLOAT, "progress_percentage")
            .columns(TEXT_LIST, "ranges")
            .columns(TIMEUUID, "repair_id", "session_id")
            .columns(
                TIMESTAMP,
                "state_accept_timestamp",
                "state_sending_trees_timestamp",
                "state_start_timestamp")
            .empty(),
        progress("repairs")
            .key("id", TIMEUUID)
            .columns(INT, "command_id", "options_job_threads")
            .columns(
                TEXT,
                "keyspace_name",
                "options_parallelism",
                "options_preview_kind",
                "status",
                "type")
            .columns(
                new SetType(TEXT, true),
                "options_column_families",
                "options_data_centers",
                "options_hosts",
                "options_ranges")
            .columns(
                BOOLEAN,
                "options_force_repair",
                "options_ignore_unreplicated_keyspaces",
                "options_incremental",
                "options_optimise_streams",
                "options_primary_range",
                "options_pull_repair",
                "options_subrange_repair",
                "options_trace")
            .columns(TEXT_LIST, "participants", "table_names")
            .columns(new ListType(TEXT_LIST, true), "ranges", "unfiltered_ranges")
            .columns(new SetType(TIMEUUID, true), "sessions")
            .columns(
                TIMESTAMP,
                "state_prepare_complete_timestamp",
                "state_prepare_start_timestamp",
                "state_repair_complete_timestamp",
                "state_repair_start_timestamp",
                "state_setup_timestamp",
                "state_start_timestamp")
            .empty());
  }

  static List<SystemTable> stored() {
    return List.of(
        SystemTable.define("system", "paxos_repair_history")
            .key("keyspace_name", TEXT)
            .clustering(TEXT, "table_name")
            .columns(new ListType(new TupleType(List.of(BLOB, TIMEUUID)), true), "points")
            .empty(),
        SystemTable.define("system", "repairs")
            .key("parent_id", TIMEUUID)
            .columns(INET, "coordinator")
            .columns(INT, "coordinator_port", "state")
            .columns(TIMESTAMP, "last_update", "repaired_at", "started_at")
            .columns(new SetType(UUID, false), "cfids")
            .columns(new SetType(INET, false), "participants")
            .columns(new SetType(TEXT, false), "participants_wp")
            .columns(new SetType(BLOB, false), "ranges")
            .empty(),
        SystemTable.define("system_distributed", "parent_repair_history")
            .key("parent_id", TIMEUUID)
            .columns(TEXT, "exception_message", "exception_stacktrace", "keyspace_name")
            .columns(TIMESTAMP, "finished_at", "started_at")
            .columns(
                new SetType(TEXT, false),
                "columnfamily_names",
                "requested_ranges",
                "successful_ranges")
            .columns(new MapType(TEXT, TEXT, false), "options")
            .empty(),
        SystemTable.define("system_distributed", "repair_history")
            .key("keyspace_name", TEXT)
            .key("columnfamily_name", TEXT)
            .clustering(TIMEUUID, "id")
            .columns(INET, "coordinator")
            .columns(INT, "coordinator_port")
            .columns(
                TEXT,
                "exception_message",
                "exception_stacktrace",
                "range_begin",
                "range_end",
                "status")
            .columns(TIMESTAMP, "finished_at", "started_at")
            .columns(TIMEUUID, "parent_id")
            .columns(new SetType(INET, false), "participants")
            .columns(new SetType(TEXT, false), "participants_v2")
            .empty());
  }

  private static SystemTable.Definition progress(String name) {
    return SystemTable.define("system_views", name)
        .columns(BOOLEAN, "completed")
        .columns(BIGINT, "duration_millis")
        .columns(TEXT, "failure_cause", "success_message")
        .columns(
            TIMESTAMP,
            "last_updated_at",
            "state_failure_timestamp",
            "state_init_timestamp",
            "state_skipped_timestamp",
            "state_success_timestamp");
  }
}
