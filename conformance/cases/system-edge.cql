-- The system tables beside the schema's, and the forms of DESCRIBE that list them.
SELECT key, bootstrapped, cql_version, native_protocol_version, partitioner, release_version, data_center, rack FROM system.local;
--> key text | bootstrapped text | cql_version text | native_protocol_version text | partitioner text | release_version text | data_center text | rack text
--> 'local' | 'COMPLETED' | '3.4.7' | '5' | 'org.apache.cassandra.dht.Murmur3Partitioner' | '5.0.9' | 'datacenter1' | 'rack1'
SELECT * FROM system.local WHERE key = 'other';
--> key text | bootstrapped text | broadcast_address inet | broadcast_port int | cluster_name text | cql_version text | data_center text | gossip_generation int | host_id uuid | listen_address inet | listen_port int | native_protocol_version text | partitioner text | rack text | release_version text | rpc_address inet | rpc_port int | schema_version uuid | tokens set<text> | truncated_at map<uuid, blob>
SELECT * FROM system.peers WHERE peer = '192.0.2.1';
--> peer inet | data_center text | host_id uuid | preferred_ip inet | rack text | release_version text | rpc_address inet | schema_version uuid | tokens set<text>
SELECT * FROM system.peers_v2 WHERE peer = '192.0.2.1';
--> peer inet | peer_port int | data_center text | host_id uuid | native_address inet | native_port int | preferred_ip inet | preferred_port int | rack text | release_version text | schema_version uuid | tokens set<text>
SELECT * FROM system_traces.sessions WHERE session_id = 11111111-2222-4333-8444-555555555555;
--> session_id uuid | client inet | command text | coordinator inet | coordinator_port int | duration int | parameters map<text, text> | request text | started_at timestamp
SELECT * FROM system_traces.events WHERE session_id = 11111111-2222-4333-8444-555555555555;
--> session_id uuid | event_id timeuuid | activity text | source inet | source_elapsed int | source_port int | thread text
SELECT * FROM system.size_estimates WHERE keyspace_name = 'absent';
--> keyspace_name text | table_name text | range_start text | range_end text | mean_partition_size bigint | partitions_count bigint
SELECT * FROM system.table_estimates WHERE keyspace_name = 'absent';
--> keyspace_name text | table_name text | range_type text | range_start text | range_end text | mean_partition_size bigint | partitions_count bigint
SELECT * FROM system.built_views WHERE keyspace_name = 'absent';
--> keyspace_name text | view_name text | status_replicated boolean
SELECT * FROM system."IndexInfo" WHERE table_name = 'absent';
--> table_name text | index_name text | value blob
SELECT * FROM system_distributed.view_build_status WHERE keyspace_name = 'absent' AND view_name = 'absent';
--> keyspace_name text | view_name text | host_id uuid | status text
SELECT * FROM system_virtual_schema.keyspaces WHERE keyspace_name IN ('system', 'system_views');
--> keyspace_name text
--> 'system_views'
SELECT * FROM system_virtual_schema.columns WHERE keyspace_name = 'system_virtual_schema';
--> keyspace_name text | table_name text | column_name text | clustering_order text | column_name_bytes blob | kind text | position int | type text
--> 'system_virtual_schema' | 'columns' | 'clustering_order' | 'none' | 0x636c7573746572696e675f6f72646572 | 'regular' | -1 | 'text'
--> 'system_virtual_schema' | 'columns' | 'column_name' | 'asc' | 0x636f6c756d6e5f6e616d65 | 'clustering' | 1 | 'text'
--> 'system_virtual_schema' | 'columns' | 'column_name_bytes' | 'none' | 0x636f6c756d6e5f6e616d655f6279746573 | 'regular' | -1 | 'blob'
--> 'system_virtual_schema' | 'columns' | 'keyspace_name' | 'none' | 0x6b657973706163655f6e616d65 | 'partition_key' | 0 | 'text'
--> 'system_virtual_schema' | 'columns' | 'kind' | 'none' | 0x6b696e64 | 'regular' | -1 | 'text'
--> 'system_virtual_schema' | 'columns' | 'position' | 'none' | 0x706f736974696f6e | 'regular' | -1 | 'int'
--> 'system_virtual_schema' | 'columns' | 'table_name' | 'asc' | 0x7461626c655f6e616d65 | 'clustering' | 0 | 'text'
--> 'system_virtual_schema' | 'columns' | 'type' | 'none' | 0x74797065 | 'regular' | -1 | 'text'
--> 'system_virtual_schema' | 'keyspaces' | 'keyspace_name' | 'none' | 0x6b657973706163655f6e616d65 | 'partition_key' | 0 | 'text'
--> 'system_virtual_schema' | 'tables' | 'comment' | 'none' | 0x636f6d6d656e74 | 'regular' | -1 | 'text'
--> 'system_virtual_schema' | 'tables' | 'keyspace_name' | 'none' | 0x6b657973706163655f6e616d65 | 'partition_key' | 0 | 'text'
--> 'system_virtual_schema' | 'tables' | 'table_name' | 'asc' | 0x7461626c655f6e616d65 | 'clustering' | 0 | 'text'
SELECT keyspace_name FROM system_virtual_schema.tables WHERE table_name = 'columns';
--> keyspace_name text
--> 'system_virtual_schema'
SELECT * FROM system_schema.keyspaces WHERE keyspace_name IN ('system', 'system_auth', 'system_distributed', 'system_schema', 'system_traces', 'system_views');
--> keyspace_name text | durable_writes boolean | replication map<text, text>
--> 'system' | true | {'class': 'org.apache.cassandra.locator.LocalStrategy'}
--> 'system_auth' | true | {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '1'}
--> 'system_distributed' | true | {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '3'}
--> 'system_schema' | true | {'class': 'org.apache.cassandra.locator.LocalStrategy'}
--> 'system_traces' | true | {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '2'}
SELECT table_name FROM system_schema.tables WHERE keyspace_name IN ('system_schema', 'system_traces');
--> table_name text
--> 'aggregates'
--> 'column_masks'
--> 'columns'
--> 'dropped_columns'
--> 'functions'
--> 'indexes'
--> 'keyspaces'
--> 'tables'
--> 'triggers'
--> 'types'
--> 'views'
--> 'events'
--> 'sessions'
SELECT column_name, kind, type FROM system_schema.columns WHERE keyspace_name = 'system' AND table_name = 'local';
--> column_name text | kind text | type text
--> 'bootstrapped' | 'regular' | 'text'
--> 'broadcast_address' | 'regular' | 'inet'
--> 'broadcast_port' | 'regular' | 'int'
--> 'cluster_name' | 'regular' | 'text'
--> 'cql_version' | 'regular' | 'text'
--> 'data_center' | 'regular' | 'text'
--> 'gossip_generation' | 'regular' | 'int'
--> 'host_id' | 'regular' | 'uuid'
--> 'key' | 'partition_key' | 'text'
--> 'listen_address' | 'regular' | 'inet'
--> 'listen_port' | 'regular' | 'int'
--> 'native_protocol_version' | 'regular' | 'text'
--> 'partitioner' | 'regular' | 'text'
--> 'rack' | 'regular' | 'text'
--> 'release_version' | 'regular' | 'text'
--> 'rpc_address' | 'regular' | 'inet'
--> 'rpc_port' | 'regular' | 'int'
--> 'schema_version' | 'regular' | 'uuid'
--> 'tokens' | 'regular' | 'set<text>'
--> 'truncated_at' | 'regular' | 'map<uuid, blob>'
INSERT INTO system_virtual_schema.keyspaces (keyspace_name) VALUES ('a');
--> error Invalid
TRUNCATE system_virtual_schema.keyspaces;
--> error Invalid
SELECT * FROM system.absent;
--> error Invalid
CREATE TABLE t (k int PRIMARY KEY, v int);
CREATE TYPE b (a int);
CREATE TYPE a (b frozen<b>);
CREATE TYPE "C" (a int);
CREATE TYPE "text" (a int);
CREATE TABLE "key" (k int PRIMARY KEY, "p1d" int, v frozen<"text">);
DESCRIBE TYPES;
--> keyspace_name text | type text | name text
--> 'ks' | 'type' | 'a'
--> 'ks' | 'type' | 'b'
--> 'ks' | 'type' | '"C"'
--> 'ks' | 'type' | 'text'
DESCRIBE ONLY KEYSPACE system_traces;
--> keyspace_name text | type text | name text | create_statement text
--> 'system_traces' | 'keyspace' | 'system_traces' | 'CREATE KEYSPACE system_traces WITH replication = {''class'': ''SimpleStrategy'', ''replication_factor'': ''2''}  AND durable_writes = true;'
DESCRIBE TABLE key;
--> keyspace_name text | type text | name text | create_statement text
--> 'ks' | 'table' | 'key' | 'CREATE TABLE ks.key (␊    k int PRIMARY KEY,␊    p1d int,␊    v frozen<text>␊) WITH additional_write_policy = ''99p''␊    AND allow_auto_snapshot = true␊    AND bloom_filter_fp_chance = 0.01␊    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}␊    AND cdc = false␊    AND comment = ''''␊    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}␊    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}␊    AND memtable = ''default''␊    AND crc_check_chance = 1.0␊    AND default_time_to_live = 0␊    AND extensions = {}␊    AND gc_grace_seconds = 864000␊    AND incremental_backups = true␊    AND max_index_interval = 2048␊    AND memtable_flush_period_in_ms = 0␊    AND min_index_interval = 128␊    AND read_repair = ''BLOCKING''␊    AND speculative_retry = ''99p'';'
DESCRIBE TYPE "text";
--> keyspace_name text | type text | name text | create_statement text
--> 'ks' | 'type' | 'text' | 'CREATE TYPE ks.text (␊    a int␊);'
DESCRIBE a;
--> error Invalid
DESCRIBE ks.ks;
--> error Invalid
DESCRIBE FUNCTION abs;
--> error Invalid
DESCRIBE AGGREGATE absent;
--> error Invalid
DESCRIBE TABLE absent.t;
--> error Invalid
DESCRIBE INDEX t;
--> error Invalid
DESCRIBE KEYSPACE ONLY ks;
--> error Syntax
DESCRIBE MATERIALIZED VIEWS;
--> error Syntax
DESCRIBE FULL;
--> error Syntax
DROP TABLE key;
DROP TABLE t;
SELECT type_name FROM system_schema.types WHERE keyspace_name = 'ks';
--> type_name text
--> 'C'
--> 'a'
--> 'b'
--> 'text'
USE system;
SELECT key FROM local;
--> key text
--> 'local'
USE "System";
--> error Invalid
USE ks;
