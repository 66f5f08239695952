-- Spellings at the edge of what each type reads.
CREATE TABLE t (k int PRIMARY KEY, v int);
INSERT INTO t (k) VALUES (1);

-- Timestamps.
SELECT (timestamp)'24-02-09 01:02' AS a FROM t;
--> a timestamp
--> '0024-02-09T01:02:00.000Z'
SELECT (timestamp)'2024-2-9 01:02' AS a FROM t;
--> a timestamp
--> '2024-02-09T01:02:00.000Z'
SELECT (timestamp)'2024-02-9 01:02' AS a FROM t;
--> a timestamp
--> '2024-02-09T01:02:00.000Z'
SELECT (timestamp)'2024-02-09T1:02' AS a FROM t;
--> a timestamp
--> '2024-02-09T01:02:00.000Z'
SELECT (timestamp)'2024-02-09 01:2' AS a FROM t;
--> a timestamp
--> '2024-02-09T01:02:00.000Z'
SELECT (timestamp)'2024-02-09 01:02:3' AS a FROM t;
--> a timestamp
--> '2024-02-09T01:02:03.000Z'
SELECT (timestamp)'2024-02-09 01:02.5' AS a FROM t;
--> error Invalid
SELECT (timestamp)'2024-02-09 01:02:03.' AS a FROM t;
--> a timestamp
--> '2024-02-09T01:02:03.000Z'
SELECT (timestamp)'2024-02-09 01:02:03.1234567891' AS a FROM t;
--> error Invalid
SELECT (timestamp)'2024-02-09 001:02' AS a FROM t;
--> a timestamp
--> '2024-02-09T01:02:00.000Z'
SELECT (timestamp)'2024-02-09t01:02' AS a FROM t;
--> error Invalid
SELECT (timestamp)'2024-02-09 01:02z' AS a FROM t;
--> error Invalid
SELECT (timestamp)'2024-02-09 01:02 Z' AS a FROM t;
--> a timestamp
--> '2024-02-09T01:02:00.000Z'
SELECT (timestamp)'2024-02-09 01:02+1' AS a FROM t;
--> error Invalid
SELECT (timestamp)'2024-02-09 01:02+19' AS a FROM t;
--> error Invalid
SELECT (timestamp)'2024-02-09 01:02+01:00:30' AS a FROM t;
--> error Invalid
SELECT (timestamp)'2024-02-09 01:02 GMT+01:00' AS a FROM t;
--> a timestamp
--> '2024-02-09T00:02:00.000Z'
SELECT (timestamp)'2024-02-09 01:02 UTC' AS a FROM t;
--> a timestamp
--> '2024-02-09T01:02:00.000Z'
SELECT (timestamp)'2024-02-09 01:02UTC' AS a FROM t;
--> error Invalid
SELECT (timestamp)'2024-02-09 01:02 CET' AS a FROM t;
--> a timestamp
--> '2024-02-09T00:02:00.000Z'
SELECT (timestamp)'2024-07-09 01:02 EST' AS a FROM t;
--> a timestamp
--> '2024-07-09T05:02:00.000Z'
SELECT (timestamp)'2024-02-09 01:02 utc' AS a FROM t;
--> error Invalid
SELECT (timestamp)'2024-02-09 UTC' AS a FROM t;
--> a timestamp
--> '2024-02-09T00:00:00.000Z'
SELECT (timestamp)'2024-02-09 +01:00' AS a FROM t;
--> a timestamp
--> '2024-02-08T23:00:00.000Z'
SELECT (timestamp)'2024-02-09 Z' AS a FROM t;
--> a timestamp
--> '2024-02-09T00:00:00.000Z'
SELECT (timestamp)'2024-02-09  01:02' AS a FROM t;
--> error Invalid
SELECT (timestamp)'2024-02-09 01:02 ' AS a FROM t;
--> error Invalid
SELECT (timestamp)'12024-02-09 01:02' AS a FROM t;
--> a timestamp
--> 317276960520000
SELECT (timestamp)'+12024-02-09 01:02' AS a FROM t;
--> error Invalid
SELECT (timestamp)'12024-02-09' AS a FROM t;
--> error Invalid
SELECT (timestamp)'+12024-02-09' AS a FROM t;
--> a timestamp
--> 317276956800000
SELECT (timestamp)'-2024-02-09 01:02' AS a FROM t;
--> error Invalid
SELECT (timestamp)'0000-01-01' AS a FROM t;
--> a timestamp
--> -62167219200000
SELECT (timestamp)'0000-01-01 00:00' AS a FROM t;
--> error Invalid
SELECT (timestamp)'024-02-09' AS a FROM t;
--> error Invalid
SELECT (timestamp)'2024-02-00' AS a FROM t;
--> error Invalid
SELECT (timestamp)'2024-04-31 24:00' AS a FROM t;
--> a timestamp
--> '2024-05-01T00:00:00.000Z'
SELECT (timestamp)'2024-02-09 24:01' AS a FROM t;
--> error Invalid
SELECT (timestamp)'2024-02' AS a FROM t;
--> error Invalid
SELECT (timestamp)'+5' AS a FROM t;
--> error Invalid
SELECT (timestamp)'2024-02-09T01:02:03,5Z' AS a FROM t;
--> error Invalid
SELECT (timestamp)'2024-02-09 01:02-0000' AS a FROM t;
--> a timestamp
--> '2024-02-09T01:02:00.000Z'
SELECT (timestamp)'2024-03-31 02:30 Europe/Paris' AS a FROM t;
--> a timestamp
--> '2024-03-31T01:30:00.000Z'

-- Dates, times and addresses.
SELECT (date)'0000-01-01' AS a FROM t;
--> a date
--> 2146764120
SELECT (date)'+5881580-07-11' AS a FROM t;
--> a date
--> 4294967295
SELECT (date)'+5881580-07-12' AS a FROM t;
--> error Invalid
SELECT (date)'-5877641-06-23' AS a FROM t;
--> a date
--> 0
SELECT (date)'-5877641-06-22' AS a FROM t;
--> error Invalid
SELECT (date)'+2024-02-09' AS a FROM t;
--> error Invalid
SELECT (date)'2024-02-09Z' AS a FROM t;
--> error Invalid
SELECT (date)'-0' AS a FROM t;
--> a date
--> 0
SELECT (time)' 01:02:03 ' AS a FROM t;
--> a time
--> '01:02:03.000000000'
SELECT (time)'+1:02:03' AS a FROM t;
--> a time
--> '01:02:03.000000000'
SELECT (time)'01:02:03.+1' AS a FROM t;
--> error Invalid
SELECT (time)'001:002:003' AS a FROM t;
--> a time
--> '01:02:03.000000000'
SELECT (time)'-0:00:00' AS a FROM t;
--> a time
--> '00:00:00.000000000'
SELECT (time)'' AS a FROM t;
--> error Invalid
SELECT (time)'01:02:03.000000001' AS a FROM t;
--> a time
--> '01:02:03.000000001'
SELECT (time)' 5' AS a FROM t;
--> error Invalid
SELECT (inet)'1.2.3' AS a FROM t;
--> a inet
--> '1.2.0.3'
SELECT (inet)'1' AS a FROM t;
--> a inet
--> '0.0.0.1'
SELECT (inet)'010.1.1.1' AS a FROM t;
--> a inet
--> '10.1.1.1'
SELECT (inet)'::1%1' AS a FROM t;
--> a inet
--> '::1'
SELECT (inet)'0:0:0:0:0:ffff:102:304' AS a FROM t;
--> a inet
--> '1.2.3.4'

-- Durations.
SELECT (duration)1Y1MO AS a, to_json((duration)1Y1MO) AS b FROM t;
--> a duration | b text
--> 13mo0d0ns | '"1y1mo"'
SELECT (duration)1us1ns AS a, to_json((duration)1us1ns) AS b FROM t;
--> a duration | b text
--> 0mo0d1001ns | '"1us1ns"'
SELECT (duration)1µS AS a, to_json((duration)1µS) AS b FROM t;
--> a duration | b text
--> 0mo0d1000ns | '"1us"'
SELECT (duration)13mo AS a, to_json((duration)13mo) AS b FROM t;
--> a duration | b text
--> 13mo0d0ns | '"1y1mo"'
SELECT (duration)8d AS a, to_json((duration)8d) AS b FROM t;
--> a duration | b text
--> 0mo8d0ns | '"8d"'
SELECT (duration)61m AS a, to_json((duration)61m) AS b FROM t;
--> a duration | b text
--> 0mo0d3660000000000ns | '"1h1m"'
SELECT (duration)-0s AS a, to_json((duration)-0s) AS b FROM t;
--> a duration | b text
--> 0mo0d0ns | '""'
SELECT (duration)P0Y AS a, to_json((duration)P0Y) AS b FROM t;
--> a duration | b text
--> 0mo0d0ns | '""'
SELECT (duration)PT0S AS a, to_json((duration)PT0S) AS b FROM t;
--> a duration | b text
--> 0mo0d0ns | '""'
SELECT (duration)-P2W AS a, to_json((duration)-P2W) AS b FROM t;
--> a duration | b text
--> -0mo14d0ns | '"-14d"'
SELECT (duration)1w1d AS a, to_json((duration)1w1d) AS b FROM t;
--> a duration | b text
--> 0mo8d0ns | '"8d"'
SELECT (duration)1d1w AS a, to_json((duration)1d1w) AS b FROM t;
--> error Invalid
SELECT (duration)1mo1y AS a, to_json((duration)1mo1y) AS b FROM t;
--> error Invalid
SELECT (duration)1ms1s AS a, to_json((duration)1ms1s) AS b FROM t;
--> error Invalid
SELECT (duration)P1M1Y AS a, to_json((duration)P1M1Y) AS b FROM t;
--> error Invalid
SELECT (duration)9223372036854775807ns AS a, to_json((duration)9223372036854775807ns) AS b FROM t;
--> a duration | b text
--> 0mo0d9223372036854775807ns | '"2562047h47m16s854ms775us807ns"'

-- A constant may spell a tuple, with colons between its fields.
SELECT (tuple<int, text>)'1:a' AS a FROM t;
--> a tuple<int, text>
--> (1, 'a')
SELECT (tuple<int, text>)'1' AS a FROM t;
--> a tuple<int, text>
--> (1, null)
SELECT (tuple<int, text>)'1:a:b' AS a FROM t;
--> error Invalid
SELECT (tuple<int, text>)'x' AS a FROM t;
--> error Invalid
SELECT (tuple<int, text>)1.5 AS a FROM t;
--> error Invalid

-- Which blobs are values of a type.
SELECT blob_as_date(0x) AS a FROM t;
--> error Invalid
SELECT blob_as_time(0x) AS a FROM t;
--> error Invalid
SELECT blob_as_duration(0x) AS a FROM t;
--> error Invalid
SELECT blob_as_duration(0x00000000) AS a FROM t;
--> a duration
--> 0mo0d0ns
SELECT blob_as_decimal(0x00000001) AS a FROM t;
--> a decimal
--> 0.0
SELECT blob_as_boolean(0x0001) AS a FROM t;
--> error Invalid
SELECT blob_as_counter(0x0000000000000001) AS a FROM t;
--> a counter
--> 1
SELECT text_as_blob(blob_as_text(0xc080)) AS a FROM t;
--> a blob
--> 0xc080
SELECT text_as_blob(blob_as_text(0xeda080)) AS a FROM t;
--> a blob
--> 0xeda080
SELECT text_as_blob(blob_as_text(0xf4908080)) AS a FROM t;
--> a blob
--> 0xf4908080
SELECT text_as_blob(blob_as_text(0xf7bfbfbf)) AS a FROM t;
--> a blob
--> 0xf7bfbfbf
SELECT text_as_blob(blob_as_text(0xc181)) AS a FROM t;
--> error Invalid
SELECT blob_as_timestamp(0x01) AS a FROM t;
--> error Invalid

-- JSON for times far from today.
SELECT to_json((timestamp)-62135596800001) AS a, CAST((timestamp)-62135596800001 AS text) AS b FROM t;
--> a text | b text
--> '"0001-12-31 23:59:59.999Z"' | '0001-12-31T23:59:59.999Z'
SELECT to_json((timestamp)253402300800000) AS a, CAST((timestamp)253402300800000 AS text) AS b FROM t;
--> a text | b text
--> '"+10000-01-01 00:00:00.000Z"' | '+10000-01-01T00:00:00.000Z'
SELECT to_json((timestamp)-12219292800001) AS a, CAST((timestamp)-12219292800001 AS text) AS b FROM t;
--> a text | b text
--> '"1582-10-14 23:59:59.999Z"' | '1582-10-14T23:59:59.999Z'
SELECT to_json((timestamp)-99999999999999) AS a, CAST((timestamp)-99999999999999 AS text) AS b FROM t;
--> a text | b text
--> '"1200-02-15 14:13:20.001Z"' | '1200-02-15T14:13:20.001Z'
SELECT to_json((date)0) AS a, CAST((date)0 AS text) AS b FROM t;
--> a text | b text
--> '"-5877641-06-23"' | '-5877641-06-23'
SELECT to_json((date)4294967295) AS a, CAST((date)4294967295 AS text) AS b FROM t;
--> a text | b text
--> '"+5881580-07-11"' | '+5881580-07-11'
SELECT to_json((date)'0000-01-01') AS a, CAST((date)'0000-01-01' AS text) AS b FROM t;
--> a text | b text
--> '"0000-01-01"' | '0000-01-01'
SELECT to_json((double)1e21) AS a, CAST((double)1e21 AS text) AS b FROM t;
--> a text | b text
--> '1.0E21' | '1.0E21'
SELECT to_json((float)1e-5) AS a, CAST((float)1e-5 AS text) AS b FROM t;
--> a text | b text
--> '1.0E-5' | '1.0E-5'
SELECT to_json((decimal)1e-7) AS a, CAST((decimal)1e-7 AS text) AS b FROM t;
--> a text | b text
--> '1E-7' | '1E-7'
SELECT to_json((decimal)100e5) AS a, CAST((decimal)100e5 AS text) AS b FROM t;
--> a text | b text
--> '1.00E+7' | '1.00E+7'

-- A minus sign that touches some letters, or eight hexadecimal digits, starts a constant.
SELECT k AS i, -k FROM t;
--> i int | -k int
--> 1 | -1
SELECT -i FROM t;
--> error Syntax
SELECT k-n FROM t;
--> error Syntax
SELECT -Pa FROM t;
--> error Syntax
SELECT -p FROM t;
--> error Invalid
SELECT 12345678-k FROM t;
--> error Syntax
SELECT 1234567-k FROM t;
--> 1234567 - k int
--> 1234566

-- One byte in hexadecimal is also a tinyint.
SELECT (tinyint)0x01 AS a, (tuple<int>)0x0000000400000001 AS b FROM t;
--> a tinyint | b tuple<int>
--> 1 | (1)

-- Months before October 1582 are Julian.
SELECT (timestamp)'1500-01-31' + 1mo AS a, (date)'1582-09-10' + 1mo AS b FROM t;
--> a timestamp | b date
--> '1500-03-03T00:00:00.000Z' | '1582-10-11'
