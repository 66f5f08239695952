-- The values that table and keyspace options take, and the form in which they are kept.
CREATE TABLE t (k int PRIMARY KEY, v int);
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_threshold': 33};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'max_threshold': 0};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'max_threshold': 2};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_threshold': 'x'};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'bucket_low': 2};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'bucket_high': 'x'};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_sstable_size': -1};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'tombstone_threshold': -1};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'tombstone_threshold': 2};
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'tombstone_compaction_interval': 1.5};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'enabled': 'maybe'};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'log_all': 'TRUE'};
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'only_purge_repaired_tombstones': 'maybe'};
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'provide_overlapping_tombstones': 'row'};
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'provide_overlapping_tombstones': 'x'};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'class': 'x'};
--> error Syntax
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'fanout_size': 0};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'fanout_size': 1000};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'min_threshold': 3};
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'bucket_low': 0.1};
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'single_sstable_uplevel': 'x'};
ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'timestamp_resolution': 'DAYS'};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'timestamp_resolution': 'SECONDS'};
ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': 'days'};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_size': 0};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'unsafe_aggressive_sstable_expiration': true};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'unsafe_aggressive_sstable_expiration': false};
ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'expired_sstable_check_frequency_seconds': -1};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'min_threshold': 4};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'scaling_parameters': 'T1'};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'scaling_parameters': 'n'};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'scaling_parameters': '-3, 2'};
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': '1KiB'};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': '100MiB'};
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': '1GB'};
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': 100};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'min_sstable_size': '900MiB'};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'min_sstable_size': '0B'};
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'base_shard_count': 0};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'sstable_growth': 2};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'sstable_growth': '50%'};
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'overlap_inclusion_method': 'single'};
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'max_sstables_to_compact': -1};
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'flush_size_override': '1B'};
--> error Config
ALTER TABLE t WITH compaction = {};
--> error Config
ALTER TABLE t WITH compaction = {'class': ''};
--> error Config
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'enabled': false, 'min_threshold': '08'};
SELECT compaction FROM system_schema.tables WHERE keyspace_name = 'ks';
--> compaction map<text, text>
--> {'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'enabled': 'false', 'max_threshold': '32', 'min_threshold': '08'}
ALTER TABLE t WITH compression = {};
SELECT compression FROM system_schema.tables WHERE keyspace_name = 'ks';
--> compression map<text, text>
--> {'enabled': 'false'}
ALTER TABLE t WITH compression = {'class': 'DeflateCompressor', 'enabled': true};
SELECT compression FROM system_schema.tables WHERE keyspace_name = 'ks';
--> compression map<text, text>
--> {'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.DeflateCompressor'}
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'min_compress_ratio': 2, 'lz4_compressor_type': 'high'};
SELECT compression FROM system_schema.tables WHERE keyspace_name = 'ks';
--> compression map<text, text>
--> {'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.LZ4Compressor', 'lz4_compressor_type': 'high', 'min_compress_ratio': '2.0'}
ALTER TABLE t WITH compression = {'class': 'NoopCompressor'};
SELECT compression FROM system_schema.tables WHERE keyspace_name = 'ks';
--> compression map<text, text>
--> {'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.NoopCompressor'}
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'enabled': false};
--> error Config
ALTER TABLE t WITH compression = {'enabled': true};
--> error Config
ALTER TABLE t WITH compression = {'class': ''};
--> error Config
ALTER TABLE t WITH compression = {'enabled': 'maybe'};
ALTER TABLE t WITH compression = {'enabled': false, 'chunk_length_in_kb': 4};
--> error Config
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'chunk_length_in_kb': 0};
--> error Config
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'chunk_length_kb': 4};
--> error Config
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'chunk_length_in_kb': 'x'};
--> error Config
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'crc_check_chance': 1};
--> error Config
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'min_compress_ratio': 0.5};
--> error Config
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'lz4_compressor_type': 'x'};
--> error Config
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'lz4_high_compressor_level': 99};
--> error Config
ALTER TABLE t WITH compression = {'class': 'ZstdCompressor', 'compression_level': 23};
--> error Config
ALTER TABLE t WITH caching = {};
SELECT caching FROM system_schema.tables WHERE keyspace_name = 'ks';
--> caching map<text, text>
--> {'keys': 'NONE', 'rows_per_partition': 'NONE'}
ALTER TABLE t WITH caching = {'rows_per_partition': 0, 'keys': 'none'};
SELECT caching FROM system_schema.tables WHERE keyspace_name = 'ks';
--> caching map<text, text>
--> {'keys': 'NONE', 'rows_per_partition': 'NONE'}
ALTER TABLE t WITH caching = {'rows_per_partition': 'all'};
SELECT caching FROM system_schema.tables WHERE keyspace_name = 'ks';
--> caching map<text, text>
--> {'keys': 'NONE', 'rows_per_partition': 'ALL'}
ALTER TABLE t WITH caching = {'rows_per_partition': -1};
--> error Config
ALTER TABLE t WITH caching = 'ALL';
--> error Syntax
ALTER TABLE t WITH speculative_retry = '99.90PERCENTILE';
SELECT speculative_retry FROM system_schema.tables WHERE keyspace_name = 'ks';
--> speculative_retry text
--> '99.9p'
ALTER TABLE t WITH speculative_retry = '1.9ms';
SELECT speculative_retry FROM system_schema.tables WHERE keyspace_name = 'ks';
--> speculative_retry text
--> '1ms'
ALTER TABLE t WITH speculative_retry = 'min(10ms,50p)';
SELECT speculative_retry FROM system_schema.tables WHERE keyspace_name = 'ks';
--> speculative_retry text
--> 'MIN(50p,10ms)'
ALTER TABLE t WITH speculative_retry = 'Always';
SELECT speculative_retry FROM system_schema.tables WHERE keyspace_name = 'ks';
--> speculative_retry text
--> 'ALWAYS'
ALTER TABLE t WITH speculative_retry = '0.00001p';
SELECT speculative_retry FROM system_schema.tables WHERE keyspace_name = 'ks';
--> speculative_retry text
--> '0p'
ALTER TABLE t WITH speculative_retry = '0p';
--> error Config
ALTER TABLE t WITH speculative_retry = '100p';
--> error Config
ALTER TABLE t WITH speculative_retry = 'max(1p,2p)';
--> error Config
ALTER TABLE t WITH speculative_retry = '99';
--> error Config
ALTER TABLE t WITH speculative_retry = '-1ms';
--> error Config
ALTER TABLE t WITH speculative_retry = ' 99p';
--> error Config
ALTER TABLE t WITH comment = 1.50;
SELECT comment FROM system_schema.tables WHERE keyspace_name = 'ks';
--> comment text
--> '1.50'
ALTER TABLE t WITH comment = key;
SELECT comment FROM system_schema.tables WHERE keyspace_name = 'ks';
--> comment text
--> 'key'
ALTER TABLE t WITH comment = true;
SELECT comment FROM system_schema.tables WHERE keyspace_name = 'ks';
--> comment text
--> 'true'
ALTER TABLE t WITH comment = word;
--> error Syntax
ALTER TABLE t WITH comment = null;
--> error Syntax
ALTER TABLE t WITH incremental_backups = 'no';
SELECT incremental_backups FROM system_schema.tables WHERE keyspace_name = 'ks';
--> incremental_backups boolean
--> false
ALTER TABLE t WITH incremental_backups = 1;
SELECT incremental_backups FROM system_schema.tables WHERE keyspace_name = 'ks';
--> incremental_backups boolean
--> null
ALTER TABLE t WITH incremental_backups = 'maybe';
--> error Syntax
SELECT incremental_backups FROM system_schema.tables WHERE keyspace_name = 'ks';
--> incremental_backups boolean
--> null
ALTER TABLE t WITH max_index_interval = 64;
--> error Config
ALTER TABLE t WITH min_index_interval = 32 AND max_index_interval = 64;
ALTER TABLE t WITH bloom_filter_fp_chance = 0.00006;
--> error Config
ALTER TABLE t WITH bloom_filter_fp_chance = 0.00007;
ALTER TABLE t WITH bloom_filter_fp_chance = 'x';
--> error Syntax
ALTER TABLE t WITH gc_grace_seconds = 2147483648;
--> error Syntax
ALTER TABLE t WITH extensions = {'a': 0x01};
ALTER TABLE t WITH extensions = 1;
ALTER TABLE t WITH memtable = '';
--> error Config
ALTER TABLE t WITH caching = {'keys': 'ALL', 'keys': 'NONE'};
--> error Syntax
ALTER TABLE t WITH caching = {'keys': null};
--> error Syntax
ALTER TABLE t WITH caching = {'keys'};
--> error Syntax
ALTER TABLE t WITH caching = {keys: 'ALL'};
--> error Syntax
ALTER TABLE t WITH COMPACT STORAGE;
--> error Syntax
ALTER TABLE t WITH cdc = true;
CREATE TABLE unified (k int PRIMARY KEY) WITH compaction = {'class': 'UnifiedCompactionStrategy'} AND cdc = true;
DESCRIBE TABLE unified;
--> keyspace_name text | type text | name text | create_statement text
--> 'ks' | 'table' | 'unified' | 'CREATE TABLE ks.unified (␊    k int PRIMARY KEY␊) WITH additional_write_policy = ''99p''␊    AND allow_auto_snapshot = true␊    AND bloom_filter_fp_chance = 0.01␊    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}␊    AND cdc = true␊    AND comment = ''''␊    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.UnifiedCompactionStrategy''}␊    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}␊    AND memtable = ''default''␊    AND crc_check_chance = 1.0␊    AND default_time_to_live = 0␊    AND extensions = {}␊    AND gc_grace_seconds = 864000␊    AND incremental_backups = true␊    AND max_index_interval = 2048␊    AND memtable_flush_period_in_ms = 0␊    AND min_index_interval = 128␊    AND read_repair = ''BLOCKING''␊    AND speculative_retry = ''99p'';'
CREATE TABLE bad (k int PRIMARY KEY) WITH id = 'x';
--> error Config
CREATE TABLE with_id (k int PRIMARY KEY) WITH id = 11111111-2222-4333-8444-555555555555;
CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY) WITH unknown = 1;
CREATE TABLE IF NOT EXISTS t (k int, k int);
--> error Invalid
CREATE TABLE t (k int);
--> error Invalid
CREATE TABLE t (k missing PRIMARY KEY);
--> error AlreadyExists
CREATE TABLE bad (k missing PRIMARY KEY) WITH gc_grace_seconds = -1;
--> error Config
CREATE TABLE bad (k int) WITH unknown = 1;
--> error Invalid
ALTER TABLE missing WITH unknown = 1;
--> error Invalid
ALTER TABLE IF EXISTS missing WITH unknown = 1;

-- Replication.
DROP KEYSPACE IF EXISTS ddl_options;
CREATE KEYSPACE ddl_options WITH replication = {'class': 'NetworkTopologyStrategy'};
ALTER KEYSPACE ddl_options WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3};
SELECT replication FROM system_schema.keyspaces WHERE keyspace_name = 'ddl_options';
--> replication map<text, text>
--> {'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '1'}
ALTER KEYSPACE ddl_options WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 2};
SELECT replication FROM system_schema.keyspaces WHERE keyspace_name = 'ddl_options';
--> replication map<text, text>
--> {'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '2'}
ALTER KEYSPACE ddl_options WITH replication = {'class': 'NetworkTopologyStrategy'};
SELECT replication FROM system_schema.keyspaces WHERE keyspace_name = 'ddl_options';
--> replication map<text, text>
--> {'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '2'}
ALTER KEYSPACE ddl_options WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 0};
--> error Config
SELECT replication FROM system_schema.keyspaces WHERE keyspace_name = 'ddl_options';
--> replication map<text, text>
--> {'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '2'}
ALTER KEYSPACE ddl_options WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 1, 'elsewhere': 0};
SELECT replication FROM system_schema.keyspaces WHERE keyspace_name = 'ddl_options';
--> replication map<text, text>
--> {'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '1'}
ALTER KEYSPACE ddl_options WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 2};
SELECT replication FROM system_schema.keyspaces WHERE keyspace_name = 'ddl_options';
--> replication map<text, text>
--> {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '2'}
ALTER KEYSPACE ddl_options WITH replication = {'class': 'SimpleStrategy'};
SELECT replication FROM system_schema.keyspaces WHERE keyspace_name = 'ddl_options';
--> replication map<text, text>
--> {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '2'}
ALTER KEYSPACE ddl_options WITH replication = {'class': 'SimpleStrategy', 'replication_factor': '3/1'};
--> error Config
SELECT replication FROM system_schema.keyspaces WHERE keyspace_name = 'ddl_options';
--> replication map<text, text>
--> {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '2'}
ALTER KEYSPACE ddl_options WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 0};
SELECT replication FROM system_schema.keyspaces WHERE keyspace_name = 'ddl_options';
--> replication map<text, text>
--> {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '0'}
ALTER KEYSPACE ddl_options WITH replication = {'class': 'LocalStrategy'};
--> error Invalid
SELECT replication FROM system_schema.keyspaces WHERE keyspace_name = 'ddl_options';
--> replication map<text, text>
--> {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '0'}
ALTER KEYSPACE ddl_options WITH durable_writes = 'maybe';
--> error Syntax
SELECT durable_writes FROM system_schema.keyspaces WHERE keyspace_name = 'ddl_options';
--> durable_writes boolean
--> true
ALTER KEYSPACE ddl_options WITH replication = {};
CREATE KEYSPACE ddl_options WITH replication = {'class': 'NoSuchStrategy'};
--> error AlreadyExists
CREATE KEYSPACE IF NOT EXISTS ddl_options WITH replication = {'class': 'SimpleStrategy', 'extra': 1};
CREATE KEYSPACE ddl_options WITH durable_writes = true;
--> error Invalid
DROP KEYSPACE ddl_options;
ALTER KEYSPACE IF EXISTS ddl_options WITH unknown = 1;
--> error Syntax
CREATE KEYSPACE system_auth WITH replication = {'class': 'SimpleStrategy'};
--> error AlreadyExists
CREATE KEYSPACE system_views WITH replication = {'class': 'SimpleStrategy'};
--> error Invalid
DROP KEYSPACE system_traces;
--> error Unauthorized
DROP KEYSPACE system_views;
--> error Unauthorized
DROP TABLE system.local;
--> error Unauthorized
DROP TABLE IF EXISTS system.missing;
--> error Unauthorized
ALTER TABLE system.local ADD v int;
--> error Unauthorized
CREATE TYPE system.mine (a int);
--> error Unauthorized
CREATE INDEX ON system.local (rack);
--> error Unauthorized
DROP KEYSPACE IF EXISTS "no-dash";
--> error Invalid
DROP TABLE IF EXISTS "no-dash".t;
--> error Invalid
