CREATE KEYSPACE r WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
USE r;
CREATE TYPE address (street text, zip int, tags frozen<set<text>>);
CREATE TYPE odd ("Zip Code" int, "Cap" text, "from" int);
CREATE TABLE t (
  p int, c int, txt text, asc_ ascii, bin blob, yes boolean, i8 tinyint, i16 smallint, i32 int, i64 bigint, big varint,
  dec decimal, f32 float, f64 double, at timestamp, day date, clock time, id uuid, tid timeuuid, ip inet,
  words list<text>, ints set<int>, reals list<double>, clocks set<time>, prices map<decimal, double>,
  nested map<text, frozen<set<text>>>, pair tuple<int, text, double>, home address, homes set<frozen<address>>,
  PRIMARY KEY (p, c));
INSERT INTO t (p, c, asc_, bin, yes, i8, i16, i32, i64, big, dec, f32, f64) VALUES
  (1, 1, 'abc', 0x0000000000000003, true, -128, -32768, 1234567, -1234567890123, 123456789012, 1234.25, 1234.5, -0.25);
INSERT INTO t (p, c, bin, yes, f32, f64, at, day, clock, id, tid, ip) VALUES
  (1, 2, 0x, false, NaN, -Infinity, '2012-05-14 12:53:20.123+0000', '1969-12-31', '23:59:59.999999999',
  123e4567-e89b-42d3-a456-426614174000, 50554d6e-29bb-11e5-b345-feff819cdc9f, '2001:db8::ff');
INSERT INTO t (p, c, at, ints, reals, clocks, prices, nested, pair) VALUES
  (1, 3, '1899-01-01 00:00:00+0000', {-2, 1, 1234567}, [1.5, 1234.25, 7], {'01:02:03', '14:30:00.5'}, {1.5: 1000.5, 2000: 2},
  {'a:b': {'c,d', '}'}}, (1000, 'a', 2.5));
INSERT INTO t (p, c, home, homes) VALUES
  (1, 4, {street: 'a, b'}, {{street: 'null', zip: 12345, tags: {'x'}}, {zip: 2}});
INSERT INTO t (p, c, txt, words) VALUES (1, 5, 'C:\new\table', ['C:\new\table', 'end\']);
INSERT INTO t (p, c, txt, words) VALUES (1, 6, 'say "hi", a\"b;|~', ['it''s', '"', 'null', '😀']);
INSERT INTO t (p, c, txt, words) VALUES (1, 7, ' 订单 한글 ', [' pad ']);
INSERT INTO t (p, c, txt) VALUES (1, 8, 'null');
INSERT INTO t (p, c, txt, words) VALUES (1, 9, blob_as_text(0x610d0a6209631b64c2a0), [blob_as_text(0x610a62)]);

-- What cqlsh writes, but cannot read.
CREATE TABLE u (k int PRIMARY KEY, nul text, span duration, o frozen<odd>, m map<time, inet>, n map<inet, time>, l list<text>);
INSERT INTO u (k, nul, span, o, m, n, l) VALUES
  (1, blob_as_text(0x610062), -1y2mo3d4h5ns, {"Zip Code": 1, "Cap": 'x', "from": 2}, {'01:02:03': '::1'}, {'::1': '01:02:03'}, ['', 'z']);
