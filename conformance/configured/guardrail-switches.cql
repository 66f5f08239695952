--! set authenticator=PasswordAuthenticator
--! set authorizer=CassandraAuthorizer
--! set user_timestamps_enabled=false
--! set alter_table_enabled=false
--! set group_by_enabled=false
--! set drop_truncate_table_enabled=false
--! set drop_keyspace_enabled=false
--! set secondary_indexes_enabled=false
--! set uncompressed_tables_enabled=false
--! set compact_tables_enabled=false
--! set read_before_write_list_operations_enabled=false
--! set allow_filtering_enabled=false
--! set simplestrategy_enabled=false
--! set vector_type_enabled=false
--! set zero_ttl_on_twcs_enabled=false
--! set non_partition_restricted_index_query_enabled=false
--! set materialized_views_enabled=false
--! set default_secondary_index_enabled=false
CREATE ROLE app WITH HASHED PASSWORD = '$2a$04$vn5T5uErAGIvy54QiH4CV.fuDMWq9u9MiOSh8duhGp1Q0CtxtdQ2C' AND LOGIN = true;
GRANT ALL ON ALL KEYSPACES TO app;
CREATE TABLE t (k int, c int, v int, w int, l list<int>, PRIMARY KEY (k, c));
CREATE INDEX ON t (v);
--> error Invalid
CREATE INDEX ON t (v) USING 'sai';
CREATE MATERIALIZED VIEW by_w AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND w IS NOT NULL PRIMARY KEY (w, k, c);
--> error Invalid
ALTER TABLE t ALTER w MASKED WITH DEFAULT;
--> error Invalid
--! as app pw
INSERT INTO t (k, c, l) VALUES (1, 1, [1, 2]);
--! as app pw
INSERT INTO t (k, c) VALUES (1, 1) USING TIMESTAMP 5;
--> error Invalid
INSERT INTO t (k, c) VALUES (1, 1) USING TIMESTAMP 5;
--! as app pw
BEGIN BATCH INSERT INTO t (k, c) VALUES (1, 1) USING TIMESTAMP 5 APPLY BATCH;
--> error Invalid
--! as app pw
BEGIN BATCH USING TIMESTAMP 5 INSERT INTO t (k, c) VALUES (1, 1) APPLY BATCH;
--! as app pw
UPDATE t SET l = l + [3] WHERE k = 1 AND c = 1;
--! as app pw
UPDATE t SET l[0] = 3 WHERE k = 1 AND c = 1;
--> error Invalid
--! as app pw
UPDATE t SET l = l - [3] WHERE k = 1 AND c = 1;
--> error Invalid
--! as app pw
DELETE l[0] FROM t WHERE k = 1 AND c = 1;
--> error Invalid
--! as app pw
SELECT k, count(*) FROM t GROUP BY k;
--> error Invalid
--! as app pw
SELECT k FROM t WHERE k = 1 ALLOW FILTERING;
--> error Invalid
--! as app pw
SELECT key FROM system.local WHERE key = 'local' ALLOW FILTERING;
--> key text
--> 'local'
--! as app pw
SELECT k FROM t WHERE v = 1;
--> error Invalid
--! as app pw
SELECT k FROM t WHERE k = 1 AND v = 1;
--> k int
--! as app pw
ALTER TABLE t ADD x int;
--> error Invalid
--! as app pw
ALTER TABLE t ADD IF NOT EXISTS w int;
--> error Invalid
--! as app pw
ALTER TABLE t DROP w;
--> error Invalid
--! as app pw
ALTER TABLE t RENAME c TO d;
--> error Invalid
--! as app pw
ALTER TABLE t WITH comment = 'still allowed';
--! as app pw
ALTER TABLE t WITH compression = {'enabled': false};
--> error Invalid
--! as app pw
CREATE INDEX ON t (w) USING 'sai';
--> error Invalid
--! as app pw
CREATE TABLE u (k int PRIMARY KEY, v int) WITH compression = {'enabled': false};
--> error Invalid
--! as app pw
CREATE TABLE u (k int PRIMARY KEY, v int) WITH COMPACT STORAGE;
--> error Invalid
--! as app pw
CREATE TABLE u (k int PRIMARY KEY, v vector<float, 2>);
--> error Invalid
--! as app pw
CREATE TYPE p (v vector<float, 2>);
--> error Invalid
--! as app pw
CREATE TABLE u (k int PRIMARY KEY) WITH compaction = {'class': 'TimeWindowCompactionStrategy'};
--> error Invalid
--! as app pw
CREATE TABLE u (k int PRIMARY KEY) WITH compaction = {'class': 'TimeWindowCompactionStrategy'} AND default_time_to_live = 5;
--! as app pw
TRUNCATE u;
--> error Invalid
--! as app pw
DROP TABLE u;
--> error Invalid
--! as app pw
DROP TABLE IF EXISTS missing;
--> error Invalid
--! as app pw
CREATE KEYSPACE two WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> error Invalid
--! as app pw
CREATE KEYSPACE two WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 1};
--! as app pw
ALTER KEYSPACE two WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> error Invalid
--! as app pw
DROP KEYSPACE two;
--> error Invalid
--! as app pw
DROP KEYSPACE IF EXISTS missing;
--> error Invalid
DROP KEYSPACE two;
DROP ROLE app;
