-- Corners of CREATE, ALTER and DROP.
CREATE TYPE pair (x int, y text);
CREATE TABLE t (k int, c int, u pair, PRIMARY KEY (k, c));

-- Which types a dropped column can come back with.
ALTER TABLE t ADD c0 int;
ALTER TABLE t DROP c0;
ALTER TABLE t ADD c0 varint;
--> error Invalid
ALTER TABLE t ADD c1 int;
ALTER TABLE t DROP c1;
ALTER TABLE t ADD c1 date;
--> error Invalid
ALTER TABLE t ADD c2 bigint;
ALTER TABLE t DROP c2;
ALTER TABLE t ADD c2 timestamp;
ALTER TABLE t ADD c3 ascii;
ALTER TABLE t DROP c3;
ALTER TABLE t ADD c3 text;
ALTER TABLE t ADD c4 text;
ALTER TABLE t DROP c4;
ALTER TABLE t ADD c4 ascii;
--> error Invalid
ALTER TABLE t ADD c5 text;
ALTER TABLE t DROP c5;
ALTER TABLE t ADD c5 blob;
ALTER TABLE t ADD c6 int;
ALTER TABLE t DROP c6;
ALTER TABLE t ADD c6 blob;
--> error Invalid
ALTER TABLE t ADD c7 varint;
ALTER TABLE t DROP c7;
ALTER TABLE t ADD c7 blob;
ALTER TABLE t ADD c8 timeuuid;
ALTER TABLE t DROP c8;
ALTER TABLE t ADD c8 uuid;
ALTER TABLE t ADD c9 frozen<list<int>>;
ALTER TABLE t DROP c9;
ALTER TABLE t ADD c9 frozen<list<varint>>;
--> error Invalid
ALTER TABLE t ADD c10 frozen<list<int>>;
ALTER TABLE t DROP c10;
ALTER TABLE t ADD c10 blob;
--> error Invalid
ALTER TABLE t ADD c11 list<int>;
ALTER TABLE t DROP c11;
ALTER TABLE t ADD c11 list<blob>;
--> error Invalid
ALTER TABLE t ADD c12 list<text>;
ALTER TABLE t DROP c12;
ALTER TABLE t ADD c12 list<blob>;
ALTER TABLE t ADD c13 set<ascii>;
ALTER TABLE t DROP c13;
ALTER TABLE t ADD c13 set<text>;
ALTER TABLE t ADD c14 set<int>;
ALTER TABLE t DROP c14;
ALTER TABLE t ADD c14 set<varint>;
--> error Invalid
ALTER TABLE t ADD c15 map<int, ascii>;
ALTER TABLE t DROP c15;
ALTER TABLE t ADD c15 map<int, text>;
ALTER TABLE t ADD c16 tuple<int>;
ALTER TABLE t DROP c16;
ALTER TABLE t ADD c16 tuple<int, int>;
ALTER TABLE t ADD c17 tuple<int, int>;
ALTER TABLE t DROP c17;
ALTER TABLE t ADD c17 tuple<int>;
--> error Invalid
ALTER TABLE t ADD c18 frozen<pair>;
ALTER TABLE t DROP c18;
ALTER TABLE t ADD c18 frozen<pair>;
--> error Invalid
ALTER TABLE t ADD c19 frozen<pair>;
ALTER TABLE t DROP c19;
ALTER TABLE t ADD c19 tuple<int, text>;
ALTER TABLE t ADD c20 list<frozen<pair>>;
ALTER TABLE t DROP c20;
ALTER TABLE t ADD c20 list<frozen<pair>>;
--> error Invalid
ALTER TABLE t ADD c21 vector<int, 2>;
ALTER TABLE t DROP c21;
ALTER TABLE t ADD c21 vector<int, 2>;
ALTER TABLE t ADD c22 vector<int, 2>;
ALTER TABLE t DROP c22;
ALTER TABLE t ADD c22 vector<int, 3>;
--> error Invalid
ALTER TABLE t ADD c23 bigint;
ALTER TABLE t DROP c23;
ALTER TABLE t ADD c23 time;
--> error Invalid
ALTER TABLE t ADD c24 list<int>;
ALTER TABLE t DROP c24;
ALTER TABLE t ADD c24 blob;
--> error Invalid

-- Columns.
ALTER TABLE t DROP u;
--> error Invalid
ALTER TABLE t ADD (a int, a int);
--> error Invalid
ALTER TABLE t ADD IF NOT EXISTS (b int, b text);
ALTER TABLE t ADD x1 int, x2 int;
--> error Syntax
ALTER TABLE t DROP (b, b);
ALTER TABLE t DROP IF EXISTS k;
--> error Invalid
ALTER TABLE t RENAME c TO c;
--> error Invalid
ALTER TABLE t RENAME c TO d AND d TO e;
--> error Invalid
ALTER TABLE t RENAME k TO j AND k TO i;
ALTER TABLE t RENAME IF EXISTS u TO w;
--> error Invalid
ALTER TABLE t ALTER u DROP MASKED;
ALTER TABLE t ALTER missing DROP MASKED;
--> error Invalid
ALTER TABLE t ALTER IF EXISTS missing DROP MASKED;
ALTER TABLE t ALTER IF EXISTS missing TYPE int;
--> error Syntax
ALTER TABLE IF EXISTS missing ALTER a TYPE int;
ALTER TABLE t DROP COMPACT STORAGE;
--> error Invalid
SELECT column_name, kind FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 't' AND column_name > 'd';
--> column_name text | kind text
--> 'i' | 'partition_key'
--> 'u' | 'regular'

-- Types.
CREATE TYPE bag (items list<int>);
ALTER TABLE t ADD bag bag;
--> error Invalid
ALTER TYPE pair ADD items list<int>;
ALTER TYPE bag ADD inner pair;
--> error Invalid
ALTER TYPE bag RENAME items TO items;
CREATE TYPE three (a int, b int, c int);
ALTER TYPE three RENAME a TO b AND b TO a;
ALTER TYPE three RENAME a TO x AND a TO y;
DESCRIBE TYPE three;
--> keyspace_name text | type text | name text | create_statement text
--> 'ks' | 'type' | 'three' | 'CREATE TYPE ks.three (␊    b int,␊    y int,␊    c int␊);'
CREATE TYPE IF NOT EXISTS three (a int, a int);
CREATE TYPE byte (a int);
--> error Syntax
CREATE TYPE "byte" (a int);
CREATE TYPE date (a int);
--> error Syntax
CREATE TYPE "text" (a int);
CREATE TYPE key (a int);
CREATE TYPE ttl (a int);
--> error Syntax
CREATE TYPE count (a int);
--> error Syntax
CREATE TYPE list (a int);
CREATE TYPE vector (a int);
CREATE TYPE "a b" (a int);
DESCRIBE TYPES;
--> keyspace_name text | type text | name text
--> 'ks' | 'type' | '"a b"'
--> 'ks' | 'type' | 'bag'
--> 'ks' | 'type' | 'byte'
--> 'ks' | 'type' | 'key'
--> 'ks' | 'type' | 'list'
--> 'ks' | 'type' | 'pair'
--> 'ks' | 'type' | 'text'
--> 'ks' | 'type' | 'three'
--> 'ks' | 'type' | 'vector'
CREATE TABLE y0 (k int PRIMARY KEY, v "text");
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y0' AND column_name = 'v';
--> type text
--> 'text'
CREATE TABLE y1 (k int PRIMARY KEY, v list);
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y1' AND column_name = 'v';
--> type text
--> 'list'
CREATE TABLE y2 (k int PRIMARY KEY, v frozen<vector<int, 2>>);
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y2' AND column_name = 'v';
--> type text
--> 'vector<int, 2>'
CREATE TABLE y3 (k int PRIMARY KEY, v vector<list<int>, 2>);
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y3' AND column_name = 'v';
--> type text
--> 'vector<list<int>, 2>'
CREATE TABLE y4 (k int PRIMARY KEY, v frozen<vector<list<int>, 2>>);
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y4' AND column_name = 'v';
--> type text
--> 'vector<list<int>, 2>'
CREATE TABLE y5 (k int PRIMARY KEY, v vector<counter, 2>);
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y5' AND column_name = 'v';
--> type text
--> 'vector<counter, 2>'
CREATE TABLE y6 (k int PRIMARY KEY, v vector<three, 2>);
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y6' AND column_name = 'v';
--> type text
--> 'vector<three, 2>'
CREATE TABLE y7 (k int PRIMARY KEY, v list<vector<list<int>, 2>>);
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y7' AND column_name = 'v';
--> type text
--> 'list<vector<list<int>, 2>>'
CREATE TABLE y8 (k int PRIMARY KEY, v tuple<three>);
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y8' AND column_name = 'v';
--> type text
--> 'frozen<tuple<frozen<three>>>'
CREATE TABLE y9 (k int PRIMARY KEY, v frozen<list<three>>);
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y9' AND column_name = 'v';
--> type text
--> 'frozen<list<frozen<three>>>'
CREATE TABLE y10 (k int PRIMARY KEY, v set<frozen<list<duration>>>);
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y10' AND column_name = 'v';
--> type text
--> 'set<frozen<list<duration>>>'
CREATE TABLE y11 (k int PRIMARY KEY, v frozen<set<duration>>);
--> error Invalid
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y11' AND column_name = 'v';
--> type text
CREATE TABLE y12 (k int PRIMARY KEY, v map<int, duration>);
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y12' AND column_name = 'v';
--> type text
--> 'map<int, duration>'
CREATE TABLE y13 (k int PRIMARY KEY, v frozen<list<counter>>);
--> error Invalid
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y13' AND column_name = 'v';
--> type text
CREATE TABLE y14 (k int PRIMARY KEY, v frozen<counter>);
--> error Syntax
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y14' AND column_name = 'v';
--> type text
CREATE TABLE y15 (k int PRIMARY KEY, v 'UTF8Type');
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y15' AND column_name = 'v';
--> type text
--> 'text'
CREATE TABLE y16 (k int PRIMARY KEY, v 'NoSuchType');
--> error Syntax
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y16' AND column_name = 'v';
--> type text
CREATE TABLE y17 (k int PRIMARY KEY, v ks.int);
--> error Syntax
SELECT type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'y17' AND column_name = 'v';
--> type text
CREATE TABLE commas (a int,, b int, PRIMARY KEY (a),);
CREATE TABLE bad (a int STATIC PRIMARY KEY);
--> error Invalid
CREATE TABLE bad (a int, b int, PRIMARY KEY (a, b)) WITH CLUSTERING ORDER BY (b ASC, b DESC);
--> error Invalid
CREATE TABLE twice (a int, b int, c int, PRIMARY KEY (a, b, c)) WITH CLUSTERING ORDER BY (b DESC) AND CLUSTERING ORDER BY (c DESC);
CREATE TABLE a23456789012345678901234567890123456789012345678901234567890 (k int PRIMARY KEY);
CREATE TABLE counts (k int PRIMARY KEY, n counter);
ALTER TABLE counts DROP n;
ALTER TABLE counts ADD v int;
--> error Config
ALTER TABLE counts ADD m counter;

-- Indexes.
CREATE TABLE i (k int, j int, c int, s int STATIC, v int, t text, b blob, e vector<float, 2>, one vector<float, 1>, tu tuple<int, text>, fp frozen<three>, u three,
    lb list<blob>, m map<text, blob>, lt list<text>, mt map<text, text>, ft frozen<list<text>>, "a b" int, PRIMARY KEY ((k, j), c));
CREATE INDEX ON i (b) USING 'sai';
--> error Invalid
CREATE INDEX ON i (b);
CREATE INDEX ON i (tu) USING 'sai';
CREATE INDEX ON i (fp) USING 'sai';
CREATE INDEX ON i (u);
--> error Invalid
CREATE INDEX ON i (FULL(fp));
--> error Invalid
CREATE INDEX ON i (lb) USING 'sai';
--> error Invalid
CREATE INDEX ON i (KEYS(m)) USING 'sai';
CREATE INDEX ON i (ENTRIES(m)) USING 'sai';
--> error Invalid
CREATE INDEX ON i (lt) USING 'sai' WITH OPTIONS = {'case_sensitive': false};
CREATE INDEX ON i (ENTRIES(mt)) USING 'sai' WITH OPTIONS = {'case_sensitive': false};
--> error Invalid
CREATE INDEX ON i (FULL(ft)) USING 'sai' WITH OPTIONS = {'ascii': true};
--> error Invalid
CREATE INDEX ON i (VALUES(ft)) USING 'sai';
--> error Invalid
CREATE INDEX ON i (v) USING 'legacy_local_table';
CREATE INDEX ON i (v) USING 'sai';
CREATE INDEX IF NOT EXISTS ON i (v) USING 'sai';
CREATE INDEX IF NOT EXISTS ON i (v) USING 'SAI';
--> error Invalid
CREATE INDEX ON i (j) USING 'sai';
CREATE INDEX ON i (t) USING 'sai' WITH OPTIONS = {'case_sensitive': 'maybe'};
--> error Invalid
CREATE INDEX ON i (t) USING 'sai' WITH OPTIONS = {'target': 't'};
--> error Invalid
CREATE INDEX ON i (t) USING 'sai' WITH other = {};
--> error Syntax
CREATE INDEX ON i (t) WITH OPTIONS = {};
--> error Invalid
CREATE INDEX ON i (t) USING 'sai' WITH OPTIONS = {};
CREATE INDEX ON i (one) USING 'sai';
--> error Invalid
CREATE INDEX ON i (e) USING 'sai' WITH OPTIONS = {'maximum_node_connections': 0};
--> error Invalid
CREATE INDEX ON i (e) USING 'sai' WITH OPTIONS = {'optimize_for': 'recall', 'construction_beam_width': 10};
--> error Invalid
CREATE INDEX ON i ("a b");
CREATE INDEX ks.named ON i (s);
--> error Syntax
CREATE INDEX ON i (s, v) USING 'absent';
--> error Config
CREATE INDEX ON i (VALUES(s));
--> error Invalid
CREATE INDEX t ON i (s);
CREATE INDEX ON i (c) USING 'org.apache.cassandra.index.sasi.SASIIndex';
--> error Invalid
CREATE CUSTOM INDEX ON i (c) USING 'legacy_local_table';
--> error Config
CREATE CUSTOM INDEX ON i () USING 'sai';
--> error Invalid
SELECT index_name, kind, options FROM system_schema.indexes WHERE keyspace_name = 'ks';
--> index_name text | kind text | options map<text, text>
--> 'i_ab_idx' | 'COMPOSITES' | {'target': '"a b"'}
--> 'i_b_idx' | 'COMPOSITES' | {'target': 'b'}
--> 'i_fp_idx' | 'CUSTOM' | {'class_name': 'sai', 'target': 'fp'}
--> 'i_j_idx' | 'CUSTOM' | {'class_name': 'sai', 'target': 'j'}
--> 'i_lt_idx' | 'CUSTOM' | {'case_sensitive': 'false', 'class_name': 'sai', 'target': 'values(lt)'}
--> 'i_m_idx' | 'CUSTOM' | {'class_name': 'sai', 'target': 'keys(m)'}
--> 'i_t_idx' | 'CUSTOM' | {'class_name': 'sai', 'target': 't'}
--> 'i_tu_idx' | 'CUSTOM' | {'class_name': 'sai', 'target': 'tu'}
--> 'i_v_idx' | 'COMPOSITES' | {'target': 'v'}
--> 'i_v_idx_1' | 'CUSTOM' | {'class_name': 'sai', 'target': 'v'}
--> 't' | 'COMPOSITES' | {'target': 's'}
DESCRIBE INDEX i_lt_idx;
--> keyspace_name text | type text | name text | create_statement text
--> 'ks' | 'index' | 'i_lt_idx' | 'CREATE CUSTOM INDEX i_lt_idx ON ks.i (values(lt)) USING ''sai'' WITH OPTIONS = {''case_sensitive'': ''false''};'
DESCRIBE INDEX i_ab_idx;
--> keyspace_name text | type text | name text | create_statement text
--> 'ks' | 'index' | 'i_ab_idx' | 'CREATE INDEX i_ab_idx ON ks.i ("a b");'

-- Views.
CREATE TABLE b (k int, c int, v int, "W" int, s int STATIC, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
CREATE MATERIALIZED VIEW one AS SELECT k, c, v, "W" FROM b WHERE k IN (1, 2) AND (c) > (1) AND "W" IS NOT NULL AND v IS NOT NULL PRIMARY KEY (k, "W", c);
DESCRIBE MATERIALIZED VIEW one;
--> keyspace_name text | type text | name text | create_statement text
--> 'ks' | 'materialized_view' | 'one' | 'CREATE MATERIALIZED VIEW ks.one AS␊    SELECT k, "W", c, v␊    FROM ks.b␊    WHERE k IN (1, 2) AND (c) > (1) AND "W" IS NOT NULL AND v IS NOT NULL␊    PRIMARY KEY (k, "W", c)␊ WITH CLUSTERING ORDER BY ("W" ASC, c DESC)␊    AND additional_write_policy = ''99p''␊    AND allow_auto_snapshot = true␊    AND bloom_filter_fp_chance = 0.01␊    AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}␊    AND cdc = false␊    AND comment = ''''␊    AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}␊    AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}␊    AND memtable = ''default''␊    AND crc_check_chance = 1.0␊    AND extensions = {}␊    AND gc_grace_seconds = 864000␊    AND incremental_backups = true␊    AND max_index_interval = 2048␊    AND memtable_flush_period_in_ms = 0␊    AND min_index_interval = 128␊    AND read_repair = ''BLOCKING''␊    AND speculative_retry = ''99p'';'
ALTER TABLE b RENAME c TO "C";
SELECT where_clause FROM system_schema.views WHERE keyspace_name = 'ks';
--> where_clause text
--> 'k IN (1, 2) AND ("C") > (1) AND "W" IS NOT NULL AND v IS NOT NULL'
ALTER TABLE b RENAME "C" TO c;
INSERT INTO b (k, c, "W") VALUES (1, 2, 3);
INSERT INTO b (k, c, "W") VALUES (1, 1, 3);
INSERT INTO b (k, c, "W") VALUES (3, 2, 3);
SELECT * FROM one;
--> k int | W int | c int | v int
--> 1 | 3 | 2 | null
CREATE MATERIALIZED VIEW v0 AS SELECT k, c, c FROM b WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
CREATE MATERIALIZED VIEW v1 AS SELECT k, c FROM b WHERE k > 1 AND c = 1 AND c IS NOT NULL PRIMARY KEY (c, k);
CREATE MATERIALIZED VIEW v2 AS SELECT k, c FROM b WHERE token(k) > 1 AND k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
--> error Invalid
CREATE MATERIALIZED VIEW v3 AS SELECT k, c FROM b WHERE k IS NOT NULL AND c IS NOT NULL AND s IS NOT NULL PRIMARY KEY (c, k);
CREATE MATERIALIZED VIEW v4 AS SELECT k, c FROM b WHERE k IS NOT NULL AND c != 1 PRIMARY KEY (c, k);
--> error Invalid
CREATE MATERIALIZED VIEW v5 AS SELECT k, c FROM b WHERE k IS NOT NULL AND c = 'a' PRIMARY KEY (c, k);
--> error Invalid
CREATE MATERIALIZED VIEW v6 AS SELECT k, c FROM b PRIMARY KEY (c, k);
--> error Invalid
CREATE MATERIALIZED VIEW v7 AS SELECT k, c, v FROM b WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c) WITH CLUSTERING ORDER BY (k DESC);
--> error Invalid
CREATE MATERIALIZED VIEW v8 AS SELECT k, c FROM b WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k) WITH COMPACT STORAGE;
--> error Syntax
CREATE MATERIALIZED VIEW v9 AS SELECT k, c FROM b WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k) WITH gc_grace_seconds = 0;
CREATE MATERIALIZED VIEW v10 AS SELECT k, c FROM b WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k) WITH default_time_to_live = 0;
CREATE MATERIALIZED VIEW v11 AS SELECT k, c FROM b WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k) WITH unknown = 0;
--> error Syntax
CREATE MATERIALIZED VIEW v12 AS SELECT k, c FROM system.b WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
--> error Invalid
CREATE MATERIALIZED VIEW "no-dash" AS SELECT k, c FROM b WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
--> error Config
DROP MATERIALIZED VIEW IF EXISTS b;
ALTER MATERIALIZED VIEW b WITH comment = '';
--> error Invalid
ALTER MATERIALIZED VIEW IF EXISTS missing WITH comment = '';
ALTER MATERIALIZED VIEW one WITH gc_grace_seconds = 0;
--> error Invalid
DESCRIBE TABLE one;
--> error Invalid

-- What only a real cluster has.
CREATE FUNCTION f (a int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'return a;';
--> error Invalid
CREATE OR REPLACE AGGREGATE a (int) SFUNC f STYPE int INITCOND 0;
--> error Invalid
DROP FUNCTION IF EXISTS f;
DROP AGGREGATE a (int);
--> error Invalid
CREATE TRIGGER tr ON t USING 'Absent';
--> error Invalid
DROP TRIGGER IF EXISTS tr ON t;
CREATE ROLE r WITH PASSWORD = 'x' AND LOGIN = true;
--> error Invalid
CREATE ROLE r;
--> error Unauthorized
CREATE USER u WITH PASSWORD 'x' NOSUPERUSER;
--> error Invalid
GRANT SELECT, MODIFY ON TABLE t TO r;
--> error Unauthorized
REVOKE r FROM u;
--> error Unauthorized
LIST ALL PERMISSIONS OF r NORECURSIVE;
--> error Unauthorized
LIST ROLES;
--> error Unauthorized
DROP ROLE IF EXISTS r;
--> error Unauthorized

-- A type may be named by its Java class.
CREATE TABLE t0 (k int, c 'org.apache.cassandra.db.marshal.LongType', PRIMARY KEY (k, c));
SELECT type, clustering_order FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 't0' AND column_name = 'c';
--> type text | clustering_order text
--> 'bigint' | 'asc'
CREATE TABLE t1 (k int, c 'BytesType', PRIMARY KEY (k, c));
SELECT type, clustering_order FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 't1' AND column_name = 'c';
--> type text | clustering_order text
--> 'blob' | 'asc'
