-- JSON at the edge of what each type reads.
CREATE TYPE pair (x int, "Y y" text);
CREATE TABLE t (k int PRIMARY KEY, ti tinyint, i int, b bigint, v varint, f float, d double, m decimal, o boolean, x text, z blob, ts timestamp, da date, tm time,
    du duration, ip inet, u uuid, tid timeuuid, l list<int>, mb map<boolean, int>, mt map<timestamp, int>, mz map<blob, text>, mu map<frozen<pair>, int>, md map<double, int>,
    tu tuple<int, text>, p pair, "a""b" int, "Up" int);
INSERT INTO t JSON '{"k": 1, "ti": 1.0}';
--> error Invalid
SELECT JSON ti FROM t;
--> [json] text
INSERT INTO t JSON '{"k": 1, "ti": "+5"}';
SELECT JSON ti FROM t;
--> [json] text
--> '{"ti": 5}'
INSERT INTO t JSON '{"k": 1, "ti": ""}';
INSERT INTO t JSON '{"k": 1, "i": 1e2}';
--> error Invalid
SELECT JSON i FROM t;
--> [json] text
--> '{"i": null}'
INSERT INTO t JSON '{"k": 1, "i": "007"}';
SELECT JSON i FROM t;
--> [json] text
--> '{"i": 7}'
INSERT INTO t JSON '{"k": 1, "i": " 1"}';
--> error Invalid
SELECT JSON i FROM t;
--> [json] text
--> '{"i": 7}'
INSERT INTO t JSON '{"k": 1, "i": -0}';
SELECT JSON i FROM t;
--> [json] text
--> '{"i": 0}'
INSERT INTO t JSON '{"k": 1, "i": 01}';
--> error Invalid
SELECT JSON i FROM t;
--> [json] text
--> '{"i": 0}'
INSERT INTO t JSON '{"k": 1, "b": 1}';
SELECT JSON b FROM t;
--> [json] text
--> '{"b": 1}'
INSERT INTO t JSON '{"k": 1, "b": 1.0}';
--> error Invalid
SELECT JSON b FROM t;
--> [json] text
--> '{"b": 1}'
INSERT INTO t JSON '{"k": 1, "b": 9223372036854775808}';
--> error Invalid
SELECT JSON b FROM t;
--> [json] text
--> '{"b": 1}'
INSERT INTO t JSON '{"k": 1, "v": 1.0}';
--> error Invalid
SELECT JSON v FROM t;
--> [json] text
--> '{"v": null}'
INSERT INTO t JSON '{"k": 1, "v": 1e2}';
--> error Invalid
SELECT JSON v FROM t;
--> [json] text
--> '{"v": null}'
INSERT INTO t JSON '{"k": 1, "v": ""}';
--> error Invalid
SELECT JSON v FROM t;
--> [json] text
--> '{"v": null}'
INSERT INTO t JSON '{"k": 1, "v": "+1"}';
SELECT JSON v FROM t;
--> [json] text
--> '{"v": 1}'
INSERT INTO t JSON '{"k": 1, "f": 1}';
SELECT JSON f FROM t;
--> [json] text
--> '{"f": 1.0}'
INSERT INTO t JSON '{"k": 1, "f": 1e50}';
SELECT JSON f FROM t;
--> [json] text
--> '{"f": null}'
INSERT INTO t JSON '{"k": 1, "f": "1f"}';
SELECT JSON f FROM t;
--> [json] text
--> '{"f": 1.0}'
INSERT INTO t JSON '{"k": 1, "f": "0x1p3"}';
SELECT JSON f FROM t;
--> [json] text
--> '{"f": 8.0}'
INSERT INTO t JSON '{"k": 1, "f": true}';
--> error Invalid
SELECT JSON f FROM t;
--> [json] text
--> '{"f": 8.0}'
INSERT INTO t JSON '{"k": 1, "f": 16777217.000000001}';
SELECT JSON f FROM t;
--> [json] text
--> '{"f": 1.6777216E7}'
INSERT INTO t JSON '{"k": 1, "d": 123456789012345678901234567890}';
SELECT JSON d FROM t;
--> [json] text
--> '{"d": 1.2345678901234568E29}'
INSERT INTO t JSON '{"k": 1, "d": " 1 "}';
SELECT JSON d FROM t;
--> [json] text
--> '{"d": 1.0}'
INSERT INTO t JSON '{"k": 1, "d": NaN}';
--> error Invalid
SELECT JSON d FROM t;
--> [json] text
--> '{"d": 1.0}'
INSERT INTO t JSON '{"k": 1, "d": ""}';
SELECT JSON d FROM t;
--> [json] text
--> '{"d": ""}'
INSERT INTO t JSON '{"k": 1, "m": 1e2}';
SELECT JSON m FROM t;
--> [json] text
--> '{"m": 100.0}'
INSERT INTO t JSON '{"k": 1, "m": 1.10}';
SELECT JSON m FROM t;
--> [json] text
--> '{"m": 1.1}'
INSERT INTO t JSON '{"k": 1, "m": 100}';
SELECT JSON m FROM t;
--> [json] text
--> '{"m": 100}'
INSERT INTO t JSON '{"k": 1, "m": "1.10"}';
SELECT JSON m FROM t;
--> [json] text
--> '{"m": 1.10}'
INSERT INTO t JSON '{"k": 1, "m": 1e400}';
--> error Invalid
SELECT JSON m FROM t;
--> [json] text
--> '{"m": 1.10}'
INSERT INTO t JSON '{"k": 1, "m": true}';
--> error Invalid
SELECT JSON m FROM t;
--> [json] text
--> '{"m": 1.10}'
INSERT INTO t JSON '{"k": 1, "o": "TRUE"}';
SELECT JSON o FROM t;
--> [json] text
--> '{"o": true}'
INSERT INTO t JSON '{"k": 1, "o": "false "}';
--> error Invalid
SELECT JSON o FROM t;
--> [json] text
--> '{"o": true}'
INSERT INTO t JSON '{"k": 1, "x": "\ud83d"}';
SELECT JSON x FROM t;
--> [json] text
--> '{"x": "?"}'
INSERT INTO t JSON '{"k": 1, "x": "\u0000\u007f\u2028"}';
SELECT JSON x FROM t;
--> [json] text
--> '{"x": "\u0000 "}'
INSERT INTO t JSON '{"k": 1, "x": ["a"]}';
--> error Invalid
SELECT JSON x FROM t;
--> [json] text
--> '{"x": "\u0000 "}'
INSERT INTO t JSON '{"k": 1, "x": "a	b"}';
--> error Invalid
SELECT JSON x FROM t;
--> [json] text
--> '{"x": "\u0000 "}'
INSERT INTO t JSON '{"k": 1, "z": "0X01"}';
--> error Invalid
SELECT JSON z FROM t;
--> [json] text
--> '{"z": null}'
INSERT INTO t JSON '{"k": 1, "z": "0x1"}';
--> error Invalid
SELECT JSON z FROM t;
--> [json] text
--> '{"z": null}'
INSERT INTO t JSON '{"k": 1, "z": "0x"}';
SELECT JSON z FROM t;
--> [json] text
--> '{"z": "0x"}'
INSERT INTO t JSON '{"k": 1, "z": ""}';
--> error Invalid
SELECT JSON z FROM t;
--> [json] text
--> '{"z": "0x"}'
INSERT INTO t JSON '{"k": 1, "ts": 2147483648}';
SELECT JSON ts FROM t;
--> [json] text
--> '{"ts": "1970-01-25 20:31:23.648Z"}'
INSERT INTO t JSON '{"k": 1, "ts": 2147483647}';
--> error Invalid
SELECT JSON ts FROM t;
--> [json] text
--> '{"ts": "1970-01-25 20:31:23.648Z"}'
INSERT INTO t JSON '{"k": 1, "ts": "5"}';
SELECT JSON ts FROM t;
--> [json] text
--> '{"ts": "1970-01-01 00:00:00.005Z"}'
INSERT INTO t JSON '{"k": 1, "ts": ""}';
SELECT JSON ts FROM t;
--> [json] text
--> '{"ts": ""}'
INSERT INTO t JSON '{"k": 1, "da": "5"}';
SELECT JSON da FROM t;
--> [json] text
--> '{"da": "-5877641-06-28"}'
INSERT INTO t JSON '{"k": 1, "da": ""}';
--> error Invalid
SELECT JSON da FROM t;
--> [json] text
--> '{"da": "-5877641-06-28"}'
INSERT INTO t JSON '{"k": 1, "tm": "5"}';
SELECT JSON tm FROM t;
--> [json] text
--> '{"tm": "00:00:00.000000005"}'
INSERT INTO t JSON '{"k": 1, "du": "P1D"}';
SELECT JSON du FROM t;
--> [json] text
--> '{"du": "1d"}'
INSERT INTO t JSON '{"k": 1, "du": "1H"}';
SELECT JSON du FROM t;
--> [json] text
--> '{"du": "1h"}'
INSERT INTO t JSON '{"k": 1, "du": ""}';
SELECT JSON du FROM t;
--> [json] text
--> '{"du": ""}'
INSERT INTO t JSON '{"k": 1, "du": "-"}';
--> error Invalid
SELECT JSON du FROM t;
--> [json] text
--> '{"du": ""}'
INSERT INTO t JSON '{"k": 1, "du": "P"}';
SELECT JSON du FROM t;
--> [json] text
--> '{"du": ""}'
INSERT INTO t JSON '{"k": 1, "du": 5}';
--> error Invalid
SELECT JSON du FROM t;
--> [json] text
--> '{"du": ""}'
INSERT INTO t JSON '{"k": 1, "ip": "1.2.3.4"}';
SELECT JSON ip FROM t;
--> [json] text
--> '{"ip": "1.2.3.4"}'
INSERT INTO t JSON '{"k": 1, "ip": ""}';
SELECT JSON ip FROM t;
--> [json] text
--> '{"ip": ""}'
INSERT INTO t JSON '{"k": 1, "u": "1-1-1-1-1"}';
--> error Invalid
SELECT JSON u FROM t;
--> [json] text
--> '{"u": null}'
INSERT INTO t JSON '{"k": 1, "u": "2024-01-01"}';
--> error Invalid
SELECT JSON u FROM t;
--> [json] text
--> '{"u": null}'
INSERT INTO t JSON '{"k": 1, "u": ""}';
SELECT JSON u FROM t;
--> [json] text
--> '{"u": ""}'
INSERT INTO t JSON '{"k": 1, "tid": "2024-01-01"}';
--> error Invalid
SELECT JSON tid FROM t;
--> [json] text
--> '{"tid": null}'
INSERT INTO t JSON '{"k": 1, "l": "[1] x"}';
SELECT JSON l FROM t;
--> [json] text
--> '{"l": [1]}'
SELECT JSON l FROM t;
--> [json] text
--> '{"l": [1]}'
INSERT INTO t JSON '{"k": 1, "l": [[1]]}';
--> error Invalid
SELECT JSON l FROM t;
--> [json] text
--> '{"l": [1]}'
INSERT INTO t JSON '{"k": 1, "l": [""]}';
SELECT JSON l FROM t;
--> [json] text
--> '{"l": [""]}'
INSERT INTO t JSON '{"k": 1, "mb": {"true": 1, "FALSE": 2}}';
SELECT JSON mb FROM t;
--> [json] text
--> '{"mb": {"false": 2, "true": 1}}'
INSERT INTO t JSON '{"k": 1, "mt": {"2024-01-01": 1}}';
SELECT JSON mt FROM t;
--> [json] text
--> '{"mt": {"2024-01-01 00:00:00.000Z": 1}}'
INSERT INTO t JSON '{"k": 1, "mz": {"0x01": "a"}}';
SELECT JSON mz FROM t;
--> [json] text
--> '{"mz": {"0x01": "a"}}'
INSERT INTO t JSON '{"k": 1, "mu": {"{\"x\": 1}": 1}}';
SELECT JSON mu FROM t;
--> [json] text
--> '{"mu": {"{\"x\": 1, \"\\\"Y y\\\"\": null}": 1}}'
INSERT INTO t JSON '{"k": 1, "md": {"NaN": 1, "1e3": 2}}';
SELECT JSON md FROM t;
--> [json] text
--> '{"md": {"1000.0": 2, "null": 1}}'
INSERT INTO t JSON '{"k": 1, "tu": "[1, \"a\"]"}';
SELECT JSON tu FROM t;
--> [json] text
--> '{"tu": [1, "a"]}'
INSERT INTO t JSON '{"k": 1, "tu": [null, null]}';
SELECT JSON tu FROM t;
--> [json] text
--> '{"tu": [null, null]}'
INSERT INTO t JSON '{"k": 1, "p": {}}';
SELECT JSON p FROM t;
--> [json] text
--> '{"p": null}'
INSERT INTO t JSON '{"k": 1, "p": {"x": 1, "X": 2}}';
SELECT JSON p FROM t;
--> [json] text
--> '{"p": {"x": 2, "\"Y y\"": null}}'
INSERT INTO t JSON '{"k": 1, "p": {"\"Y y\"": "a"}}';
SELECT JSON p FROM t;
--> [json] text
--> '{"p": {"x": null, "\"Y y\"": "a"}}'
INSERT INTO t JSON '{"k": 1, "p": [1]}';
--> error Invalid
SELECT JSON p FROM t;
--> [json] text
--> '{"p": {"x": null, "\"Y y\"": "a"}}'

-- Keys, and what surrounds the document.
INSERT INTO t JSON '{"k": 2, "a\"b": 1, "\"Up\"": 2}';
SELECT JSON "a""b", "Up" FROM t WHERE k = 2;
--> [json] text
--> '{"a\"b": 1, "\"Up\"": 2}'
INSERT INTO t JSON '{"k": 2, "\"a\"\"b\"": 1}';
--> error Invalid
INSERT INTO t JSON '{"k": 2, "\"i\"": 1}';
INSERT INTO t JSON '{"k": 2, "i": 1} trailing';
INSERT INTO t JSON '';
--> error Invalid
INSERT INTO t JSON '{"k": 2, /* no */ "i": 1}';
--> error Invalid
INSERT INTO t JSON '{"k": 2, "I": 1, "i": 2}';
SELECT i FROM t WHERE k = 2;
--> i int
--> 1
INSERT INTO t JSON '{"k": 2, "i": 1, "I": 2}';
SELECT i FROM t WHERE k = 2;
--> i int
--> 2
UPDATE t SET i = from_json('') WHERE k = 2;
--> error FunctionFailure
UPDATE t SET i = from_json(1) WHERE k = 2;
--> error Invalid
UPDATE t SET i = from_json('1', '2') WHERE k = 2;
--> error Invalid
UPDATE t SET i = abs(from_json('1')) WHERE k = 2;
UPDATE t SET x = to_json(from_json('1')) WHERE k = 2;
--> error Invalid
UPDATE t SET z = int_as_blob(from_json('1')) WHERE k = 2;
SELECT k FROM t WHERE k IN (from_json('2'), from_json('3'));
--> k int
--> 2
SELECT JSON k AS "é", k AS "É", k AS "a\b" FROM t WHERE k = 2;
--> [json] text
--> '{"é": 2, "\"É\"": 2, "a\\b": 2}'
