-- A number that runs into a keyword.
CREATE TABLE t (k int, c inet, v inet, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
SELECT k FROM t WHERE k = 1AND c = '::1';
--> error Syntax
SELECT k FROM t LIMIT 1ALLOW FILTERING;
--> error Syntax
SELECT k FROM t WHERE k = 1234567AND c = '::1';
--> error Syntax
SELECT k FROM t WHERE k = 12345678AND c = '::1';
--> k int
SELECT k FROM t WHERE k = -1AND c = '::1';
--> k int
SELECT k FROM t WHERE k = 1LIMIT 1;
--> k int

-- A storage-attached index has IPv4 addresses among the IPv6 ones.
CREATE INDEX ON t (v) USING 'sai';
INSERT INTO t (k, c, v) VALUES (1, '::1', '::1');
INSERT INTO t (k, c, v) VALUES (2, '::1', '10.0.0.1');
INSERT INTO t (k, c, v) VALUES (3, '::1', '255.255.255.255');
INSERT INTO t (k, c, v) VALUES (4, '::1', '2001:db8::1');
INSERT INTO t (k, c, v) VALUES (5, '::1', '0.0.0.0');
SELECT v FROM t WHERE v > '10.0.0.1';
--> v inet
--> '2001:db8::1'
--> '255.255.255.255'
SELECT v FROM t WHERE k = 3 AND v < '2001:db8::1';
--> v inet
--> '255.255.255.255'
SELECT v FROM t WHERE v = '10.0.0.1';
--> v inet
--> '10.0.0.1'
