--! set authenticator=PasswordAuthenticator
--! set authorizer=CassandraAuthorizer
--! set keyspaces_warn_threshold=1
--! set keyspaces_fail_threshold=2
--! set tables_warn_threshold=5
--! set tables_fail_threshold=6
--! set columns_per_table_warn_threshold=8
--! set columns_per_table_fail_threshold=9
--! set secondary_indexes_per_table_warn_threshold=2
--! set secondary_indexes_per_table_fail_threshold=3
--! set materialized_views_per_table_warn_threshold=1
--! set materialized_views_per_table_fail_threshold=2
--! set fields_per_udt_warn_threshold=2
--! set fields_per_udt_fail_threshold=3
--! set vector_dimensions_warn_threshold=3
--! set vector_dimensions_fail_threshold=4
--! set page_size_warn_threshold=10
--! set page_size_fail_threshold=20
--! set partition_keys_in_select_warn_threshold=2
--! set partition_keys_in_select_fail_threshold=3
--! set in_select_cartesian_product_warn_threshold=4
--! set in_select_cartesian_product_fail_threshold=6
--! set items_per_collection_warn_threshold=2
--! set items_per_collection_fail_threshold=3
--! set maximum_replication_factor_warn_threshold=3
--! set maximum_replication_factor_fail_threshold=4
--! set column_value_size_warn_threshold=40B
--! set column_value_size_fail_threshold=60B
--! set collection_size_warn_threshold=64B
--! set collection_size_fail_threshold=100B
--! set sai_string_term_size_warn_threshold=10B
--! set sai_string_term_size_fail_threshold=20B
--! set sai_frozen_term_size_warn_threshold=12B
--! set sai_frozen_term_size_fail_threshold=20B
--! set maximum_timestamp_warn_threshold=18000d
--! set maximum_timestamp_fail_threshold=25000d
--! set minimum_timestamp_warn_threshold=3650d
--! set minimum_timestamp_fail_threshold=18250d
--! set read_consistency_levels_warned=[LOCAL_ONE]
--! set read_consistency_levels_disallowed=[ALL]
--! set write_consistency_levels_warned=[LOCAL_ONE]
--! set write_consistency_levels_disallowed=[ALL]
--! set table_properties_warned=[comment]
--! set table_properties_ignored=[min_index_interval,cdc]
--! set table_properties_disallowed=[crc_check_chance,memtable,read_repair,id]
--! warnings
CREATE ROLE app WITH HASHED PASSWORD = '$2a$04$vn5T5uErAGIvy54QiH4CV.fuDMWq9u9MiOSh8duhGp1Q0CtxtdQ2C' AND LOGIN = true;
GRANT ALL ON ALL KEYSPACES TO app;
CREATE TABLE t (k int, j int, c int, d int, v text, s set<int>, f frozen<list<int>>, m map<text, text>, l list<text>, b blob, PRIMARY KEY ((k, j), c, d));
--! as app pw
CREATE KEYSPACE two WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 5};
--> error Invalid
--! as app pw
CREATE KEYSPACE two WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> warning
--! as app pw
CREATE KEYSPACE three WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> error Invalid
--! as app pw
CREATE KEYSPACE IF NOT EXISTS two WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
--> error Invalid
--! as app pw
ALTER KEYSPACE two WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 5};
--> error Invalid
--! as app pw
DROP KEYSPACE two;
--! as app pw
CREATE TABLE wide (k int PRIMARY KEY, a int, b int, c int, d int, e int, f int, g int, h int, i int);
--> error Invalid
--! as app pw
CREATE TABLE wide (k int PRIMARY KEY, a int, b int, c int, d int, e int, f int, g int);
--! as app pw
ALTER TABLE wide ADD h int;
--> warning
--! as app pw
ALTER TABLE wide ADD i int;
--> error Invalid
--! as app pw
ALTER TABLE wide ADD IF NOT EXISTS h int;
--> warning
--! as app pw
ALTER TABLE wide WITH comment = 'c';
--> warning
--! as app pw
ALTER TABLE wide WITH crc_check_chance = 0.5;
--> error Invalid
--! as app pw
ALTER TABLE wide WITH min_index_interval = 256 AND gc_grace_seconds = 5;
--> warning
--! as app pw
SELECT min_index_interval, gc_grace_seconds FROM system_schema.tables WHERE keyspace_name = 'ks' AND table_name = 'wide';
--> min_index_interval int | gc_grace_seconds int
--> 128 | 5
--! as app pw
ALTER TABLE wide WITH compaction = {'class': 'TimeWindowCompactionStrategy'};
--> warning
--! as app pw
ALTER TABLE wide WITH compaction = {'class': 'TimeWindowCompactionStrategy'} AND default_time_to_live = 9;
--! as app pw
CREATE TYPE u (a int, b int, c int, d int);
--> error Invalid
--! as app pw
CREATE TYPE u (a int, b int);
--! as app pw
ALTER TYPE u ADD c int;
--> warning
--! as app pw
ALTER TYPE u ADD d int;
--> error Invalid
--! as app pw
CREATE TABLE vec (k int PRIMARY KEY, v vector<float, 5>);
--> error Invalid
--! as app pw
CREATE TABLE vec (k int PRIMARY KEY, v list<vector<float, 5>>);
--> error Invalid
--! as app pw
CREATE TABLE vec (k int PRIMARY KEY, v vector<float, 4>, a text, b frozen<list<int>>, c int);
--> warning
--! as app pw
CREATE INDEX ON vec (a) USING 'sai';
--! as app pw
CREATE INDEX ON vec (FULL(b)) USING 'sai';
CREATE INDEX ON vec (c) USING 'sai';
--! as app pw
CREATE INDEX ON vec (v) USING 'sai';
--> error Invalid
--! as app pw
INSERT INTO vec (k, a) VALUES (1, 'xxxxxxxxxx');
--! as app pw
INSERT INTO vec (k, a) VALUES (1, 'xxxxxxxxxxx');
--> warning
--! as app pw
INSERT INTO vec (k, a) VALUES (1, 'xxxxxxxxxxxxxxxxxxxxx');
--> error Invalid
--! as app pw
INSERT INTO vec (k, b) VALUES (1, [1]);
--! as app pw
INSERT INTO vec (k, b) VALUES (1, [1, 2]);
--> warning
--! as app pw
INSERT INTO vec (k, b) VALUES (1, [1, 2, 3]);
--> error Invalid
CREATE TABLE base (k int PRIMARY KEY, a int, b int, c int);
CREATE MATERIALIZED VIEW by_a AS SELECT * FROM base WHERE k IS NOT NULL AND a IS NOT NULL PRIMARY KEY (a, k);
--> warning
CREATE MATERIALIZED VIEW by_b AS SELECT * FROM base WHERE k IS NOT NULL AND b IS NOT NULL PRIMARY KEY (b, k);
--> warning
--! as app pw
CREATE MATERIALIZED VIEW by_c AS SELECT * FROM base WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
--> error Invalid
--! as app pw
CREATE TABLE seventh (k int PRIMARY KEY);
--> error Invalid
--! as app pw
DROP MATERIALIZED VIEW by_b;
--! as app pw
CREATE TABLE sixth (k int PRIMARY KEY);
--> warning

-- Writes.
--! as app pw
UPDATE t SET v = 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx' WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--! as app pw
UPDATE t SET v = 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx' WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> warning
--! as app pw
UPDATE t SET v = 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx' WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> error Invalid
--! as app pw
UPDATE t SET s = {1, 2} WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--! as app pw
UPDATE t SET s = {1, 2, 3} WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> warning
--! as app pw
UPDATE t SET s = s + {1, 2, 3, 4} WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> error Invalid
--! as app pw
UPDATE t SET s = s - {1, 2, 3, 4} WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--! as app pw
UPDATE t SET f = [1, 2] WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--! as app pw
UPDATE t SET f = [1, 2, 3] WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> warning
--! as app pw
UPDATE t SET f = [1, 2, 3, 4] WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> error Invalid
--! as app pw
UPDATE t SET m = {'a': 'xxxxxxxx', 'b': 'xxxxxxxx'} WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--! as app pw
UPDATE t SET m = {'a': 'xxxxxxxxxxx', 'b': 'xxxxxxxxxxx'} WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--! as app pw
UPDATE t SET m = {'a': 'xxxxxxxxxxxx', 'b': 'xxxxxxxxxxxx'} WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> warning
--! as app pw
UPDATE t SET m = {'a': 'xxxxxxxxxxxxxxx', 'b': 'xxxxxxxxxxxxxxx'} WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> warning
--! as app pw
UPDATE t SET m = {'a': 'xxxxxxxxxxxxxxxx', 'b': 'xxxxxxxxxxxxxxxx'} WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> warning
--! as app pw
UPDATE t SET m = {'a': 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxx', 'b': 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxx'} WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> warning
--! as app pw
UPDATE t SET m = {'a': 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx', 'b': 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'} WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> error Invalid
--! as app pw
UPDATE t SET m = {'a': 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx', 'b': 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'} WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> error Invalid
--! as app pw
UPDATE t SET m = {'a': 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx', 'b': 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'} WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> error Invalid
--! as app pw
UPDATE t SET l = ['xxxxxxxxxxxxxxxxxxxxxxxxxxxx'] WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--! as app pw
UPDATE t SET l = ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxx'] WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> warning
--! as app pw
UPDATE t SET l = ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'] WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> warning
--! as app pw
UPDATE t SET l = ['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'] WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> warning
--! as app pw
UPDATE t SET m['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'] = 'a' WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> error Invalid
--! as app pw
UPDATE t SET m['a'] = 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx' WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> error Invalid
--! as app pw
DELETE m['xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'] FROM t WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> error Invalid
--! as app pw
UPDATE t SET v = 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx' WHERE k = 1 AND j = 1 AND c = 1 AND d = 1 IF EXISTS;
--> error Invalid
--! as app pw
BEGIN BATCH UPDATE t SET v = 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx' WHERE k = 1 AND j = 1 AND c = 1 AND d = 1 APPLY BATCH;
--> error Invalid
UPDATE t SET v = 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx' WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--! as app pw
UPDATE t USING TIMESTAMP 1 SET b = 0x WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> error Invalid
--! as app pw
UPDATE t USING TIMESTAMP 1000000000000000 SET b = 0x WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> warning
--! as app pw
UPDATE t USING TIMESTAMP 3700000000000000 SET b = 0x WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> warning
--! as app pw
UPDATE t USING TIMESTAMP 9000000000000000 SET b = 0x WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> error Invalid
--! as app pw
UPDATE t USING TIMESTAMP 9223372036854775807 SET b = 0x WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> error Invalid
--! as app pw
UPDATE t USING TIMESTAMP -9223372036854775807 SET b = 0x WHERE k = 1 AND j = 1 AND c = 1 AND d = 1;
--> error Invalid
--! as app pw
BEGIN BATCH UPDATE t USING TIMESTAMP 1 SET b = 0x WHERE k = 1 AND j = 1 AND c = 1 AND d = 1 APPLY BATCH;
--! as app pw
UPDATE t SET b = 0x WHERE k = 2 AND j = 1 AND c IN (1, 2, 3) AND d IN (1, 2);
--> warning
--! as app pw
UPDATE t SET b = 0x WHERE k = 2 AND j = 1 AND c IN (1, 2, 3) AND d IN (1, 2, 3);
--> error Invalid
--! as app pw
DELETE FROM t WHERE k IN (2, 3, 4) AND j IN (1, 2, 3);
--> error Invalid
--! as app pw
--! level LOCAL_ONE
DELETE FROM t WHERE k = 2 AND j = 1;
--> warning
--! as app pw
--! level ALL
DELETE FROM t WHERE k = 2 AND j = 1;
--> error Invalid
--! as app pw
--! level ALL
BEGIN BATCH DELETE FROM t WHERE k = 2 AND j = 1 APPLY BATCH;
--> error Invalid

-- Reads.
--! as app pw
--! level LOCAL_ONE
SELECT k FROM t WHERE k = 2 AND j = 1;
--> k int
--> warning
--! as app pw
--! level ALL
SELECT k FROM t WHERE k = 2 AND j = 1;
--> error Invalid
--! as app pw
SELECT k FROM t WHERE k IN (5, 6) AND j = 1;
--> k int
--! as app pw
SELECT k FROM t WHERE k IN (5, 6, 7) AND j = 1;
--> k int
--> warning
--! as app pw
SELECT k FROM t WHERE k IN (5, 6) AND j IN (1, 2);
--> error Invalid
--! as app pw
SELECT k FROM t WHERE k = 5 AND j = 1 AND c IN (1, 2, 3) AND d IN (1, 2);
--> k int
--> warning
--! as app pw
SELECT k FROM t WHERE k = 5 AND j = 1 AND c IN (1, 2, 3) AND d IN (1, 2, 3);
--> error Invalid
--! as app pw
--! pages-of 10
SELECT k FROM t;
--> k int
--> 1
--> pages [1]
--! as app pw
--! pages-of 11
SELECT k FROM t;
--> k int
--> 1
--> pages [1]
--> warning
--! as app pw
--! pages-of 21
SELECT k FROM t;
--> error Invalid
--! as app pw
--! pages-of 21
SELECT k FROM t LIMIT 21;
--> k int
--> 1
--> pages [1]
--! as app pw
--! pages-of 21
SELECT count(*) FROM t WHERE k = 1 AND j = 1 LIMIT 1;
--> error Invalid
DROP ROLE app;
