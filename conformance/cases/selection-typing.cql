-- How literals, brackets and calls get their types in a selection and in a term.
CREATE TYPE pair (x int, y text);
CREATE TABLE t (k int, c timestamp, i int, b bigint, f float, m decimal, v varint, x text, z blob, id timeuuid, d date,
    l list<int>, s set<int>, p map<text, int>, u pair, fu frozen<pair>, fp frozen<map<int, text>>, PRIMARY KEY (k, c));
INSERT INTO t (k, c, i, b, f, m, v, x, z, id, l, s, p, u, fu, fp)
    VALUES (1, 0, 2, 3, 0.1, 2.5, 5, '', 0x, 0a1b2c3d-d6ff-11ee-8000-0123456789ab, [1, 2], {1, 2, 3}, {'a': 1, 'b': 2, 'c': 3}, {x: 1}, {y: 'a'}, {1: 'a'})
    USING TIMESTAMP 7;
INSERT INTO t (k, c, i) VALUES (2, 0, blob_as_int(0x)) USING TIMESTAMP 7;
SELECT (int)- 1 FROM t WHERE k = 1;
--> error Invalid
SELECT - - 1 FROM t WHERE k = 1;
--> --1 int
--> 1
SELECT (k) + 1, ((k)) - 1 FROM t WHERE k = 1;
--> (k) + 1 int | ((k)) - 1 int
--> 2 | 0
SELECT (k) -1 FROM t WHERE k = 1;
--> error Invalid
SELECT (1) + 1 FROM t WHERE k = 1;
--> (1) + 1 int
--> 2
SELECT -(int)k FROM t WHERE k = 1;
--> -(int)k int
--> -1
SELECT count(0), count('a'), count(null) FROM t WHERE k = 1;
--> count bigint | count bigint | system.count(NULL) bigint
--> 1 | 1 | 0
SELECT count(1.5), COUNT(*) FROM t WHERE k = 1;
--> count bigint | count bigint
--> 1 | 1
SELECT system.count(1), "count"(k), "token"(k) FROM t WHERE k = 1;
--> count bigint | system.count(k) bigint | system.token(k) bigint
--> 1 | 1 | -4069959284402364209
SELECT system.count(*) FROM t WHERE k = 1;
--> error Syntax
SELECT count_rows() FROM t WHERE k = 1;
--> count bigint
--> 1
SELECT count(l), count(u) FROM t WHERE k = 1;
--> system.count(l) bigint | system.count(u) bigint
--> 1 | 1
SELECT max(1), min('a'), sum(1.5), avg(5000000000) FROM t WHERE k = 1;
--> system.max(1) int | system.min('a') ascii | system.sum(1.5) double | system.avg(5000000000) bigint
--> 1 | 'a' | 1.5 | 5000000000
SELECT max(id), min(c) FROM t WHERE k = 1;
--> system.max(id) 'LegacyTimeUUIDType' | system.min(c) timestamp
--> 0x0a1b2c3dd6ff11ee80000123456789ab | '1970-01-01T00:00:00.000Z'
SELECT max(l), min(u) FROM t WHERE k = 1;
--> system.max(l) list<int> | system.min(u) pair
--> [1, 2] | {x: 1, y: null}
SELECT max(null) FROM t WHERE k = 1;
--> error Invalid
SELECT sum(null) FROM t WHERE k = 1;
--> error Invalid
SELECT sum(c) FROM t WHERE k = 1;
--> error Invalid
SELECT avg(d) FROM t WHERE k = 1;
--> error Invalid
SELECT f + m, v + f FROM t WHERE k = 1;
--> f + m decimal | v + f decimal
--> 2.60000000149011612 | 5.10000000149011612
SELECT c + 1 FROM t WHERE k = 1;
--> error Invalid
SELECT c * 2 FROM t WHERE k = 1;
--> error Invalid
SELECT -c FROM t WHERE k = 1;
--> error Invalid
SELECT abs(c) FROM t WHERE k = 1;
--> error Invalid
SELECT i + null FROM t WHERE k = 1;
--> error Invalid
SELECT null + null FROM t WHERE k = 1;
--> error Invalid
SELECT x + null FROM t WHERE k = 1;
--> error Invalid
SELECT 1 + 1.5, 1 + 1e400 FROM t WHERE k = 1;
--> error Syntax
SELECT 1.5 + 0.12345678901234567890123 FROM t WHERE k = 1;
--> 1.5 + 0.12345678901234567890123 decimal
--> 1.62345678901234567890123
SELECT 'a' + 'b', 'a' + 'é' FROM t WHERE k = 1;
--> 'a' + 'b' ascii | 'a' + 'é' text
--> 'ab' | 'aé'
SELECT to_json(true), to_json(0x01), to_json(1h), to_json(1.5) FROM t WHERE k = 1;
--> system.to_json(true) text | system.to_json(0x01) text | system.to_json(1h) text | system.to_json(1.5) text
--> 'true' | '1' | '"1h"' | '1.5'
SELECT to_json(11111111-2222-4333-8444-555555555555) FROM t WHERE k = 1;
--> system.to_json(11111111-2222-4333-8444-555555555555) text
--> '"11111111-2222-4333-8444-555555555555"'
SELECT to_json([1, 2]) FROM t WHERE k = 1;
--> system.to_json([1, 2]) text
--> '[1, 2]'
SELECT to_json({1, 2}) FROM t WHERE k = 1;
--> system.to_json({1, 2}) text
--> '[1, 2]'
SELECT to_json({'a': 1}) FROM t WHERE k = 1;
--> error Invalid
SELECT to_json((1, 'a')) FROM t WHERE k = 1;
--> system.to_json((1, 'a')) text
--> '[1, "a"]'
SELECT to_json({1, 5000000000}) FROM t WHERE k = 1;
--> error Invalid
SELECT to_json(['a', 'é']) FROM t WHERE k = 1;
--> system.to_json(['a', 'é']) text
--> '["a", "é"]'
SELECT to_json([[1], [2]]) FROM t WHERE k = 1;
--> system.to_json([[1], [2]]) text
--> '[[1], [2]]'
SELECT to_json(null) FROM t WHERE k = 1;
--> error Invalid
SELECT to_json([]) FROM t WHERE k = 1;
--> error Invalid
SELECT to_json(z), to_json(x), to_json([z]) FROM t WHERE k = 1;
--> system.to_json(z) text | system.to_json(x) text | system.to_json([z]) text
--> '"0x"' | '""' | '["0x"]'
SELECT to_json((1)) FROM t WHERE k = 1;
--> error Invalid
SELECT to_json({x: 1}) FROM t WHERE k = 1;
--> error Invalid
SELECT [k, null] FROM t WHERE k = 1;
--> [k, NULL] list<int>
--> [1, null]
SELECT [null, k] FROM t WHERE k = 1;
--> [NULL, k] list<int>
--> [null, 1]
SELECT [1, k] FROM t WHERE k = 1;
--> [1, k] list<int>
--> [1, 1]
SELECT [k, 'a'] FROM t WHERE k = 1;
--> error Invalid
SELECT [l, l] FROM t WHERE k = 1;
--> [l, l] list<list<int>>
--> [[1, 2], [1, 2]]
SELECT {l} FROM t WHERE k = 1;
--> {l} set<list<int>>
--> {[1, 2]}
SELECT {k + 1: x} FROM t WHERE k = 1;
--> error Invalid
SELECT {(int)1: x} FROM t WHERE k = 1;
--> error Invalid
SELECT {'a': k} FROM t WHERE k = 1;
--> error Invalid
SELECT {1: k} FROM t WHERE k = 1;
--> error Invalid
SELECT (map<int, text>){k: x} FROM t WHERE k = 1;
--> (map<int, text>){k: x} map<int, text>
--> {1: ''}
SELECT (list<bigint>)[k] FROM t WHERE k = 1;
--> error Invalid
SELECT (list<varint>)[k, b] FROM t WHERE k = 1;
--> (list<varint>)[k, b] list<varint>
--> [1, 3]
SELECT (set<int>){k, 1, i} FROM t WHERE k = 1;
--> (set<int>){k, 1, i} set<int>
--> {1, 2}
SELECT (k, l), (k, count(*)) FROM t WHERE k = 1;
--> (k, l) tuple<int, list<int>> | (k, count) tuple<int, bigint>
--> (1, [1, 2]) | (1, 1)
SELECT (k, 1) FROM t WHERE k = 1;
--> error Invalid
SELECT (tuple<int>)(k) FROM t WHERE k = 1;
--> (tuple<int>)(k) tuple<int>
--> (1)
SELECT (tuple<int, int>)(k) FROM t WHERE k = 1;
--> (tuple<int, int>)(k) tuple<int, int>
--> (1, null)
SELECT (pair){x: k}.x FROM t WHERE k = 1;
--> (ks.pair){x: k}.x int
--> 1
SELECT ((pair){x: k}).x FROM t WHERE k = 1;
--> ((ks.pair){x: k}).x int
--> 1
SELECT (pair)(1, 'a') FROM t WHERE k = 1;
--> (ks.pair)(1, 'a') pair
--> {x: 1, y: 'a'}
SELECT (frozen<pair>){y: x} FROM t WHERE k = 1;
--> (frozen<ks.pair>){y: x} pair
--> {x: null, y: ''}
SELECT (ks.pair){x: 1} FROM t WHERE k = 1;
--> (ks.pair){x: 1} pair
--> {x: 1, y: null}
SELECT (pair){z: 1} FROM t WHERE k = 1;
--> error Invalid
SELECT (blob)k FROM t WHERE k = 1;
--> (blob)k blob
--> 0x00000001
SELECT (blob)l FROM t WHERE k = 1;
--> (blob)l blob
--> 0x0000000200000004000000010000000400000002
SELECT (text)null, (list<int>)null FROM t WHERE k = 1;
--> (text)NULL text | (list<int>)NULL list<int>
--> null | null
SELECT (vector<float, 2>)[f, f], similarity_cosine([f, f], [1, 2]) FROM t WHERE k = 1;
--> (vector<float, 2>)[f, f] vector<float, 2> | system.similarity_cosine([f, f], [1, 2]) float
--> [0.1, 0.1] | 0.97434163
SELECT (text)'it''s', (varchar)'a', (frozen<list<int>>)[1] FROM t WHERE k = 1;
--> (text)'it's' text | (varchar)'a' text | (frozen<list<int>>)[1] list<int>
--> 'it''s' | 'a' | [1]
SELECT s[1 + 1], s[blob_as_int(0x00000001)], s[(int)1], s[-(1)] FROM t WHERE k = 1;
--> s[system."_add"(1, 1)] int | s[blob_as_int(0x00000001)] int | s[(int)1] int | s[system."_negate"((1))] int
--> 2 | 1 | 1 | null
SELECT map_keys(p)['a'], map_keys(p)['b'..] FROM t WHERE k = 1;
--> system.map_keys(p)['a'] text | system.map_keys(p)['b'..] set<text>
--> 'a' | {'b', 'c'}
SELECT {k, i}[1] FROM t WHERE k = 1;
--> {k, i}[1] int
--> 1
SELECT writetime(fp[1]), writetime(fp[2]), writetime(fp[1..]), writetime(fp[5..]) FROM t WHERE k = 1;
--> writetime(fp[1]) bigint | writetime(fp[2]) bigint | writetime(fp[1..]) bigint | writetime(fp[5..]) bigint
--> 7 | null | 7 | null
SELECT writetime(fu.x), writetime(fu.y), ttl(u), maxwritetime(u.y) FROM t WHERE k = 1;
--> writetime(fu.x) bigint | writetime(fu.y) bigint | ttl(u) list<int> | maxwritetime(u.y) bigint
--> null | 7 | [null, null] | null
SELECT writetime(p['x'..]), writetime(s[2..][3]) FROM t WHERE k = 1;
--> writetime(p['x'..]) list<bigint> | writetime(s[2..][3]) bigint
--> null | 7
SELECT "writetime"(i) FROM t WHERE k = 1;
--> error Invalid
SELECT CAST(1 AS int) FROM t WHERE k = 1;
--> error Invalid
SELECT CAST((int)1 AS bigint) FROM t WHERE k = 1;
--> cast((int)1 as bigint) bigint
--> 1
SELECT CAST(i AS varchar) FROM t WHERE k = 1;
--> error Invalid
SELECT CAST(x AS varchar) FROM t WHERE k = 1;
--> x text
--> ''
SELECT CAST(x AS blob) FROM t WHERE k = 1;
--> error Invalid
SELECT CAST(z AS blob) FROM t WHERE k = 1;
--> z blob
--> 0x
SELECT CAST(i AS date) FROM t WHERE k = 1;
--> error Invalid
SELECT CAST(b AS timestamp) FROM t WHERE k = 1;
--> error Invalid
SELECT CAST(b AS date) FROM t WHERE k = 1;
--> cast(b as date) date
--> '1970-01-01'
SELECT CAST(c AS varint), CAST(c AS double) FROM t WHERE k = 1;
--> error Invalid
SELECT CAST(c AS int) FROM t WHERE k = 1;
--> error Invalid
SELECT CAST(id AS uuid) FROM t WHERE k = 1;
--> error Invalid
SELECT CAST(i AS counter) FROM t WHERE k = 1;
--> error Invalid
SELECT castAsText(i) FROM t WHERE k = 1;
--> error Invalid
SELECT CAST(count(*) AS int) FROM t WHERE k = 1;
--> cast(count as int) int
--> 1
SELECT collection_count({1, 2}), map_keys({1: 2}) FROM t WHERE k = 1;
--> error Invalid
SELECT collection_sum([1.5, 2]) FROM t WHERE k = 1;
--> error Invalid
SELECT collection_count(null) FROM t WHERE k = 1;
--> error Invalid
SELECT collection_min(fp) FROM t WHERE k = 1;
--> error Invalid
SELECT mask_default(z), mask_default(l), mask_default(u), mask_default((k, x)) FROM t WHERE k = 1;
--> system.mask_default(z) blob | system.mask_default(l) list<int> | system.mask_default(u) pair | system.mask_default((k, x)) tuple<int, text>
--> 0x | [] | {x: 0, y: '****'} | (0, '****')
SELECT mask_default(fp), mask_default(p) FROM t WHERE k = 1;
--> system.mask_default(fp) map<int, text> | system.mask_default(p) map<text, int>
--> {} | {}
SELECT mask_null(1), mask_replace(null, i) FROM t WHERE k = 1;
--> error Invalid
SELECT mask_inner('abc', 1, 1), mask_outer(null, 1, 1) FROM t WHERE k = 1;
--> system.mask_inner('abc', 1, 1) ascii | system.mask_outer(NULL, 1, 1) text
--> 'a*c' | null
SELECT mask_inner(x, b, 1) FROM t WHERE k = 1;
--> error Invalid
SELECT mask_hash(l), mask_hash(x, null) FROM t WHERE k = 1;
--> system.mask_hash(l) blob | system.mask_hash(x, NULL) blob
--> 0x5d0b48874d52d8300574fb346e173c787753d623f3b17290f0c602311c9f711b | 0xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
SELECT mask_replace(v, i) FROM t WHERE k = 1;
--> system.mask_replace(v, i) varint
--> 2
SELECT mask_replace(i, v) FROM t WHERE k = 1;
--> error Invalid
SELECT exp(m), log(m), log10(m), exp(v), log(v), round(v), round(-m) FROM t WHERE k = 1;
--> system.exp(m) decimal | system.log(m) decimal | system.log10(m) decimal | system.exp(v) varint | system.log(v) varint | system.round(v) varint | system.round(-m) decimal
--> 12.182493960703473438070175951168 | 0.91629073187415506518352721176801 | 0.39794000867203760957252221055101 | 148 | 1 | 5 | -3
SELECT abs(1), exp(1.5) FROM t WHERE k = 1;
--> system.abs(1) int | system.exp(1.5) double
--> 1 | 4.4816890703380645
SELECT (double)NaN + m FROM t WHERE k = 1;
--> error FunctionFailure
SELECT floor(c, 1us) FROM t WHERE k = 1;
--> error Invalid
SELECT floor(c, 0s), floor(c, null), floor(c, 1d, null) FROM t WHERE k = 1;
--> system.floor(c, 0s) timestamp | system.floor(c, NULL) timestamp | system.floor(c, 1d, NULL) timestamp
--> '1970-01-01T00:00:00.000Z' | null | null
SELECT floor((timestamp)'2020-03-31', 1mo, '2020-01-31') AS a, floor((timestamp)'2020-03-30', 1mo1d, '2020-01-31') AS b FROM t WHERE k = 1;
--> a timestamp | b timestamp
--> '2020-03-31T00:00:00.000Z' | '2020-03-01T00:00:00.000Z'
SELECT floor((time)'10:10:10', 25h) FROM t WHERE k = 1;
--> error Invalid
SELECT token(1), token(i) FROM t WHERE k = 1;
--> system.token(1) bigint | system.token(i) bigint
--> -4069959284402364209 | -3248873570005575792
SELECT token(b) FROM t WHERE k = 1;
--> error Invalid
SELECT to_date(null) FROM t WHERE k = 1;
--> error Invalid
SELECT to_timestamp(c) FROM t WHERE k = 1;
--> error Invalid
SELECT min_timeuuid(b) FROM t WHERE k = 1;
--> system.min_timeuuid(b) timeuuid
--> 1381b530-1dd2-11b2-8080-808080808080
SELECT to_unix_timestamp(b) FROM t WHERE k = 1;
--> system.to_unix_timestamp(b) bigint
--> 3
SELECT to_unix_timestamp(1) FROM t WHERE k = 1;
--> error Invalid

-- Functions take the empty value of a number for null.
SELECT i + 1, CAST(i AS text), abs(i), to_json(i), to_json([i]), int_as_blob(i), - i, token(i), mask_hash(i) FROM t WHERE k = 2;
--> i + 1 int | cast(i as text) text | system.abs(i) int | system.to_json(i) text | system.to_json([i]) text | system.int_as_blob(i) blob | -i int | system.token(i) bigint | system.mask_hash(i) blob
--> null | null | null | 'null' | '[""]' | 0x | null | -9223372036854775808 | 0xe3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
SELECT count(i), sum(i), avg(i), min(i) FROM t WHERE k = 2;
--> system.count(i) bigint | system.sum(i) int | system.avg(i) int | system.min(i) int
--> 1 | 0 | 0 | empty
SELECT JSON i, z FROM t;
--> [json] text
--> '{"i": 2, "z": "0x"}'
--> '{"i": "", "z": null}'

-- Of the ranges that start at one key, only the first has its values read.
SELECT p['b'], p['b'..'c'] FROM t WHERE k = 1;
--> p['b'] int | p['b'..'c'] map<text, int>
--> 2 | {'b': 2, 'c': empty}
SELECT p['b'..'c'], p['b'] FROM t WHERE k = 1;
--> p['b'..'c'] map<text, int> | p['b'] int
--> {'b': 2, 'c': 3} | 2
SELECT p[..'a'], p[..'c'] FROM t WHERE k = 1;
--> p[..'a'] map<text, int> | p[..'c'] map<text, int>
--> {'a': 1} | {'a': 1, 'b': empty, 'c': empty}
SELECT p['a'..'b'], p['a'..], p FROM t WHERE k = 1;
--> p['a'..'b'] map<text, int> | p['a'..] map<text, int> | p map<text, int>
--> {'a': 1, 'b': 2} | {'a': 1, 'b': 2, 'c': 3} | {'a': 1, 'b': 2, 'c': 3}

-- In a term the receiver chooses the overload.
UPDATE t SET i = collection_count([1, 2]) WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET i = collection_count((list<int>)[1, 2]) WHERE k = 3 AND c = 0;
UPDATE t SET s = map_keys((map<int, int>){1: 2}) WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET l = map_values((map<int, int>){1: 2}) WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET x = to_json(1 + 1) WHERE k = 3 AND c = 0;
UPDATE t SET x = to_json((1, 2)) WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET x = to_json([1]) WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET v = mask_default(null) WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET i = mask_null(1) WHERE k = 3 AND c = 0;
UPDATE t SET i = CAST(1 AS int) WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET b = CAST(1 AS bigint) WHERE k = 3 AND c = 0;
UPDATE t SET x = CAST(1 AS text) WHERE k = 3 AND c = 0;
UPDATE t SET f = abs(-1) WHERE k = 3 AND c = 0;
UPDATE t SET f = 1 + 1 WHERE k = 3 AND c = 0;
UPDATE t SET m = 1 / 3 WHERE k = 3 AND c = 0;
UPDATE t SET v = 1 + 1 WHERE k = 3 AND c = 0;
UPDATE t SET b = 1 + 1 WHERE k = 3 AND c = 0;
UPDATE t SET f = 1.5 * 2 WHERE k = 3 AND c = 0;
UPDATE t SET z = 1 + 1 WHERE k = 3 AND c = 0;
UPDATE t SET z = int_as_blob(1 + 1) WHERE k = 3 AND c = 0;
UPDATE t SET i = (1 + 1) * (2) WHERE k = 3 AND c = 0;
UPDATE t SET i = - 1 WHERE k = 3 AND c = 0;
UPDATE t SET f = -(1) WHERE k = 3 AND c = 0;
UPDATE t SET i = - - 1 WHERE k = 3 AND c = 0;
--> error Syntax
UPDATE t SET i = (int)1 + (bigint)1 WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET x = 'a' + 'b' WHERE k = 3 AND c = 0;
UPDATE t SET c = '2020-01-01' + 1d WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET d = '2020-01-01' + 1d WHERE k = 3 AND c = 0;
UPDATE t SET d = (date)'2020-01-01' - 1d WHERE k = 3 AND c = 0;
UPDATE t SET i = 1 + null WHERE k = 3 AND c = 0;
UPDATE t SET i = null + null WHERE k = 3 AND c = 0;
UPDATE t SET fu = (pair){x: 1} WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET fu = (frozen<pair>){x: 1} WHERE k = 3 AND c = 0;
UPDATE t SET u = (frozen<pair>){x: 1} WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET l = (frozen<list<int>>)[1] WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET l = (list<int>)[1] WHERE k = 3 AND c = 0;
UPDATE t SET fp = (map<int, text>){1: 'a'} WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET u = {x: 1, x: 2} WHERE k = 3 AND c = 0;
UPDATE t SET s = {k} WHERE k = 3 AND c = 0;
--> error Syntax
UPDATE t SET p = {} WHERE k = 3 AND c = 0;
UPDATE t SET p = p - {} WHERE k = 3 AND c = 0;
UPDATE t SET l = [1] + [2] + l WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET i = i 1 WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET z = (blob)0x01 WHERE k = 3 AND c = 0;
UPDATE t SET i = token(1) WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET b = token(1) WHERE k = 3 AND c = 0;
UPDATE t SET i = count(1) WHERE k = 3 AND c = 0;
--> error Invalid
UPDATE t SET b = writetime(i) WHERE k = 3 AND c = 0;
--> error Syntax
UPDATE t SET i = ttl(1) WHERE k = 3 AND c = 0;
--> error Syntax
UPDATE t SET l = from_json('[1]') + l WHERE k = 3 AND c = 0;
UPDATE t SET s = s - from_json('[1]') WHERE k = 3 AND c = 0;
UPDATE t SET p = p - from_json('["a"]') WHERE k = 3 AND c = 0;
SELECT i, b, f, m, v, x, z, d, l, s, u, fu, fp FROM t WHERE k = 3;
--> i int | b bigint | f float | m decimal | v varint | x text | z blob | d date | l list<int> | s set<int> | u pair | fu pair | fp map<int, text>
--> null | -4069959284402364209 | -1.0 | 0.33333333333333333333333333333333 | 2 | 'ab' | 0x01 | '2019-12-31' | [1, 1] | null | {x: 2, y: null} | {x: 1, y: null} | null

-- GROUP BY takes only functions that keep the order of a clustering column.
SELECT count(*) FROM t WHERE k = 1 GROUP BY to_unix_timestamp(c);
--> count bigint
--> 1
SELECT count(*) FROM t WHERE k = 1 GROUP BY min_timeuuid(c);
--> error Invalid
SELECT count(*) FROM t WHERE k = 1 GROUP BY c + 1d;
--> error Invalid
SELECT count(*) FROM t WHERE k = 1 GROUP BY floor(to_date(c), 1d);
--> count bigint
--> 1
SELECT count(*) FROM t WHERE k = 1 GROUP BY floor(c, 1d, c);
--> error Invalid
SELECT count(*) FROM t WHERE k = 1 GROUP BY k + 1;
--> error Invalid
SELECT count(*) FROM t WHERE k = 1 GROUP BY floor('2020-01-01', 1d);
--> error Invalid
SELECT count(*) FROM t WHERE k = 1 GROUP BY c, c;
--> error Invalid
SELECT count(*) FROM t WHERE k = 1 GROUP BY floor(c, 1h), floor(c, 1d);
--> error Invalid
