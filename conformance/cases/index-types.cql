-- Both kinds of index on each type. Column a has a storage-attached one, and column b a legacy one.
CREATE TABLE of_tinyint (k int PRIMARY KEY, a tinyint, b tinyint);
CREATE INDEX ON of_tinyint (a) USING 'sai';
CREATE INDEX ON of_tinyint (b);
CREATE TABLE of_bigint (k int PRIMARY KEY, a bigint, b bigint);
CREATE INDEX ON of_bigint (a) USING 'sai';
CREATE INDEX ON of_bigint (b);
CREATE TABLE of_varint (k int PRIMARY KEY, a varint, b varint);
CREATE INDEX ON of_varint (a) USING 'sai';
CREATE INDEX ON of_varint (b);
CREATE TABLE of_decimal (k int PRIMARY KEY, a decimal, b decimal);
CREATE INDEX ON of_decimal (a) USING 'sai';
CREATE INDEX ON of_decimal (b);
CREATE TABLE of_double (k int PRIMARY KEY, a double, b double);
CREATE INDEX ON of_double (a) USING 'sai';
CREATE INDEX ON of_double (b);
CREATE TABLE of_float (k int PRIMARY KEY, a float, b float);
CREATE INDEX ON of_float (a) USING 'sai';
CREATE INDEX ON of_float (b);
CREATE TABLE of_inet (k int PRIMARY KEY, a inet, b inet);
CREATE INDEX ON of_inet (a) USING 'sai';
CREATE INDEX ON of_inet (b);
CREATE TABLE of_date (k int PRIMARY KEY, a date, b date);
CREATE INDEX ON of_date (a) USING 'sai';
CREATE INDEX ON of_date (b);
CREATE TABLE of_time (k int PRIMARY KEY, a time, b time);
CREATE INDEX ON of_time (a) USING 'sai';
CREATE INDEX ON of_time (b);
CREATE TABLE of_timestamp (k int PRIMARY KEY, a timestamp, b timestamp);
CREATE INDEX ON of_timestamp (a) USING 'sai';
CREATE INDEX ON of_timestamp (b);
CREATE TABLE of_uuid (k int PRIMARY KEY, a uuid, b uuid);
CREATE INDEX ON of_uuid (a) USING 'sai';
CREATE INDEX ON of_uuid (b);
CREATE TABLE of_timeuuid (k int PRIMARY KEY, a timeuuid, b timeuuid);
CREATE INDEX ON of_timeuuid (a) USING 'sai';
CREATE INDEX ON of_timeuuid (b);
CREATE TABLE of_ascii (k int PRIMARY KEY, a ascii, b ascii);
CREATE INDEX ON of_ascii (a) USING 'sai';
CREATE INDEX ON of_ascii (b);
CREATE TABLE of_tuple (k int PRIMARY KEY, a tuple<int, int>, b tuple<int, int>);
CREATE INDEX ON of_tuple (a) USING 'sai';
CREATE INDEX ON of_tuple (b);
CREATE TABLE keyed (k frozen<list<int>>, j int, c frozen<set<int>>, d text, s set<int> STATIC, v int, l list<text>, PRIMARY KEY ((k, j), c, d)) WITH CLUSTERING ORDER BY (c DESC, d DESC);
CREATE INDEX ON keyed (FULL(k));
CREATE INDEX ON keyed (FULL(c));
CREATE INDEX ON keyed (d) USING 'sai' WITH OPTIONS = {'case_sensitive': false};
--> error Invalid
CREATE INDEX ON keyed (s);
CREATE INDEX ON keyed (l) USING 'sai' WITH OPTIONS = {'case_sensitive': false};
CREATE TABLE down (k int, c int, s int STATIC, v int, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
CREATE INDEX ON down (c) USING 'sai';
CREATE INDEX ON down (s) USING 'sai';
CREATE INDEX ON down (v) USING 'sai';

INSERT INTO of_tinyint (k, a, b) VALUES (0, -1, -1);
INSERT INTO of_tinyint (k, a, b) VALUES (1, 0, 0);
INSERT INTO of_tinyint (k, a, b) VALUES (2, 5, 5);
SELECT k FROM of_tinyint WHERE a = 0;
--> k int
--> 1
SELECT k FROM of_tinyint WHERE b = 0;
--> k int
--> 1
SELECT k FROM of_tinyint WHERE a > 0;
--> k int
--> 2
SELECT k FROM of_tinyint WHERE a <= 0 ALLOW FILTERING;
--> k int
--> 1
--> 0
SELECT k FROM of_tinyint WHERE a = -1;
--> k int
--> 0
SELECT k FROM of_tinyint WHERE b = -1;
--> k int
--> 0

INSERT INTO of_bigint (k, a, b) VALUES (0, -5, -5);
INSERT INTO of_bigint (k, a, b) VALUES (1, 0, 0);
INSERT INTO of_bigint (k, a, b) VALUES (2, 5, 5);
SELECT k FROM of_bigint WHERE a = 0;
--> k int
--> 1
SELECT k FROM of_bigint WHERE b = 0;
--> k int
--> 1
SELECT k FROM of_bigint WHERE a > 0;
--> k int
--> 2
SELECT k FROM of_bigint WHERE a <= 0 ALLOW FILTERING;
--> k int
--> 1
--> 0
SELECT k FROM of_bigint WHERE a = -5;
--> k int
--> 0
SELECT k FROM of_bigint WHERE b = -5;
--> k int
--> 0

INSERT INTO of_varint (k, a, b) VALUES (0, -99999999999999999999999999999999999999999999999999, -99999999999999999999999999999999999999999999999999);
INSERT INTO of_varint (k, a, b) VALUES (1, 1, 1);
INSERT INTO of_varint (k, a, b) VALUES (2, 99999999999999999999999999999999999999999999999999, 99999999999999999999999999999999999999999999999999);
SELECT k FROM of_varint WHERE a = 1;
--> k int
--> 1
SELECT k FROM of_varint WHERE b = 1;
--> k int
--> 1
SELECT k FROM of_varint WHERE a > 1;
--> k int
--> 2
SELECT k FROM of_varint WHERE a <= 1 ALLOW FILTERING;
--> k int
--> 1
--> 0
SELECT k FROM of_varint WHERE a = -99999999999999999999999999999999999999999999999999;
--> k int
--> 0
SELECT k FROM of_varint WHERE b = -99999999999999999999999999999999999999999999999999;
--> k int
--> 0

INSERT INTO of_decimal (k, a, b) VALUES (0, -1.5, -1.5);
INSERT INTO of_decimal (k, a, b) VALUES (1, 1.00000000000000000000000000000000000000000000000000000000001, 1.00000000000000000000000000000000000000000000000000000000001);
INSERT INTO of_decimal (k, a, b) VALUES (2, 1.00000000000000000000000000000000000000000000000000000000002, 1.00000000000000000000000000000000000000000000000000000000002);
SELECT k FROM of_decimal WHERE a = 1.00000000000000000000000000000000000000000000000000000000001;
--> k int
--> 1
SELECT k FROM of_decimal WHERE b = 1.00000000000000000000000000000000000000000000000000000000001;
--> k int
--> 1
SELECT k FROM of_decimal WHERE a > 1.00000000000000000000000000000000000000000000000000000000001;
--> k int
--> 2
SELECT k FROM of_decimal WHERE a <= 1.00000000000000000000000000000000000000000000000000000000001 ALLOW FILTERING;
--> k int
--> 1
--> 0
SELECT k FROM of_decimal WHERE a = -1.5;
--> k int
--> 0
SELECT k FROM of_decimal WHERE b = -1.5;
--> k int
--> 0

INSERT INTO of_double (k, a, b) VALUES (0, -0.0, -0.0);
INSERT INTO of_double (k, a, b) VALUES (1, 0.0, 0.0);
INSERT INTO of_double (k, a, b) VALUES (2, NaN, NaN);
SELECT k FROM of_double WHERE a = 0.0;
--> k int
--> 1
SELECT k FROM of_double WHERE b = 0.0;
--> k int
--> 1
SELECT k FROM of_double WHERE a > 0.0;
--> k int
--> 2
SELECT k FROM of_double WHERE a <= 0.0 ALLOW FILTERING;
--> k int
--> 1
--> 0
SELECT k FROM of_double WHERE a = -0.0;
--> k int
--> 0
SELECT k FROM of_double WHERE b = -0.0;
--> k int
--> 0

INSERT INTO of_float (k, a, b) VALUES (0, -Infinity, -Infinity);
INSERT INTO of_float (k, a, b) VALUES (1, 1.5, 1.5);
INSERT INTO of_float (k, a, b) VALUES (2, Infinity, Infinity);
SELECT k FROM of_float WHERE a = 1.5;
--> k int
--> 1
SELECT k FROM of_float WHERE b = 1.5;
--> k int
--> 1
SELECT k FROM of_float WHERE a > 1.5;
--> k int
--> 2
SELECT k FROM of_float WHERE a <= 1.5 ALLOW FILTERING;
--> k int
--> 1
--> 0
SELECT k FROM of_float WHERE a = -Infinity;
--> k int
--> 0
SELECT k FROM of_float WHERE b = -Infinity;
--> k int
--> 0

INSERT INTO of_inet (k, a, b) VALUES (0, '::1', '::1');
INSERT INTO of_inet (k, a, b) VALUES (1, '10.0.0.1', '10.0.0.1');
INSERT INTO of_inet (k, a, b) VALUES (2, 'ff02::1', 'ff02::1');
SELECT k FROM of_inet WHERE a = '10.0.0.1';
--> k int
--> 1
SELECT k FROM of_inet WHERE b = '10.0.0.1';
--> k int
--> 1
SELECT k FROM of_inet WHERE a > '10.0.0.1';
--> k int
--> 2
SELECT k FROM of_inet WHERE a <= '10.0.0.1' ALLOW FILTERING;
--> k int
--> 1
--> 0
SELECT k FROM of_inet WHERE a = '::1';
--> k int
--> 0
SELECT k FROM of_inet WHERE b = '::1';
--> k int
--> 0

INSERT INTO of_date (k, a, b) VALUES (0, 0, 0);
INSERT INTO of_date (k, a, b) VALUES (1, '1970-01-01', '1970-01-01');
INSERT INTO of_date (k, a, b) VALUES (2, '2024-01-01', '2024-01-01');
SELECT k FROM of_date WHERE a = '1970-01-01';
--> k int
--> 1
SELECT k FROM of_date WHERE b = '1970-01-01';
--> k int
--> 1
SELECT k FROM of_date WHERE a > '1970-01-01';
--> k int
--> 2
SELECT k FROM of_date WHERE a <= '1970-01-01' ALLOW FILTERING;
--> k int
--> 1
--> 0
SELECT k FROM of_date WHERE a = 0;
--> k int
--> 0
SELECT k FROM of_date WHERE b = 0;
--> k int
--> 0

INSERT INTO of_time (k, a, b) VALUES (0, 0, 0);
INSERT INTO of_time (k, a, b) VALUES (1, '10:00:00', '10:00:00');
INSERT INTO of_time (k, a, b) VALUES (2, '23:00:00', '23:00:00');
SELECT k FROM of_time WHERE a = '10:00:00';
--> k int
--> 1
SELECT k FROM of_time WHERE b = '10:00:00';
--> k int
--> 1
SELECT k FROM of_time WHERE a > '10:00:00';
--> k int
--> 2
SELECT k FROM of_time WHERE a <= '10:00:00' ALLOW FILTERING;
--> k int
--> 1
--> 0
SELECT k FROM of_time WHERE a = 0;
--> k int
--> 0
SELECT k FROM of_time WHERE b = 0;
--> k int
--> 0

INSERT INTO of_timestamp (k, a, b) VALUES (0, -1, -1);
INSERT INTO of_timestamp (k, a, b) VALUES (1, 0, 0);
INSERT INTO of_timestamp (k, a, b) VALUES (2, 1, 1);
SELECT k FROM of_timestamp WHERE a = 0;
--> k int
--> 1
SELECT k FROM of_timestamp WHERE b = 0;
--> k int
--> 1
SELECT k FROM of_timestamp WHERE a > 0;
--> k int
--> 2
SELECT k FROM of_timestamp WHERE a <= 0 ALLOW FILTERING;
--> k int
--> 1
--> 0
SELECT k FROM of_timestamp WHERE a = -1;
--> k int
--> 0
SELECT k FROM of_timestamp WHERE b = -1;
--> k int
--> 0

INSERT INTO of_uuid (k, a, b) VALUES (0, ffffffff-0000-1000-8000-000000000000, ffffffff-0000-1000-8000-000000000000);
INSERT INTO of_uuid (k, a, b) VALUES (1, 00000000-0001-1000-8000-000000000000, 00000000-0001-1000-8000-000000000000);
INSERT INTO of_uuid (k, a, b) VALUES (2, 00000000-0000-4000-8000-000000000000, 00000000-0000-4000-8000-000000000000);
SELECT k FROM of_uuid WHERE a = 00000000-0001-1000-8000-000000000000;
--> k int
--> 1
SELECT k FROM of_uuid WHERE b = 00000000-0001-1000-8000-000000000000;
--> k int
--> 1
SELECT k FROM of_uuid WHERE a > 00000000-0001-1000-8000-000000000000;
--> error Invalid
SELECT k FROM of_uuid WHERE a <= 00000000-0001-1000-8000-000000000000 ALLOW FILTERING;
--> k int
--> 1
--> 0
SELECT k FROM of_uuid WHERE a = ffffffff-0000-1000-8000-000000000000;
--> k int
--> 0
SELECT k FROM of_uuid WHERE b = ffffffff-0000-1000-8000-000000000000;
--> k int
--> 0

INSERT INTO of_timeuuid (k, a, b) VALUES (0, ffffffff-0000-1000-8000-000000000000, ffffffff-0000-1000-8000-000000000000);
INSERT INTO of_timeuuid (k, a, b) VALUES (1, 00000000-0001-1000-8080-000000000000, 00000000-0001-1000-8080-000000000000);
INSERT INTO of_timeuuid (k, a, b) VALUES (2, 00000000-0001-1000-7f00-000000000000, 00000000-0001-1000-7f00-000000000000);
SELECT k FROM of_timeuuid WHERE a = 00000000-0001-1000-8080-000000000000;
--> k int
--> 1
SELECT k FROM of_timeuuid WHERE b = 00000000-0001-1000-8080-000000000000;
--> k int
--> 1
SELECT k FROM of_timeuuid WHERE a > 00000000-0001-1000-8080-000000000000;
--> k int
--> 2
SELECT k FROM of_timeuuid WHERE a <= 00000000-0001-1000-8080-000000000000 ALLOW FILTERING;
--> k int
--> 1
--> 0
SELECT k FROM of_timeuuid WHERE a = ffffffff-0000-1000-8000-000000000000;
--> k int
--> 0
SELECT k FROM of_timeuuid WHERE b = ffffffff-0000-1000-8000-000000000000;
--> k int
--> 0

INSERT INTO of_ascii (k, a, b) VALUES (0, '', '');
INSERT INTO of_ascii (k, a, b) VALUES (1, 'a', 'a');
INSERT INTO of_ascii (k, a, b) VALUES (2, 'b', 'b');
SELECT k FROM of_ascii WHERE a = 'a';
--> k int
--> 1
SELECT k FROM of_ascii WHERE b = 'a';
--> k int
--> 1
SELECT k FROM of_ascii WHERE a > 'a';
--> error Invalid
SELECT k FROM of_ascii WHERE a <= 'a' ALLOW FILTERING;
--> k int
--> 1
--> 0
SELECT k FROM of_ascii WHERE a = '';
--> k int
--> 0
SELECT k FROM of_ascii WHERE b = '';
--> k int
--> 0

INSERT INTO of_tuple (k, a, b) VALUES (0, (1), (1));
INSERT INTO of_tuple (k, a, b) VALUES (1, (1, null), (1, null));
INSERT INTO of_tuple (k, a, b) VALUES (2, (2, 2), (2, 2));
SELECT k FROM of_tuple WHERE a = (1, null);
--> k int
--> 1
SELECT k FROM of_tuple WHERE b = (1, null);
--> k int
--> 1
SELECT k FROM of_tuple WHERE a > (1, null);
--> error Invalid
SELECT k FROM of_tuple WHERE a <= (1, null) ALLOW FILTERING;
--> k int
--> 1
--> 0
SELECT k FROM of_tuple WHERE a = (1);
--> k int
--> 0
SELECT k FROM of_tuple WHERE b = (1);
--> k int
--> 0

-- Empty values.
INSERT INTO of_bigint (k, a, b) VALUES (7, blob_as_bigint(0x), blob_as_bigint(0x));
SELECT k FROM of_bigint WHERE a = blob_as_bigint(0x);
--> k int
SELECT k FROM of_bigint WHERE b = blob_as_bigint(0x);
--> k int
--> 7
SELECT k FROM of_bigint WHERE a < 0;
--> k int
--> 0
SELECT k FROM of_bigint WHERE b < 0 ALLOW FILTERING;
--> k int
--> 0
--> 7

-- Frozen, descending and static columns.
UPDATE keyed SET v = 1, l = ['One'], s = {1} WHERE k IN ([1], [1, 2]) AND j = 1 AND c IN ({1}, {1, 2}) AND d IN ('a', 'A', 'b');
UPDATE keyed SET s = {1, 2} WHERE k = [3] AND j = 1;
SELECT count(*) FROM keyed WHERE k = [1];
--> count bigint
--> 6
SELECT count(*) FROM keyed WHERE k CONTAINS 2;
--> error Invalid
SELECT count(*) FROM keyed WHERE k CONTAINS 2 ALLOW FILTERING;
--> count bigint
--> 6
SELECT count(*) FROM keyed WHERE c = {1};
--> count bigint
--> 6
SELECT count(*) FROM keyed WHERE c CONTAINS 2;
--> error Invalid
SELECT count(*) FROM keyed WHERE c CONTAINS 2 ALLOW FILTERING;
--> error Invalid
SELECT count(*) FROM keyed WHERE c CONTAINS 2 AND d = 'b';
--> error Invalid
SELECT count(*) FROM keyed WHERE c CONTAINS 2 AND d = 'b' ALLOW FILTERING;
--> error Invalid
SELECT count(*) FROM keyed WHERE d = 'A';
--> error Invalid
SELECT count(*) FROM keyed WHERE k = [1] AND j = 1 AND c = {1} AND d = 'A';
--> count bigint
--> 1
SELECT count(*) FROM keyed WHERE k = [1] AND j = 1 AND d = 'A';
--> error Invalid
SELECT count(*) FROM keyed WHERE k = [1] AND j = 1 AND c = {1} AND d = 'A' AND l CONTAINS 'ONE';
--> count bigint
--> 1
SELECT count(*) FROM keyed WHERE d IN ('A', 'B') ALLOW FILTERING;
--> count bigint
--> 4
SELECT count(*) FROM keyed WHERE d > 'a' ALLOW FILTERING;
--> count bigint
--> 4
SELECT count(*) FROM keyed WHERE s CONTAINS 2;
--> count bigint
--> 1
SELECT count(*) FROM keyed WHERE s CONTAINS 1 AND v = 1 ALLOW FILTERING;
--> count bigint
--> 12
SELECT count(*) FROM keyed WHERE l CONTAINS 'oNE';
--> count bigint
--> 12
SELECT count(*) FROM keyed WHERE k = [1] AND j = 1 AND c > {1} AND c CONTAINS 1 ALLOW FILTERING;
--> error Invalid
UPDATE down SET v = 1, s = 1 WHERE k IN (1, 2) AND c IN (1, 2, 3);
UPDATE down SET s = 1 WHERE k = 3;
SELECT k, c FROM down WHERE c > 1;
--> k int | c int
--> 1 | 3
--> 1 | 2
--> 2 | 3
--> 2 | 2
SELECT k, c FROM down WHERE c > 1 AND c <= 2;
--> k int | c int
--> 1 | 2
--> 2 | 2
SELECT k, c FROM down WHERE c < 3 AND v = 1;
--> k int | c int
--> 1 | 2
--> 1 | 1
--> 2 | 2
--> 2 | 1
SELECT k, c FROM down WHERE s = 1 AND c = 1;
--> k int | c int
--> 1 | 1
--> 2 | 1
SELECT k, c FROM down WHERE s >= 1;
--> k int | c int
--> 1 | 3
--> 1 | 2
--> 1 | 1
--> 2 | 3
--> 2 | 2
--> 2 | 1
--> 3 | null
SELECT k, c FROM down WHERE k = 3 AND s = 1;
--> k int | c int
--> 3 | null
SELECT k, c FROM down WHERE k = 1 AND c > 1 AND v > 0;
--> k int | c int
--> 1 | 3
--> 1 | 2
SELECT k, c FROM down WHERE s = 1 PER PARTITION LIMIT 1;
--> k int | c int
--> 1 | 3
--> 2 | 3
--> 3 | null
SELECT k, c FROM down WHERE s = 1 AND v = 1 LIMIT 4;
--> k int | c int
--> 1 | 3
--> 1 | 2
--> 1 | 1
--> 2 | 3
SELECT DISTINCT k FROM down WHERE s = 1;
--> k int
--> 1
--> 2
--> 3

-- A legacy index finds a value by its bytes.
SELECT k FROM of_decimal WHERE a = -1.50;
--> k int
--> 0
SELECT k FROM of_decimal WHERE b = -1.50;
--> k int
SELECT k FROM of_decimal WHERE k = 0 AND b = -1.50;
--> k int
CREATE TABLE sets (k int PRIMARY KEY, a set<decimal>, b set<decimal>, l list<int>);
CREATE INDEX ON sets (a) USING 'sai';
CREATE INDEX ON sets (b);
CREATE INDEX ON sets (l) USING 'sai';
INSERT INTO sets (k, a, b, l) VALUES (1, {1.0}, {1.0}, [blob_as_int(0x)]);
SELECT k FROM sets WHERE a CONTAINS 1.00;
--> k int
--> 1
SELECT k FROM sets WHERE b CONTAINS 1.00;
--> k int
SELECT k FROM sets WHERE l CONTAINS blob_as_int(0x);
--> k int
