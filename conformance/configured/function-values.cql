--! set user_defined_functions_enabled=true
-- Every type as an argument and as a result.
CREATE TYPE place (city text, "Zip" int, tags frozen<set<text>>);
CREATE TABLE t (k int PRIMARY KEY,
    c0 ascii,
    c1 text,
    c2 tinyint,
    c3 smallint,
    c4 int,
    c5 bigint,
    c6 varint,
    c7 decimal,
    c8 float,
    c9 double,
    c10 boolean,
    c11 blob,
    c12 date,
    c13 time,
    c14 timestamp,
    c15 uuid,
    c16 timeuuid,
    c17 inet,
    c18 duration,
    c19 list<int>,
    c20 set<text>,
    c21 map<text, int>,
    c22 tuple<int, text>,
    c23 place,
    c24 vector<float, 2>,
    c25 vector<text, 2>,
    c26 map<frozen<list<int>>, frozen<place>>);
INSERT INTO t (k, c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13, c14, c15, c16, c17, c18, c19, c20, c21, c22, c23, c24, c25, c26)
    VALUES (1, 'a', '서울', 127, -5, 7, 9000000000, 123456789012345678901234567890, 1.50, 1.5, 0.1, true, 0x010203, '1969-12-30', '01:02:03', '2020-01-02T03:04:05Z', 550e8400-e29b-41d4-a716-446655440000, 50554d6e-29bb-11e5-b345-feff819cdc9f, '::1', 1mo2d3ns, [3, 1], {'b', 'a'}, {'a': 1}, (1, null), {city: 'Oslo'}, [1.5, 2], ['a', 'bc'], {[1]: {city: 'a'}});
INSERT INTO t (k) VALUES (2);
CREATE FUNCTION f(x ascii) RETURNS NULL ON NULL INPUT RETURNS ascii LANGUAGE java
    AS $$return x + "b";$$;
SELECT f(c0) FROM t;
--> ks.f(c0) ascii
--> 'ab'
--> null
CREATE FUNCTION f(x text) RETURNS NULL ON NULL INPUT RETURNS text LANGUAGE java
    AS $$return x + x.length();$$;
SELECT f(c1) FROM t;
--> ks.f(c1) text
--> '서울2'
--> null
CREATE FUNCTION f(x tinyint) RETURNS NULL ON NULL INPUT RETURNS tinyint LANGUAGE java
    AS $$return (byte) (x + 1);$$;
SELECT f(c2) FROM t;
--> ks.f(c2) tinyint
--> -128
--> null
CREATE FUNCTION f(x smallint) RETURNS NULL ON NULL INPUT RETURNS smallint LANGUAGE java
    AS $$return (short) (x * 2);$$;
SELECT f(c3) FROM t;
--> ks.f(c3) smallint
--> -10
--> null
CREATE FUNCTION f(x int) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java
    AS $$return x / 2;$$;
SELECT f(c4) FROM t;
--> ks.f(c4) int
--> 3
--> null
CREATE FUNCTION f(x bigint) RETURNS NULL ON NULL INPUT RETURNS bigint LANGUAGE java
    AS $$return x + 1;$$;
SELECT f(c5) FROM t;
--> ks.f(c5) bigint
--> 9000000001
--> null
CREATE FUNCTION f(x varint) RETURNS NULL ON NULL INPUT RETURNS varint LANGUAGE java
    AS $$return x.negate();$$;
SELECT f(c6) FROM t;
--> ks.f(c6) varint
--> -123456789012345678901234567890
--> null
CREATE FUNCTION f(x decimal) RETURNS NULL ON NULL INPUT RETURNS decimal LANGUAGE java
    AS $$return x.add(x);$$;
SELECT f(c7) FROM t;
--> ks.f(c7) decimal
--> 3.00
--> null
CREATE FUNCTION f(x float) RETURNS NULL ON NULL INPUT RETURNS float LANGUAGE java
    AS $$return x * 2;$$;
SELECT f(c8) FROM t;
--> ks.f(c8) float
--> 3.0
--> null
CREATE FUNCTION f(x double) RETURNS NULL ON NULL INPUT RETURNS double LANGUAGE java
    AS $$return x + 0.2;$$;
SELECT f(c9) FROM t;
--> ks.f(c9) double
--> 0.30000000000000004
--> null
CREATE FUNCTION f(x boolean) RETURNS NULL ON NULL INPUT RETURNS boolean LANGUAGE java
    AS $$return !x;$$;
SELECT f(c10) FROM t;
--> ks.f(c10) boolean
--> false
--> null
CREATE FUNCTION f(x blob) RETURNS NULL ON NULL INPUT RETURNS blob LANGUAGE java
    AS $$return (ByteBuffer) x.position(1);$$;
SELECT f(c11) FROM t;
--> ks.f(c11) blob
--> 0x0203
--> null
CREATE FUNCTION f(x date) RETURNS NULL ON NULL INPUT RETURNS date LANGUAGE java
    AS $$return x.add(Calendar.MONTH, 2);$$;
SELECT f(c12) FROM t;
--> ks.f(c12) date
--> '1970-02-28'
--> null
CREATE FUNCTION f(x time) RETURNS NULL ON NULL INPUT RETURNS time LANGUAGE java
    AS $$return x + 1;$$;
SELECT f(c13) FROM t;
--> ks.f(c13) time
--> '01:02:03.000000001'
--> null
CREATE FUNCTION f(x timestamp) RETURNS NULL ON NULL INPUT RETURNS timestamp LANGUAGE java
    AS $$return new Date(x.getTime() + 1);$$;
SELECT f(c14) FROM t;
--> ks.f(c14) timestamp
--> '2020-01-02T03:04:05.001Z'
--> null
CREATE FUNCTION f(x uuid) RETURNS NULL ON NULL INPUT RETURNS uuid LANGUAGE java
    AS $$return new UUID(x.getMostSignificantBits(), 1);$$;
SELECT f(c15) FROM t;
--> ks.f(c15) uuid
--> 550e8400-e29b-41d4-0000-000000000001
--> null
CREATE FUNCTION f(x timeuuid) RETURNS NULL ON NULL INPUT RETURNS timeuuid LANGUAGE java
    AS $$return x;$$;
SELECT f(c16) FROM t;
--> ks.f(c16) 'LegacyTimeUUIDType'
--> 0x50554d6e29bb11e5b345feff819cdc9f
--> null
CREATE FUNCTION f(x inet) RETURNS NULL ON NULL INPUT RETURNS inet LANGUAGE java
    AS $$return x;$$;
SELECT f(c17) FROM t;
--> ks.f(c17) inet
--> '::1'
--> null
CREATE FUNCTION f(x duration) RETURNS NULL ON NULL INPUT RETURNS duration LANGUAGE java
    AS $$return com.datastax.driver.core.Duration.newInstance(x.getDays(), x.getMonths(), x.getNanoseconds());$$;
SELECT f(c18) FROM t;
--> ks.f(c18) duration
--> 2mo1d3ns
--> null
CREATE FUNCTION f(x list<int>) RETURNS NULL ON NULL INPUT RETURNS list<int> LANGUAGE java
    AS $$return x.subList(1, 2);$$;
SELECT f(c19) FROM t;
--> ks.f(c19) list<int>
--> [1]
--> null
CREATE FUNCTION f(x set<text>) RETURNS NULL ON NULL INPUT RETURNS set<text> LANGUAGE java
    AS $$return x;$$;
SELECT f(c20) FROM t;
--> ks.f(c20) set<text>
--> {'a', 'b'}
--> null
CREATE FUNCTION f(x map<text, int>) RETURNS NULL ON NULL INPUT RETURNS map<text, int> LANGUAGE java
    AS $$return Collections.singletonMap("n", x.size());$$;
SELECT f(c21) FROM t;
--> ks.f(c21) map<text, int>
--> {'n': 1}
--> null
CREATE FUNCTION f(x tuple<int, text>) RETURNS NULL ON NULL INPUT RETURNS tuple<int, text> LANGUAGE java
    AS $$return x.setString(1, "" + x.isNull(1));$$;
SELECT f(c22) FROM t;
--> ks.f(c22) tuple<int, text>
--> (1, 'true')
--> null
CREATE FUNCTION f(x place) RETURNS NULL ON NULL INPUT RETURNS place LANGUAGE java
    AS $$return x.setInt("\"Zip\"", x.getSet("tags", String.class).size());$$;
SELECT f(c23) FROM t;
--> ks.f(c23) place
--> {city: 'Oslo', Zip: 0, tags: null}
--> null
CREATE FUNCTION f(x vector<float, 2>) RETURNS NULL ON NULL INPUT RETURNS vector<float, 2> LANGUAGE java
    AS $$return Arrays.asList(x.get(1), x.get(0));$$;
SELECT f(c24) FROM t;
--> ks.f(c24) vector<float, 2>
--> [2.0, 1.5]
--> null
CREATE FUNCTION f(x vector<text, 2>) RETURNS NULL ON NULL INPUT RETURNS vector<text, 2> LANGUAGE java
    AS $$return x;$$;
SELECT f(c25) FROM t;
--> ks.f(c25) 'VectorType(UTF8Type,2)'
--> 0x0161026263
--> null
CREATE FUNCTION f(x map<frozen<list<int>>, frozen<place>>) RETURNS NULL ON NULL INPUT RETURNS map<frozen<list<int>>, frozen<place>> LANGUAGE java
    AS $$return x;$$;
SELECT f(c26) FROM t;
--> ks.f(c26) map<list<int>, place>
--> {[1]: {city: 'a', Zip: null, tags: null}}
--> null
SELECT JSON f(c1), f(c19), f(c23), f(c18) AS d FROM t WHERE k = 1;
--> [json] text
--> '{"ks.f(c1)": "서울2", "ks.f(c19)": [1], "ks.f(c23)": {"city": "Oslo", "\"Zip\"": 0, "tags": null}, "d": "2mo1d3ns"}'
SELECT function_name, argument_types, argument_names, return_type, called_on_null_input, language FROM system_schema.functions WHERE keyspace_name = 'ks';
--> function_name text | argument_types list<text> | argument_names list<text> | return_type text | called_on_null_input boolean | language text
--> 'f' | ['ascii'] | ['x'] | 'ascii' | false | 'java'
--> 'f' | ['bigint'] | ['x'] | 'bigint' | false | 'java'
--> 'f' | ['blob'] | ['x'] | 'blob' | false | 'java'
--> 'f' | ['boolean'] | ['x'] | 'boolean' | false | 'java'
--> 'f' | ['date'] | ['x'] | 'date' | false | 'java'
--> 'f' | ['decimal'] | ['x'] | 'decimal' | false | 'java'
--> 'f' | ['double'] | ['x'] | 'double' | false | 'java'
--> 'f' | ['duration'] | ['x'] | 'duration' | false | 'java'
--> 'f' | ['float'] | ['x'] | 'float' | false | 'java'
--> 'f' | ['frozen<tuple<int, text>>'] | ['x'] | 'frozen<tuple<int, text>>' | false | 'java'
--> 'f' | ['inet'] | ['x'] | 'inet' | false | 'java'
--> 'f' | ['int'] | ['x'] | 'int' | false | 'java'
--> 'f' | ['list<int>'] | ['x'] | 'list<int>' | false | 'java'
--> 'f' | ['map<frozen<list<int>>, frozen<place>>'] | ['x'] | 'map<frozen<list<int>>, frozen<place>>' | false | 'java'
--> 'f' | ['map<text, int>'] | ['x'] | 'map<text, int>' | false | 'java'
--> 'f' | ['place'] | ['x'] | 'place' | false | 'java'
--> 'f' | ['set<text>'] | ['x'] | 'set<text>' | false | 'java'
--> 'f' | ['smallint'] | ['x'] | 'smallint' | false | 'java'
--> 'f' | ['text'] | ['x'] | 'text' | false | 'java'
--> 'f' | ['time'] | ['x'] | 'time' | false | 'java'
--> 'f' | ['timestamp'] | ['x'] | 'timestamp' | false | 'java'
--> 'f' | ['timeuuid'] | ['x'] | 'timeuuid' | false | 'java'
--> 'f' | ['tinyint'] | ['x'] | 'tinyint' | false | 'java'
--> 'f' | ['uuid'] | ['x'] | 'uuid' | false | 'java'
--> 'f' | ['varint'] | ['x'] | 'varint' | false | 'java'
--> 'f' | ['vector<float, 2>'] | ['x'] | 'vector<float, 2>' | false | 'java'
--> 'f' | ['vector<text, 2>'] | ['x'] | 'vector<text, 2>' | false | 'java'
SELECT body FROM system_schema.functions WHERE keyspace_name = 'ks' AND function_name = 'f' AND argument_types = ['int'];
--> body text
--> 'return x / 2;'
DESCRIBE FUNCTIONS;
--> keyspace_name text | type text | name text
--> 'ks' | 'function' | 'f(ascii)'
--> 'ks' | 'function' | 'f(bigint)'
--> 'ks' | 'function' | 'f(blob)'
--> 'ks' | 'function' | 'f(boolean)'
--> 'ks' | 'function' | 'f(date)'
--> 'ks' | 'function' | 'f(decimal)'
--> 'ks' | 'function' | 'f(double)'
--> 'ks' | 'function' | 'f(duration)'
--> 'ks' | 'function' | 'f(float)'
--> 'ks' | 'function' | 'f(inet)'
--> 'ks' | 'function' | 'f(int)'
--> 'ks' | 'function' | 'f(list<int>)'
--> 'ks' | 'function' | 'f(map<frozen<list<int>>, frozen<place>>)'
--> 'ks' | 'function' | 'f(map<text, int>)'
--> 'ks' | 'function' | 'f(place)'
--> 'ks' | 'function' | 'f(set<text>)'
--> 'ks' | 'function' | 'f(smallint)'
--> 'ks' | 'function' | 'f(text)'
--> 'ks' | 'function' | 'f(time)'
--> 'ks' | 'function' | 'f(timestamp)'
--> 'ks' | 'function' | 'f(timeuuid)'
--> 'ks' | 'function' | 'f(tinyint)'
--> 'ks' | 'function' | 'f(tuple<int, text>)'
--> 'ks' | 'function' | 'f(uuid)'
--> 'ks' | 'function' | 'f(varint)'
--> 'ks' | 'function' | 'f(vector<float, 2>)'
--> 'ks' | 'function' | 'f(vector<text, 2>)'
-- Overloads, by constants and by what receives the result.
SELECT f(1), f('a'), f('é'), f(1.5), f(true), f(9000000000), f(1h) FROM t WHERE k = 1;
--> ks.f(1) int | ks.f('a') ascii | ks.f('é') text | ks.f(1.5) double | ks.f(true) boolean | ks.f(9000000000) bigint | ks.f(1h) duration
--> 0 | 'ab' | 'é1' | 1.7 | false | 9000000001 | 0mo0d3600000000000ns
SELECT f(null) FROM t WHERE k = 1;
--> error Invalid
SELECT f((smallint) 1), f((text) null), f((list<int>) [1, 2]) FROM t WHERE k = 1;
--> ks.f((smallint)1) smallint | ks.f((text)NULL) text | ks.f((list<int>)[1, 2]) blob
--> 2 | null | 0x00000200000004000000010000000400000002
SELECT f({'a'}) FROM t WHERE k = 1;
--> ks.f({'a'}) set<text>
--> {'a'}
SELECT f((1, 'a')) FROM t WHERE k = 1;
--> ks.f((1, 'a')) tuple<int, text>
--> (1, 'false')
SELECT f({city: 'a'}) FROM t WHERE k = 1;
--> error Invalid
SELECT f() FROM t;
--> error Invalid
SELECT f(c4, c4) FROM t;
--> error Invalid
SELECT f(f(c4)) + 1, CAST(f(c4) AS text), to_json(f(c20)), f(c23).city, f(c21)['n'], collection_count(f(c19)) FROM t WHERE k = 1;
--> ks.f(ks.f(c4)) + 1 int | cast(ks.f(c4) as text) text | system.to_json(ks.f(c20)) text | ks.f(c23).city text | ks.f(c21)['n'] int | system.collection_count(ks.f(c19)) int
--> 2 | '3' | '["a", "b"]' | 'Oslo' | 1 | 1
SELECT f(c23.city), f(c21['a']), f(c4 + 1), f(token(k)), f(ttl(c4)) FROM t WHERE k = 1;
--> ks.f(c23.city) text | ks.f(c21['a']) int | ks.f(c4 + 1) int | ks.f(system.token(k)) bigint | ks.f(ttl(c4)) int
--> 'Oslo4' | 0 | 4 | -4069959284402364208 | null
SELECT writetime(f(c4)) FROM t;
--> error Syntax
INSERT INTO t (k, c4, c1, c5, c9, c19, c20, c23, c22) VALUES (f(6), f(10), f('é'), f(1), f(1.0), f([1, 2]), f({'z', 'y'}), f({city: 'x'}), f((5, 'e')));
--> error Invalid
SELECT k, c4, c1, c5, c9, c19, c20, c23, c22 FROM t WHERE k = f(7);
--> k int | c4 int | c1 text | c5 bigint | c9 double | c19 list<int> | c20 set<text> | c23 place | c22 tuple<int, text>
UPDATE t SET c3 = f(2) WHERE k = 3;
UPDATE t SET c3 = f((smallint) 2), c8 = f((float) 2) WHERE k = 3;
UPDATE t SET c4 = f('a') WHERE k = 3;
--> error Invalid
UPDATE t SET c19 = c19 + f([8, 9]), c20 = c20 - f({'z'}), c21[f('é')] = f(8) WHERE k = 3;
UPDATE t SET c19[f(0)] = f(100) WHERE k = 3;
SELECT c3, c8, c19, c20, c21, c21[f('é')] FROM t WHERE k IN (f(6), f(100));
--> c3 smallint | c8 float | c19 list<int> | c20 set<text> | c21 map<text, int> | c21[f('é')] int
--> 4 | 4.0 | [50] | null | {'é1': 4} | 4
UPDATE t SET c4 = 0 WHERE k = 3 IF c4 = f(10);
--> [applied] boolean | c4 int
--> false | null
UPDATE t SET c4 = 1 WHERE k = 3 IF c4 IN (f(10), f(20));
--> [applied] boolean | c4 int
--> false | null
BEGIN BATCH INSERT INTO t (k, c4) VALUES (f(8), f(8)) DELETE FROM t WHERE k = f(6) APPLY BATCH;
SELECT k FROM t WHERE c4 = f(8) ALLOW FILTERING;
--> k int
--> 4
SELECT k FROM t WHERE token(k) = token(f(8));
--> k int
--> 4
SELECT k FROM t WHERE c19 CONTAINS f(6) ALLOW FILTERING;
--> k int
--> 1
SELECT k FROM t WHERE f(k) = 1;
--> error Syntax
SELECT k FROM t LIMIT f(2);
--> error Syntax
SELECT DISTINCT f(k), k FROM t;
--> ks.f(k) int | k int
--> 0 | 1
--> 1 | 2
--> 2 | 4
INSERT INTO t (k) VALUES (f((int) null));
--> error Invalid
--! bind 0x00000008
SELECT k FROM t WHERE k = f((int) ?);
--> k int
--> 4
--! bind 0x00000008
SELECT f((int) ?) FROM t WHERE k = 4;
--> ks.f((int)?) int
--> 4
--! bind 0x08
SELECT k FROM t WHERE k = f((int) ?);
--> error Invalid
CREATE TABLE fz (k int PRIMARY KEY, l frozen<list<int>>, p frozen<place>, s frozen<set<text>>);
INSERT INTO fz (k, l, p, s) VALUES (1, f([1, 2]), f({city: 'q'}), f({'b', 'a'}));
--> error Invalid
INSERT INTO fz (k, l, p, s) VALUES (2, [1, 2], {city: 'q'}, {'b', 'a'});
SELECT f(l), f(p), f(s) FROM fz;
--> ks.f(l) list<int> | ks.f(p) place | ks.f(s) set<text>
--> [2] | {city: 'q', Zip: 0, tags: null} | {'a', 'b'}
CREATE TABLE hits (k int PRIMARY KEY, n counter);
CREATE FUNCTION more(n counter) RETURNS NULL ON NULL INPUT RETURNS counter LANGUAGE java
    AS $$return n + 1;$$;
CREATE FUNCTION tick(x int) RETURNS NULL ON NULL INPUT RETURNS bigint LANGUAGE java
    AS $$return x;$$;
UPDATE hits SET n = n + more(4) WHERE k = 1;
UPDATE hits SET n = n + tick(4) WHERE k = 1;
--> error Invalid
SELECT more(n) FROM hits;
--> ks.more(n) counter
--> 6
SELECT tick(n) FROM hits;
--> error Invalid
-- Null and empty values.
CREATE FUNCTION show(x int) CALLED ON NULL INPUT RETURNS text LANGUAGE java
    AS $$return x instanceof Comparable || x == null ? "" + (x == null) : x.toString();$$;
CREATE FUNCTION show(x text) CALLED ON NULL INPUT RETURNS text LANGUAGE java
    AS $$return x instanceof Comparable || x == null ? "" + (x == null) : x.toString();$$;
CREATE FUNCTION show(x blob) CALLED ON NULL INPUT RETURNS text LANGUAGE java
    AS $$return x instanceof Comparable || x == null ? "" + (x == null) : x.toString();$$;
CREATE FUNCTION show(x uuid) CALLED ON NULL INPUT RETURNS text LANGUAGE java
    AS $$return x instanceof Comparable || x == null ? "" + (x == null) : x.toString();$$;
CREATE FUNCTION show(x decimal) CALLED ON NULL INPUT RETURNS text LANGUAGE java
    AS $$return x instanceof Comparable || x == null ? "" + (x == null) : x.toString();$$;
CREATE FUNCTION show(x list<int>) CALLED ON NULL INPUT RETURNS text LANGUAGE java
    AS $$return "" + x;$$;
CREATE FUNCTION show(x tuple<int, text>) CALLED ON NULL INPUT RETURNS text LANGUAGE java
    AS $$return "" + x;$$;
INSERT INTO t (k, c4, c1, c11, c15, c7, c19, c22) VALUES (5, blob_as_int(0x), '', 0x, blob_as_uuid(0x), blob_as_decimal(0x), [], (null, null));
SELECT show(c4), show(c1), show(c11), show(c15), show(c7), show(c19), show(c22) FROM t WHERE k IN (1, 2, 5);
--> ks.show(c4) text | ks.show(c1) text | ks.show(c11) text | ks.show(c15) text | ks.show(c7) text | ks.show(c19) text | ks.show(c22) text
--> 'false' | 'false' | 'false' | 'false' | 'false' | '[3, 1]' | '(1,NULL)'
--> 'true' | 'true' | 'true' | 'true' | 'true' | 'null' | 'null'
--> 'true' | 'false' | 'false' | 'true' | 'true' | 'null' | '(NULL,NULL)'
SELECT f(c4), f(c1), f(c15), f(c7) FROM t WHERE k = 5;
--> ks.f(c4) int | ks.f(c1) text | ks.f(c15) uuid | ks.f(c7) decimal
--> null | '0' | null | null
SELECT show(c0), show(c16), show(c5) FROM t WHERE k = 1;
--> error Invalid
-- Results that their type does not have, and the order of sets and maps.
CREATE FUNCTION r0() CALLED ON NULL INPUT RETURNS ascii LANGUAGE java
    AS $$return "é";$$;
SELECT r0() FROM t WHERE k = 1;
--> error FunctionFailure
CREATE FUNCTION r1() CALLED ON NULL INPUT RETURNS timeuuid LANGUAGE java
    AS $$return new UUID(1, 1);$$;
--> error Invalid
SELECT r1() FROM t WHERE k = 1;
--> error Invalid
CREATE FUNCTION r2() CALLED ON NULL INPUT RETURNS list<int> LANGUAGE java
    AS $$return Arrays.asList(1, null);$$;
SELECT r2() FROM t WHERE k = 1;
--> error FunctionFailure
CREATE FUNCTION r3() CALLED ON NULL INPUT RETURNS list<int> LANGUAGE java
    AS $$return (List) Arrays.asList("a");$$;
SELECT r3() FROM t WHERE k = 1;
--> error FunctionFailure
CREATE FUNCTION r4() CALLED ON NULL INPUT RETURNS vector<int, 2> LANGUAGE java
    AS $$return Arrays.asList(1);$$;
SELECT r4() FROM t WHERE k = 1;
--> error FunctionFailure
CREATE FUNCTION r5() CALLED ON NULL INPUT RETURNS vector<int, 2> LANGUAGE java
    AS $$return Arrays.asList(1, 2, 3);$$;
SELECT r5() FROM t WHERE k = 1;
--> ks.r5() vector<int, 2>
--> [1, 2]
CREATE FUNCTION r6() CALLED ON NULL INPUT RETURNS list<timeuuid> LANGUAGE java
    AS $$return List.of(UUID.fromString("50554d6e-29bb-11e5-b345-feff819cdc9f"));$$;
SELECT r6() FROM t WHERE k = 1;
--> ks.r6() list<timeuuid>
--> [50554d6e-29bb-11e5-b345-feff819cdc9f]
CREATE FUNCTION r7() CALLED ON NULL INPUT RETURNS set<int> LANGUAGE java
    AS $$return new LinkedHashSet<Integer>(Arrays.asList(3, 1, 2));$$;
SELECT r7() FROM t WHERE k = 1;
--> ks.r7() set<int>
--> {3, 1, 2}
CREATE FUNCTION r8() CALLED ON NULL INPUT RETURNS map<text, int> LANGUAGE java
    AS $$return new TreeMap<String, Integer>(Map.of("a", 1, "b", 2)).descendingMap();$$;
SELECT r8() FROM t WHERE k = 1;
--> ks.r8() map<text, int>
--> {'b': 2, 'a': 1}
CREATE FUNCTION r9() CALLED ON NULL INPUT RETURNS list<int> LANGUAGE java
    AS $$return new ArrayList<Integer>();$$;
SELECT r9() FROM t WHERE k = 1;
--> ks.r9() list<int>
--> []
CREATE FUNCTION r10() CALLED ON NULL INPUT RETURNS time LANGUAGE java
    AS $$return -1L;$$;
SELECT r10() FROM t WHERE k = 1;
--> ks.r10() time
--> '-1:59:59.999999999'
CREATE FUNCTION r11() CALLED ON NULL INPUT RETURNS int LANGUAGE java
    AS $$return null;$$;
SELECT r11() FROM t WHERE k = 1;
--> ks.r11() int
--> null
CREATE FUNCTION r12() CALLED ON NULL INPUT RETURNS tuple<int, text> LANGUAGE java
    AS $$return udfContext.newReturnTupleValue();$$;
SELECT r12() FROM t WHERE k = 1;
--> ks.r12() tuple<int, text>
--> (null, null)
CREATE FUNCTION r13() CALLED ON NULL INPUT RETURNS tuple<int, text> LANGUAGE java
    AS $$return udfContext.newTupleValue("tuple<int>").setInt(0, 1);$$;
SELECT r13() FROM t WHERE k = 1;
--> ks.r13() tuple<int, text>
--> (1, null)
CREATE FUNCTION r14() CALLED ON NULL INPUT RETURNS tuple<int, text> LANGUAGE java
    AS $$return udfContext.newReturnTupleValue().getType().newValue(1, "a");$$;
SELECT r14() FROM t WHERE k = 1;
--> ks.r14() tuple<int, text>
--> (1, 'a')
CREATE FUNCTION r15() CALLED ON NULL INPUT RETURNS place LANGUAGE java
    AS $$return udfContext.newReturnUDTValue().setString("CITY", "a").setSet(2, Set.of("t"));$$;
SELECT r15() FROM t WHERE k = 1;
--> ks.r15() place
--> {city: 'a', Zip: null, tags: {'t'}}
CREATE FUNCTION r16() CALLED ON NULL INPUT RETURNS list<frozen<place>> LANGUAGE java
    AS $$return List.of(udfContext.newUDTValue("place"));$$;
SELECT r16() FROM t WHERE k = 1;
--> ks.r16() list<place>
--> [{city: null, Zip: null, tags: null}]
CREATE FUNCTION r17() CALLED ON NULL INPUT RETURNS place LANGUAGE java
    AS $$return udfContext.newUDTValue("nowhere");$$;
SELECT r17() FROM t WHERE k = 1;
--> error FunctionFailure
CREATE FUNCTION r18() CALLED ON NULL INPUT RETURNS place LANGUAGE java
    AS $$return udfContext.newArgUDTValue(0);$$;
SELECT r18() FROM t WHERE k = 1;
--> error FunctionFailure
CREATE FUNCTION r19() CALLED ON NULL INPUT RETURNS int LANGUAGE java
    AS $$return udfContext.newUDTValue("place").getInt("city");$$;
SELECT r19() FROM t WHERE k = 1;
--> error FunctionFailure
CREATE FUNCTION r20() CALLED ON NULL INPUT RETURNS int LANGUAGE java
    AS $$return udfContext.newUDTValue("place").getInt("zip");$$;
SELECT r20() FROM t WHERE k = 1;
--> error FunctionFailure
CREATE FUNCTION r21() CALLED ON NULL INPUT RETURNS text LANGUAGE java
    AS $$return "" + udfContext.newUDTValue("place") + udfContext.newUDTValue("place").getType();$$;
SELECT r21() FROM t WHERE k = 1;
--> ks.r21() text
--> '{city:NULL,"Zip":NULL,tags:{}}frozen<ks.place>'
CREATE TABLE sorted (k int PRIMARY KEY, s set<int>, fs frozen<set<int>>, m frozen<map<text, int>>, l list<int>);
INSERT INTO sorted (k, s, fs, m, l) VALUES (1, r7(), r7(), r8(), r9());
SELECT * FROM sorted;
--> k int | fs set<int> | l list<int> | m map<text, int> | s set<int>
--> 1 | {1, 2, 3} | null | {'a': 1, 'b': 2} | {1, 2, 3}
INSERT INTO sorted (k, l) VALUES (2, r2());
--> error FunctionFailure
SELECT r2() FROM t WHERE k = 99;
--> ks.r2() list<int>
SELECT k FROM t WHERE k IN () AND c19 CONTAINS r19() ALLOW FILTERING;
--> error FunctionFailure
-- Cassandra does not see that a descending column is frozen.
CREATE TABLE down (k int, l frozen<list<int>>, PRIMARY KEY (k, l)) WITH CLUSTERING ORDER BY (l DESC);
SELECT show(l) FROM down;
--> ks.show(l) text
INSERT INTO down (k, l) VALUES (1, r9());
--> error Invalid
SELECT show({city: 'a'}) FROM t;
--> error Invalid
CREATE FUNCTION more(n int) CALLED ON NULL INPUT RETURNS int LANGUAGE java
    AS $$return 0;$$;
CREATE FUNCTION more(p place) CALLED ON NULL INPUT RETURNS int LANGUAGE java
    AS $$return 1;$$;
CREATE FUNCTION tick(b blob) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java
    AS $$return 1;$$;
CREATE FUNCTION tick(t tuple<int>) RETURNS NULL ON NULL INPUT RETURNS int LANGUAGE java
    AS $$return 2;$$;
SELECT more({city: 'a'}) AS m FROM t WHERE k = 1;
--> error Invalid
SELECT k FROM t WHERE k = more({city: 'a'});
--> k int
--> 1
SELECT tick(0x0000) FROM t WHERE k = 1;
--> error Invalid
SELECT to_timestamp(f(c16)), f(f(c16)) FROM t WHERE k = 1;
--> system.to_timestamp(ks.f(c16)) timestamp | ks.f(ks.f(c16)) 'LegacyTimeUUIDType'
--> '2015-07-14T00:00:18.805Z' | 0x50554d6e29bb11e5b345feff819cdc9f
DROP FUNCTION more(place);
SELECT more(null) FROM t WHERE k = 1;
--> ks.more(NULL) int
--> 0
