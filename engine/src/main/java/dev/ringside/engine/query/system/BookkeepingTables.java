package dev.ringside.engine.query.system;

import static dev.ringside.engine.types.NativeType.BIGINT;
import static dev.ringside.engine.types.NativeType.BLOB;
import static dev.ringside.engine.types.NativeType.DOUBLE;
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

/** The tables in which a node of Cassandra keeps its own state. */
final class BookkeepingTables {
  private BookkeepingTables() {}

  static List<SystemTable> all() {
    return List.of(
        SystemTable.define("system", "available_ranges")
            .key("keyspace_name", TEXT)
            .columns(new SetType(BLOB, false), "ranges")
            .empty(),
        SystemTable.define("system", "available_ranges_v2")
            .key("keyspace_name", TEXT)
            .columns(new SetType(BLOB, false), "full_ranges", "transient_ranges")
            .empty(),
        SystemTable.define("system", "batches")
            .key("id", TIMEUUID)
            .columns(INT, "version")
            .columns(new ListType(BLOB, false), "mutations")
            .empty(),
        SystemTable.define("system", "compaction_history")
            .key("id", TIMEUUID)
            .columns(BIGINT, "bytes_in", "bytes_out")
            .columns(TEXT, "columnfamily_name", "keyspace_name")
            .columns(TIMESTAMP, "compacted_at")
            .columns(MapType.OF_TEXT, "compaction_properties")
            .columns(new MapType(INT, BIGINT, false), "rows_merged")
            .reported(),
        SystemTable.define("system", "paxos")
            .key("row_key", BLOB)
            .clustering(UUID, "cf_id")
            .columns(
                TIMEUUID,
                "in_progress_ballot",
                "in_progress_read_ballot",
                "most_recent_commit_at",
                "proposal_ballot")
            .columns(BLOB, "most_recent_commit", "proposal")
            .columns(INT, "most_recent_commit_version", "proposal_version")
            .empty(),
        SystemTable.define("system", "peer_events")
            .key("peer", INET)
            .columns(new MapType(TIMEUUID, INT, false), "hints_dropped")
            .empty(),
        SystemTable.define("system", "peer_events_v2")
            .key("peer", INET)
            .clustering(INT, "peer_port")
            .columns(new MapType(TIMEUUID, INT, false), "hints_dropped")
            .empty(),
        SystemTable.define("system", "prepared_statements")
            .key("prepared_id", BLOB)
            .columns(TEXT, "logged_keyspace", "query_string")
            .reported(),
        SystemTable.define("system", "sstable_activity")
            .key("keyspace_name", TEXT)
            .key("columnfamily_name", TEXT)
            .key("generation", INT)
            .columns(DOUBLE, "rate_120m", "rate_15m")
            .empty(),
        SystemTable.define("system", "sstable_activity_v2")
            .key("keyspace_name", TEXT)
            .key("table_name", TEXT)
            .key("id", TEXT)
            .columns(DOUBLE, "rate_120m", "rate_15m")
            .empty(),
        SystemTable.define("system", "top_partitions")
            .key("keyspace_name", TEXT)
            .clustering(TEXT, "table_name", "top_type")
            .columns(TIMESTAMP, "last_update")
            .columns(new ListType(new TupleType(List.of(TEXT, BIGINT)), true), "top")
            .empty(),
        SystemTable.define("system", "transferred_ranges")
            .key("operation", TEXT)
            .key("keyspace_name", TEXT)
            .clustering(INET, "peer")
            .columns(new SetType(BLOB, false), "ranges")
            .empty(),
        SystemTable.define("system", "transferred_ranges_v2")
            .key("operation", TEXT)
            .key("keyspace_name", TEXT)
            .clustering(INET, "peer")
            .clustering(INT, "peer_port")
            .columns(new SetType(BLOB, false), "ranges")
            .empty(),
        SystemTable.define("system", "view_builds_in_progress")
            .key("keyspace_name", TEXT)
            .clustering(TEXT, "view_name", "start_token", "end_token")
            .columns(BIGINT, "keys_built")
            .columns(TEXT, "last_token")
            .empty(),
        SystemTable.define("system_distributed", "partition_denylist")
            .key("ks_name", TEXT)
            .key("table_name", TEXT)
            .clustering(BLOB, "key")
            .empty());
  }
}
