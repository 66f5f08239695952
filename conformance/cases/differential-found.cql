-- Differences that the differential tester found, cut down.

-- A descending clustering column is not of its plain type to casts, operators and generic functions.
CREATE TABLE descending (p int, t text, n smallint, l frozen<list<int>>, u timeuuid, PRIMARY KEY (p, t, n, l, u))
    WITH CLUSTERING ORDER BY (t DESC, n DESC, l DESC, u DESC);
SELECT CAST(t AS text) FROM descending;
--> error Invalid
SELECT CAST(n AS smallint) FROM descending;
--> error Invalid
SELECT collection_count(l) FROM descending;
--> error Invalid
SELECT max(u) FROM descending;
--> system.max(u) timeuuid
--> null
SELECT p FROM descending WHERE p = 1 AND t = 'a' AND n = 0 - 3;
--> error Invalid
SELECT p FROM descending WHERE p = 1 AND t = 'a' AND n = (smallint) 0 - (smallint) 3;
--> p int
CREATE TABLE vectors (p int, c vector<float, 2>, PRIMARY KEY (p, c)) WITH CLUSTERING ORDER BY (c DESC);
SELECT similarity_cosine(c, [1, 3]) FROM vectors;
--> error Invalid

-- Numbers and times.
CREATE TABLE numbers (p int PRIMARY KEY, d decimal, u timeuuid, us list<timeuuid>);
INSERT INTO numbers (p, d, u) VALUES (-1, 1, ffffffff-0000-1000-8080-808080808080);
INSERT INTO numbers (p, d) VALUES (2, 99999999999999999999.999);
SELECT p + d, CAST(d AS varint), to_timestamp(u), collection_max(us) FROM numbers;
--> p + d decimal | cast(d as varint) varint | system.to_timestamp(u) timestamp | system.collection_max(us) timeuuid
--> 100000000000000000001.999 | 7766279631452241919 | null | null
--> 0.0 | 1 | '1582-10-15T00:07:09.497Z' | null
SELECT (frozen<tuple<int>>) (1) FROM numbers LIMIT 1;
--> (tuple<int>)(1) tuple<int>
--> (1)
CREATE TABLE counts (p int PRIMARY KEY, n counter);
SELECT -n FROM counts;
--> error Syntax
SELECT * FROM counts WHERE n IN (1, null) ALLOW FILTERING;
--> error Invalid

-- What is looked at, and in which order, when a read names nothing.
CREATE TABLE pairs (a int, b int, c int, PRIMARY KEY ((a, b), c));
SELECT * FROM pairs WHERE a IN () AND b = null;
--> a int | b int | c int
CREATE TABLE names (p text, c int, v int, PRIMARY KEY (p, c));
INSERT INTO names (p, c, v) VALUES ('a', 1, 1);
SELECT * FROM names WHERE p = '' AND c > 1 AND c < 1;
--> p text | c int | v int
SELECT * FROM names WHERE p = 'a' AND c > 1 AND c < 1 AND v = null ALLOW FILTERING;
--> error Invalid
SELECT DISTINCT p FROM names WHERE p IN ('a', 'b') ORDER BY c DESC;
--> error Invalid
SELECT * FROM names WHERE v IN (1, null) ALLOW FILTERING;
--> p text | c int | v int
--> 'a' | 1 | 1
SELECT * FROM names WHERE v IN (null, 1) ALLOW FILTERING;
--> p text | c int | v int
SELECT * FROM names WHERE p = 'a' AND token(p) >= 9223372036854775807 AND token(p) <= token('a');
--> p text | c int | v int
--> 'a' | 1 | 1

-- A field is set once.
CREATE TYPE point (x int, y int);
CREATE TABLE places (p int PRIMARY KEY, at point);
UPDATE places SET at.x = 1, at.x = 2 WHERE p = 1;
--> error Syntax
UPDATE places SET at.x = 1, at.y = 2 WHERE p = 1;

-- Under IF, + works on numbers and text.
CREATE TABLE sums (p int PRIMARY KEY, n int, t text, missing int);
INSERT INTO sums (p, n, t) VALUES (1, 1, 'a');
UPDATE sums SET n += 10, n = n + 100, t += 'b', missing += 1 WHERE p = 1 IF EXISTS;
--> [applied] boolean
--> true
UPDATE sums SET n -= 1 WHERE p = 1 IF EXISTS;
--> error Invalid
UPDATE sums SET n += 1 WHERE p = 1;
--> error Invalid
SELECT * FROM sums;
--> p int | missing int | n int | t text
--> 1 | null | 111 | 'ab'

-- A conditional batch has one timestamp, and its wide deletions come just before it.
CREATE TABLE rows (p int, c int, d int, s int STATIC, v int, PRIMARY KEY (p, c, d));
INSERT INTO rows (p, c, d, s, v) VALUES (1, 0, 0, 0, 0);
BEGIN BATCH INSERT INTO rows (p, c, d, v) VALUES (1, 1, 1, 1) IF NOT EXISTS; DELETE FROM rows WHERE p = 1; APPLY BATCH;
--> [applied] boolean
--> true
SELECT * FROM rows;
--> p int | c int | d int | s int | v int
--> 1 | 1 | 1 | null | 1
BEGIN BATCH INSERT INTO rows (p, c, d, v) VALUES (1, 1, 2, 2) IF NOT EXISTS; DELETE FROM rows WHERE p = 1 AND c = 1;
    INSERT INTO rows (p, c, d) VALUES (1, 3, 3); DELETE FROM rows WHERE p = 1 AND c = 3 AND d = 3; APPLY BATCH;
--> [applied] boolean
--> true
SELECT * FROM rows;
--> p int | c int | d int | s int | v int
--> 1 | 1 | 2 | null | 2
BEGIN BATCH UPDATE rows USING TIMESTAMP 2 SET v = 9, s = 9 WHERE p = 1 AND c = 1 AND d = 2;
    UPDATE rows SET v = 5 WHERE p = 1 AND c = 1 AND d = 2 IF EXISTS; APPLY BATCH;
--> [applied] boolean
--> true
SELECT * FROM rows;
--> p int | c int | d int | s int | v int
--> 1 | 1 | 2 | 9 | 9

-- It reads static columns only for its conditional statements, and checks the others only if it applies.
BEGIN BATCH UPDATE rows SET s = 2 WHERE p = 1; INSERT INTO rows (p, c, d) VALUES (1, 1, 2) IF NOT EXISTS; APPLY BATCH;
--> [applied] boolean | p int | c int | d int | s int | v int
--> false | 1 | 1 | 2 | null | 9
BEGIN BATCH DELETE v FROM rows WHERE p = 1 AND c = 1; INSERT INTO rows (p, c, d) VALUES (1, 1, 2) IF NOT EXISTS; APPLY BATCH;
--> [applied] boolean | p int | c int | d int | s int | v int
--> false | 1 | 1 | 2 | null | 9
SELECT * FROM rows WHERE p = 1 AND c IN () AND d = 1;
--> p int | c int | d int | s int | v int
BEGIN BATCH INSERT INTO rows (p, s) VALUES (1, 0) IF NOT EXISTS; INSERT INTO rows (p, c, d) VALUES (1, 7, 7); APPLY BATCH;
--> [applied] boolean | p int | c int | d int | s int | v int
--> false | 1 | 1 | 2 | 9 | 9

-- A map in a selection counts as more than static columns.
SELECT (map<int, int>) {1: 1}, s FROM rows WHERE p = 1 AND c = 1;
--> (map<int, int>){1: 1} map<int, int> | s int
--> {1: 1} | 9

-- In JSON, an empty string is false.
CREATE TABLE flags (p int PRIMARY KEY, b boolean);
INSERT INTO flags JSON '{"p": 1, "b": ""}';
SELECT * FROM flags;
--> p int | b boolean
--> 1 | false

-- A scan of no rows does not look at its tokens.
SELECT v FROM names WHERE token(p) <= token(null) AND c > 1 AND c < 1 ALLOW FILTERING;
--> v int

-- An empty smallint is refused in a partition key alone.
CREATE TABLE small (p smallint, q int, c tinyint, PRIMARY KEY ((p, q), c));
INSERT INTO small JSON '{"p": "", "q": 1, "c": 1}';
--> error Invalid
INSERT INTO small JSON '{"p": 1, "q": 1, "c": ""}';

-- The index into a frozen list is checked only if there is a list.
CREATE TABLE lists (p int PRIMARY KEY, f frozen<list<int>>);
UPDATE lists SET f = [1] WHERE p = 1 IF f[-1] = 1;
--> [applied] boolean
--> false
UPDATE lists SET f = [1] WHERE p = 1;
UPDATE lists SET f = [2] WHERE p = 1 IF f[-1] = 1;
--> error Invalid

-- SAI has ranges of UUIDs if they are in descending order.
CREATE TABLE ids (p int, c uuid, PRIMARY KEY (p, c)) WITH CLUSTERING ORDER BY (c DESC);
CREATE INDEX ON ids (c) USING 'sai';
INSERT INTO ids (p, c) VALUES (1, 00000000-0000-1000-8000-000000000000);
INSERT INTO ids (p, c) VALUES (1, 7f000000-0000-4000-8000-000000000001);
SELECT * FROM ids WHERE c < 50554d6e-29bb-11e5-b345-feff819cdc9f;
--> p int | c uuid
--> 1 | 00000000-0000-1000-8000-000000000000
