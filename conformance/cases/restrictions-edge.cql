-- Restrictions where indexes, filters, tokens and conditions meet.
CREATE TABLE t (p int, q int, a int, b int, c int, s int STATIC, v int, w int, l list<int>, m map<int, int>, PRIMARY KEY ((p, q), a, b, c))
    WITH CLUSTERING ORDER BY (a ASC, b DESC, c ASC);
CREATE TABLE i (p int, q int, a int, b int, c int, s int STATIC, v int, w int, l list<int>, m map<int, int>, PRIMARY KEY ((p, q), a, b, c));
CREATE TABLE j (p int, q int, a int, b int, c int, s int STATIC, v int, w int, l list<int>, m map<int, int>, PRIMARY KEY ((p, q), a, b, c));
CREATE INDEX ON i (q);
CREATE INDEX ON i (a);
CREATE INDEX ON i (c);
CREATE INDEX ON i (v);
CREATE INDEX ON i (KEYS(m));
CREATE INDEX ON i (s);
CREATE INDEX ON j (p) USING 'sai';
CREATE INDEX ON j (b) USING 'sai';
CREATE INDEX ON j (v) USING 'sai';
CREATE INDEX ON j (l) USING 'sai';
CREATE INDEX ON j (KEYS(m)) USING 'sai';
CREATE INDEX ON j (s) USING 'sai';
UPDATE t SET v = 1, w = 1, l = [1, 2], m = {1: 1}, s = 1 WHERE p IN (1, 2) AND q = 1 AND (a, b, c) IN ((1, 1, 1), (1, 2, 2), (2, 1, 2));
UPDATE t SET s = 1 WHERE p = 1 AND q = 3;
UPDATE i SET v = 1, w = 1, l = [1, 2], m = {1: 1}, s = 1 WHERE p IN (1, 2) AND q = 1 AND (a, b, c) IN ((1, 1, 1), (1, 2, 2), (2, 1, 2));
UPDATE i SET s = 1 WHERE p = 1 AND q = 3;
UPDATE j SET v = 1, w = 1, l = [1, 2], m = {1: 1}, s = 1 WHERE p IN (1, 2) AND q = 1 AND (a, b, c) IN ((1, 1, 1), (1, 2, 2), (2, 1, 2));
UPDATE j SET s = 1 WHERE p = 1 AND q = 3;
SELECT count(*), sum(p), sum(b) FROM t WHERE a = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE a = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM i WHERE a = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM i WHERE a = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM j WHERE a = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE a = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM t WHERE b = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE b = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 4
SELECT count(*), sum(p), sum(b) FROM i WHERE b = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE b = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 4
SELECT count(*), sum(p), sum(b) FROM j WHERE b = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 4
SELECT count(*), sum(p), sum(b) FROM j WHERE b = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 4
SELECT count(*), sum(p), sum(b) FROM t WHERE c = 2;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE c = 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM i WHERE c = 2;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM i WHERE c = 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM j WHERE c = 2;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE c = 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 4 | 4
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 4 | 4
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 4 | 4
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 4 | 4
SELECT count(*), sum(p), sum(b) FROM t WHERE q = 3;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE q = 3 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 0
SELECT count(*), sum(p), sum(b) FROM i WHERE q = 3;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 0
SELECT count(*), sum(p), sum(b) FROM i WHERE q = 3 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 0
SELECT count(*), sum(p), sum(b) FROM j WHERE q = 3;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE q = 3 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 0
SELECT count(*), sum(p), sum(b) FROM t WHERE p > 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE p > 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 3 | 6 | 4
SELECT count(*), sum(p), sum(b) FROM i WHERE p > 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE p > 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 3 | 6 | 4
SELECT count(*), sum(p), sum(b) FROM j WHERE p > 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 3 | 6 | 4
SELECT count(*), sum(p), sum(b) FROM j WHERE p > 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 3 | 6 | 4
SELECT count(*), sum(p), sum(b) FROM t WHERE p IN (1, 2);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE p IN (1, 2) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 7 | 10 | 8
SELECT count(*), sum(p), sum(b) FROM i WHERE p IN (1, 2);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE p IN (1, 2) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 7 | 10 | 8
SELECT count(*), sum(p), sum(b) FROM j WHERE p IN (1, 2);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE p IN (1, 2) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 7 | 10 | 8
SELECT count(*), sum(p), sum(b) FROM t WHERE p IN (1, 2) AND q = 1 AND c = 2;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE p IN (1, 2) AND q = 1 AND c = 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM i WHERE p IN (1, 2) AND q = 1 AND c = 2;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE p IN (1, 2) AND q = 1 AND c = 2 ALLOW FILTERING;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE p IN (1, 2) AND q = 1 AND c = 2;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE p IN (1, 2) AND q = 1 AND c = 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM t WHERE p IN (1, 2) AND q = 1 AND a = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM t WHERE p IN (1, 2) AND q = 1 AND a = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM i WHERE p IN (1, 2) AND q = 1 AND a = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM i WHERE p IN (1, 2) AND q = 1 AND a = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM j WHERE p IN (1, 2) AND q = 1 AND a = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM j WHERE p IN (1, 2) AND q = 1 AND a = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM t WHERE p IN (1, 2) AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE p IN (1, 2) AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM i WHERE p IN (1, 2) AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE p IN (1, 2) AND v = 1 ALLOW FILTERING;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE p IN (1, 2) AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE p IN (1, 2) AND v = 1 ALLOW FILTERING;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE q = 1 AND a = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE q = 1 AND a = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM i WHERE q = 1 AND a = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE q = 1 AND a = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM j WHERE q = 1 AND a = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE q = 1 AND a = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 AND b > 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 AND b > 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 2
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 AND b > 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 AND b > 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 2
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 AND b > 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 2
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 AND b > 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 2
SELECT count(*), sum(p), sum(b) FROM t WHERE a = 1 AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE a = 1 AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM i WHERE a = 1 AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE a = 1 AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM j WHERE a = 1 AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE a = 1 AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM t WHERE (a, b) = (1, 1);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE (a, b) = (1, 1) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 2 | 3 | 2
SELECT count(*), sum(p), sum(b) FROM i WHERE (a, b) = (1, 1);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE (a, b) = (1, 1) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 2 | 3 | 2
SELECT count(*), sum(p), sum(b) FROM j WHERE (a, b) = (1, 1);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE (a, b) = (1, 1) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 2 | 3 | 2
SELECT count(*), sum(p), sum(b) FROM t WHERE (b, c) = (1, 2);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE (b, c) = (1, 2) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 2 | 3 | 2
SELECT count(*), sum(p), sum(b) FROM i WHERE (b, c) = (1, 2);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE (b, c) = (1, 2) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 2 | 3 | 2
SELECT count(*), sum(p), sum(b) FROM j WHERE (b, c) = (1, 2);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE (b, c) = (1, 2) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 2 | 3 | 2
SELECT count(*), sum(p), sum(b) FROM t WHERE (a, b) > (1, 1);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE (a, b) > (1, 1) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM i WHERE (a, b) > (1, 1);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE (a, b) > (1, 1) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM j WHERE (a, b) > (1, 1);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE (a, b) > (1, 1) ALLOW FILTERING;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE (a, b) > (1, 1) AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE (a, b) > (1, 1) AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM i WHERE (a, b) > (1, 1) AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE (a, b) > (1, 1) AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM j WHERE (a, b) > (1, 1) AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE (a, b) > (1, 1) AND v = 1 ALLOW FILTERING;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE (b) > (1);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE (b) > (1) ALLOW FILTERING;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE (b) > (1);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE (b) > (1) ALLOW FILTERING;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE (b) > (1);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE (b) > (1) ALLOW FILTERING;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE (a) IN ((1), (2));
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE (a) IN ((1), (2)) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM i WHERE (a) IN ((1), (2));
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE (a) IN ((1), (2)) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM j WHERE (a) IN ((1), (2));
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE (a) IN ((1), (2)) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM t WHERE (b) IN ((1), (2));
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE (b) IN ((1), (2)) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM i WHERE (b) IN ((1), (2));
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE (b) IN ((1), (2)) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM j WHERE (b) IN ((1), (2));
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE (b) IN ((1), (2)) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM t WHERE (b, c) IN ((1, 1), (1, 2));
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE (b, c) IN ((1, 1), (1, 2)) ALLOW FILTERING;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE (b, c) IN ((1, 1), (1, 2));
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE (b, c) IN ((1, 1), (1, 2)) ALLOW FILTERING;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE (b, c) IN ((1, 1), (1, 2));
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE (b, c) IN ((1, 1), (1, 2)) ALLOW FILTERING;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE a = 1 AND (b, c) > (1, 1);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE a = 1 AND (b, c) > (1, 1) ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 2 | 3 | 4
SELECT count(*), sum(p), sum(b) FROM i WHERE a = 1 AND (b, c) > (1, 1);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE a = 1 AND (b, c) > (1, 1) ALLOW FILTERING;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE a = 1 AND (b, c) > (1, 1);
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE a = 1 AND (b, c) > (1, 1) ALLOW FILTERING;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 AND q = 1 AND a > 1 AND c = 2;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 AND q = 1 AND a > 1 AND c = 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 1
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 AND q = 1 AND a > 1 AND c = 2;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 AND q = 1 AND a > 1 AND c = 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 1
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 AND q = 1 AND a > 1 AND c = 2;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 AND q = 1 AND a > 1 AND c = 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 1
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 AND q = 1 AND a > 1 AND b = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 AND q = 1 AND a > 1 AND b = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 1
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 AND q = 1 AND a > 1 AND b = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 AND q = 1 AND a > 1 AND b = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 1
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 AND q = 1 AND a > 1 AND b = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 AND q = 1 AND a > 1 AND b = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 1
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 AND q = 1 AND b = 1 AND a > 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 AND q = 1 AND b = 1 AND a > 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 1
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 AND q = 1 AND b = 1 AND a > 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 AND q = 1 AND b = 1 AND a > 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 1
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 AND q = 1 AND b = 1 AND a > 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 AND q = 1 AND b = 1 AND a > 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 1
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 AND q = 1 AND a = 1 AND c = 2;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 AND q = 1 AND a = 1 AND c = 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 2
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 AND q = 1 AND a = 1 AND c = 2;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 AND q = 1 AND a = 1 AND c = 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 2
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 AND q = 1 AND a = 1 AND c = 2;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 AND q = 1 AND a = 1 AND c = 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 1 | 1 | 2
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 AND q = 1 AND (a, b) > (1, 1) AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 AND q = 1 AND (a, b) > (1, 1) AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 2 | 2 | 3
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 AND q = 1 AND (a, b) > (1, 1) AND v = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 2 | 2 | 3
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 AND q = 1 AND (a, b) > (1, 1) AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 2 | 2 | 3
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 AND q = 1 AND (a, b) > (1, 1) AND v = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 2 | 2 | 3
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 AND q = 1 AND (a, b) > (1, 1) AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 2 | 2 | 3
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 AND q = 1 AND a IN (1, 2) AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 AND q = 1 AND a IN (1, 2) AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 3 | 3 | 4
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 AND q = 1 AND a IN (1, 2) AND v = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 3 | 3 | 4
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 AND q = 1 AND a IN (1, 2) AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 3 | 3 | 4
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 AND q = 1 AND a IN (1, 2) AND v = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 3 | 3 | 4
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 AND q = 1 AND a IN (1, 2) AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 3 | 3 | 4
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 AND q = 1 AND b = 1 AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE p = 1 AND q = 1 AND b = 1 AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 2 | 2 | 2
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 AND q = 1 AND b = 1 AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE p = 1 AND q = 1 AND b = 1 AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 2 | 2 | 2
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 AND q = 1 AND b = 1 AND v = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 2 | 2 | 2
SELECT count(*), sum(p), sum(b) FROM j WHERE p = 1 AND q = 1 AND b = 1 AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 2 | 2 | 2
SELECT count(*), sum(p), sum(b) FROM t WHERE token(p, q) > 0 AND a = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE token(p, q) > 0 AND a = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM i WHERE token(p, q) > 0 AND a = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM i WHERE token(p, q) > 0 AND a = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM j WHERE token(p, q) > 0 AND a = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE token(p, q) > 0 AND a = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM t WHERE token(p, q) > 0 AND b = 1 AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE token(p, q) > 0 AND b = 1 AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 4
SELECT count(*), sum(p), sum(b) FROM i WHERE token(p, q) > 0 AND b = 1 AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE token(p, q) > 0 AND b = 1 AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 4
SELECT count(*), sum(p), sum(b) FROM j WHERE token(p, q) > 0 AND b = 1 AND v = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 4
SELECT count(*), sum(p), sum(b) FROM j WHERE token(p, q) > 0 AND b = 1 AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 4
SELECT count(*), sum(p), sum(b) FROM t WHERE token(p, q) < 0 AND a = 1 AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE token(p, q) < 0 AND a = 1 AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 0 | 0 | 0
SELECT count(*), sum(p), sum(b) FROM i WHERE token(p, q) < 0 AND a = 1 AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE token(p, q) < 0 AND a = 1 AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 0 | 0 | 0
SELECT count(*), sum(p), sum(b) FROM j WHERE token(p, q) < 0 AND a = 1 AND v = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 0 | 0 | 0
SELECT count(*), sum(p), sum(b) FROM j WHERE token(p, q) < 0 AND a = 1 AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 0 | 0 | 0
SELECT count(*), sum(p), sum(b) FROM t WHERE token(p, q) > 0 AND p = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE token(p, q) > 0 AND p = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 4 | 4
SELECT count(*), sum(p), sum(b) FROM i WHERE token(p, q) > 0 AND p = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE token(p, q) > 0 AND p = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 4 | 4
SELECT count(*), sum(p), sum(b) FROM j WHERE token(p, q) > 0 AND p = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 4 | 4
SELECT count(*), sum(p), sum(b) FROM j WHERE token(p, q) > 0 AND p = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 4 | 4
SELECT count(*), sum(p), sum(b) FROM t WHERE token(p, q) < 0 AND q = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE token(p, q) < 0 AND q = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 0 | 0 | 0
SELECT count(*), sum(p), sum(b) FROM i WHERE token(p, q) < 0 AND q = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 0 | 0 | 0
SELECT count(*), sum(p), sum(b) FROM i WHERE token(p, q) < 0 AND q = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 0 | 0 | 0
SELECT count(*), sum(p), sum(b) FROM j WHERE token(p, q) < 0 AND q = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE token(p, q) < 0 AND q = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 0 | 0 | 0
SELECT count(*), sum(p), sum(b) FROM t WHERE s = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE s = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 7 | 10 | 8
SELECT count(*), sum(p), sum(b) FROM i WHERE s = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 7 | 10 | 8
SELECT count(*), sum(p), sum(b) FROM i WHERE s = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 7 | 10 | 8
SELECT count(*), sum(p), sum(b) FROM j WHERE s = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 7 | 10 | 8
SELECT count(*), sum(p), sum(b) FROM j WHERE s = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 7 | 10 | 8
SELECT count(*), sum(p), sum(b) FROM t WHERE s = 1 AND a = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE s = 1 AND a = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM i WHERE s = 1 AND a = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE s = 1 AND a = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM j WHERE s = 1 AND a = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE s = 1 AND a = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 6 | 6
SELECT count(*), sum(p), sum(b) FROM t WHERE s > 0 AND p = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE s > 0 AND p = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 4 | 4
SELECT count(*), sum(p), sum(b) FROM i WHERE s > 0 AND p = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE s > 0 AND p = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 4 | 4
SELECT count(*), sum(p), sum(b) FROM j WHERE s > 0 AND p = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 4 | 4
SELECT count(*), sum(p), sum(b) FROM j WHERE s > 0 AND p = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 4 | 4 | 4
SELECT count(*), sum(p), sum(b) FROM t WHERE s = 1 AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE s = 1 AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM i WHERE s = 1 AND v = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE s = 1 AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM j WHERE s = 1 AND v = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM j WHERE s = 1 AND v = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM t WHERE l CONTAINS 1 AND l CONTAINS 2;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE l CONTAINS 1 AND l CONTAINS 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM i WHERE l CONTAINS 1 AND l CONTAINS 2;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE l CONTAINS 1 AND l CONTAINS 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM j WHERE l CONTAINS 1 AND l CONTAINS 2;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM j WHERE l CONTAINS 1 AND l CONTAINS 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM t WHERE m CONTAINS KEY 1 AND m CONTAINS 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE m CONTAINS KEY 1 AND m CONTAINS 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM i WHERE m CONTAINS KEY 1 AND m CONTAINS 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE m CONTAINS KEY 1 AND m CONTAINS 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM j WHERE m CONTAINS KEY 1 AND m CONTAINS 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM j WHERE m CONTAINS KEY 1 AND m CONTAINS 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM t WHERE m CONTAINS KEY 1 AND m[1] = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE m CONTAINS KEY 1 AND m[1] = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM i WHERE m CONTAINS KEY 1 AND m[1] = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE m CONTAINS KEY 1 AND m[1] = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM j WHERE m CONTAINS KEY 1 AND m[1] = 1;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM j WHERE m CONTAINS KEY 1 AND m[1] = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM t WHERE v = 1 AND w = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE v = 1 AND w = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM i WHERE v = 1 AND w = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE v = 1 AND w = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM j WHERE v = 1 AND w = 1;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM j WHERE v = 1 AND w = 1 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM t WHERE v > 0 AND v < 2;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM t WHERE v > 0 AND v < 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM i WHERE v > 0 AND v < 2;
--> error Invalid
SELECT count(*), sum(p), sum(b) FROM i WHERE v > 0 AND v < 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM j WHERE v > 0 AND v < 2;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8
SELECT count(*), sum(p), sum(b) FROM j WHERE v > 0 AND v < 2 ALLOW FILTERING;
--> count bigint | system.sum(p) int | system.sum(b) int
--> 6 | 9 | 8

-- Order.
SELECT p, a, b FROM i WHERE p = 1 AND q = 1 AND a = 1 ORDER BY b DESC;
--> p int | a int | b int
--> 1 | 1 | 2
--> 1 | 1 | 1
SELECT p, a, b FROM i WHERE p = 1 AND q = 1 AND c = 2 ORDER BY a DESC;
--> error Invalid
SELECT p, a, b FROM t WHERE p = 1 AND q = 1 AND b = 1 ORDER BY a DESC, c DESC ALLOW FILTERING;
--> p int | a int | b int
--> 1 | 2 | 1
--> 1 | 1 | 1
SELECT p, a, b FROM t WHERE p = 1 AND q IN (1, 3) ORDER BY a;
--> p int | a int | b int
--> 1 | null | null
--> 1 | 1 | 2
--> 1 | 1 | 1
--> 1 | 2 | 1
SELECT p, a, b FROM t WHERE p = 1 AND q IN (1, 3) ORDER BY a DESC;
--> p int | a int | b int
--> 1 | 2 | 1
--> 1 | 1 | 1
--> 1 | 1 | 2
--> 1 | null | null
SELECT p, a, b FROM t WHERE p IN (1, 2) AND q = 1 AND a = 1 ORDER BY b ASC LIMIT 3;
--> p int | a int | b int
--> 1 | 1 | 1
--> 2 | 1 | 1
--> 1 | 1 | 2
SELECT p, a, b FROM t WHERE p IN (1, 2) AND q = 1 GROUP BY p, q ORDER BY a DESC;
--> p int | a int | b int
--> 1 | 2 | 1
--> 2 | 2 | 1
SELECT p, a, b FROM t WHERE p = 1 AND q = 1 GROUP BY a, b ORDER BY a DESC PER PARTITION LIMIT 2;
--> p int | a int | b int
--> 1 | 2 | 1
--> 1 | 1 | 1
SELECT count(*), max(a) FROM t WHERE p IN (1, 2) AND q = 1 ORDER BY a DESC;
--> count bigint | system.max(a) int
--> 6 | 2
SELECT DISTINCT p, q FROM t WHERE p = 1 AND q = 1 ORDER BY a DESC;
--> p int | q int
--> 1 | 1
SELECT DISTINCT p, q, count(*) FROM t;
--> p int | q int | count bigint
--> 1 | 3 | 3
SELECT DISTINCT p, q, writetime(s) - writetime(s) AS zero FROM t WHERE p = 1 ALLOW FILTERING;
--> p int | q int | zero bigint
--> 1 | 3 | 0
--> 1 | 1 | 0
SELECT DISTINCT count(*) FROM t;
--> error Invalid
SELECT count(s) FROM t WHERE p = 1 AND q = 1 AND a = 1;
--> error Invalid
SELECT s FROM t WHERE v = 1 ALLOW FILTERING;
--> s int
--> 1
--> 1
--> 1
--> 1
--> 1
--> 1
SELECT p, q, count(*) FROM t GROUP BY p;
--> error Invalid
SELECT q, count(*) FROM t WHERE p = 1 GROUP BY q ALLOW FILTERING;
--> q int | count bigint
--> 3 | 1
--> 1 | 3
SELECT count(*) FROM t WHERE p = 1 AND q = 1 GROUP BY p;
--> error Invalid
SELECT * FROM t WHERE expr(i_v_idx, 1);
--> error Invalid

-- Writes.
UPDATE t SET w = 2 WHERE p = 1 AND q = 1 AND token(p, q) > -9223372036854775808 AND a = 1 AND b = 1 AND c = 1;
UPDATE t SET w = 2 WHERE p IN () AND q = 1 AND a = null AND b = 1 AND c = 1;
--> error Invalid
UPDATE t USING TTL -1 SET w = 2 WHERE p IN () AND q = 1 AND a = 1 AND b = 1 AND c = 1;
--> error Invalid
DELETE s, v FROM t WHERE p = 1 AND q = 1 AND a IN ();
DELETE v FROM t WHERE p = 1 AND q = 1 AND a > 2 AND a < 1;
DELETE FROM t WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF s = 5;
--> [applied] boolean | s int
--> false | 1
DELETE s FROM t WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF v = 5;
--> [applied] boolean | v int
--> false | 1
DELETE s FROM t WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF EXISTS;
--> error Invalid
UPDATE t SET v = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF s = 5 AND v = 1;
--> [applied] boolean | v int | s int
--> false | 1 | 1
UPDATE t SET v = 1 WHERE p = 1 AND q = 1 AND (a, b, c) IN ((1, 1, 1)) IF v = 5;
--> [applied] boolean | v int
--> false | 1
UPDATE t SET v = 1, s = 2 WHERE p = 1 AND q = 3 AND a = 1 AND b = 1 AND c = 1 IF v = 5;
--> [applied] boolean | v int
--> false | null
UPDATE t SET v = 1, s = 2 WHERE p = 1 AND q = 3 AND a = 1 AND b = 1 AND c = 1 IF EXISTS;
--> [applied] boolean | p int | q int | a int | b int | c int | s int | l list<int> | m map<int, int> | v int | w int
--> false | 1 | 3 | null | null | null | 1 | null | null | null | null
INSERT INTO t (p, q, a, b, c, s) VALUES (1, 1, 1, 1, 1, 5) IF NOT EXISTS;
--> [applied] boolean | p int | q int | a int | b int | c int | s int | l list<int> | m map<int, int> | v int | w int
--> false | 1 | 1 | 1 | 1 | 1 | 1 | [1, 2] | {1: 1} | 1 | 2
INSERT INTO t (p, q, s) VALUES (1, 1, 5) IF NOT EXISTS;
--> [applied] boolean | p int | q int | a int | b int | c int | s int | l list<int> | m map<int, int> | v int | w int
--> false | 1 | 1 | null | null | null | 1 | null | null | null | null
UPDATE t SET l[0] = 9 WHERE p = 1 AND q = 1 AND a = 2 AND b = 1 AND c = 2 IF s = 1;
--> error Invalid
UPDATE t SET w = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF l > [];
--> error Invalid
UPDATE t SET w = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF l != [];
--> [applied] boolean
--> true
UPDATE t SET w = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF l IN ([], [1]);
--> [applied] boolean | l list<int>
--> false | [1, 2]
UPDATE t SET w = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF l <= [1];
--> [applied] boolean | l list<int>
--> false | [1, 2]
UPDATE t SET w = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF m > {};
--> error Invalid
UPDATE t SET w = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF m[1] > null;
--> error Invalid
UPDATE t SET w = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF m[2] != 1;
--> [applied] boolean
--> true
UPDATE t SET w = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF m[2] < 1;
--> [applied] boolean | m map<int, int>
--> false | {1: 1}
UPDATE t SET w = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF l[1] IN ();
--> [applied] boolean | l list<int>
--> false | [1, 2]
UPDATE t SET w = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF l CONTAINS KEY 1;
--> error Invalid
UPDATE t SET w = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF v[1] = 1;
--> error Invalid
UPDATE t SET w = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF m[1] CONTAINS 1;
--> error Syntax
UPDATE t SET w = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF v IN (null, 1) AND s != null;
--> [applied] boolean
--> true
UPDATE t SET w = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF l = [null];
--> error Invalid
UPDATE t SET w = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF exists = 1;
--> error Invalid
UPDATE t SET w = 1 WHERE p = 9 AND q = 9 AND a = 1 AND b = 1 AND c = 1 IF l < [1];
--> [applied] boolean
--> false
UPDATE t SET w = 1 WHERE p = 9 AND q = 9 AND a = 1 AND b = 1 AND c = 1 IF l != [];
--> [applied] boolean
--> false
UPDATE t SET w = 1 WHERE p = 9 AND q = 9 AND a = 1 AND b = 1 AND c = 1 IF l[null] = 1;
--> error Invalid
UPDATE t SET w = 1 WHERE p = 9 AND q = 9 AND a = 1 AND b = 1 AND c = 1 IF l[-1] = 1;
--> error Invalid
UPDATE t SET w = 1 WHERE p = 9 AND q = 9 AND a = 1 AND b = 1 AND c = 1 IF l IN ([], [1]);
--> [applied] boolean
--> true
BEGIN BATCH
    UPDATE t SET v = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF v = 5;
    UPDATE t SET v = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c IN (2, 3);
    APPLY BATCH;
--> error Invalid
BEGIN BATCH
    UPDATE t SET v = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF v = 5;
    UPDATE t SET v = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = null;
    APPLY BATCH;
--> error Invalid
BEGIN BATCH
    UPDATE t SET s = 1 WHERE p = 1 AND q = 1 IF EXISTS;
    UPDATE t SET v = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF s = 5;
    APPLY BATCH;
--> error Invalid
UPDATE t USING TTL -1 SET v = 1 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF v = 5;
--> [applied] boolean | v int
--> false | 1
UPDATE t SET l = [null] WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF v = 5;
--> error Invalid
UPDATE t SET v = 1 / 0 WHERE p = 1 AND q = 1 AND a = 1 AND b = 1 AND c = 1 IF v = 5;
--> [applied] boolean | v int
--> false | 1
BEGIN BATCH USING TIMESTAMP 1 APPLY BATCH;
BEGIN COUNTER BATCH USING TIMESTAMP 1 APPLY BATCH;
--> error Invalid

-- Compact tables.
CREATE TABLE d (k int, a int, b int, v int, PRIMARY KEY (k, a, b)) WITH COMPACT STORAGE;
INSERT INTO d (k, a, b) VALUES (1, 1, 1);
--> error Invalid
INSERT INTO d (k, v) VALUES (1, 1);
--> error Invalid
INSERT INTO d (k, b, v) VALUES (1, 1, 1);
--> error Invalid
UPDATE d SET v = 1 WHERE k = 1 AND a IN (1, 2);
UPDATE d SET v = 2 WHERE k = 1 AND a = 1 AND b = 1;
SELECT * FROM d WHERE k = 1 AND a = 1;
--> k int | a int | b int | v int
--> 1 | 1 | null | 1
--> 1 | 1 | 1 | 2
SELECT * FROM d WHERE k = 1 AND a = 1 AND b < 5;
--> k int | a int | b int | v int
--> 1 | 1 | null | 1
--> 1 | 1 | 1 | 2
SELECT * FROM d WHERE k = 1 ORDER BY a DESC;
--> k int | a int | b int | v int
--> 1 | 2 | null | 1
--> 1 | 1 | 1 | 2
--> 1 | 1 | null | 1
DELETE v FROM d WHERE k = 1 AND a = 2;
--> error Invalid
DELETE FROM d WHERE k = 1 AND a = 1;
SELECT * FROM d;
--> k int | a int | b int | v int
--> 1 | 2 | null | 1
CREATE INDEX ON d (v);
--> error Invalid
CREATE TABLE e (k int, a int, PRIMARY KEY (k, a)) WITH COMPACT STORAGE;
INSERT INTO e (k, a) VALUES (1, 1);
SELECT * FROM e;
--> k int | a int
--> 1 | 1
CREATE TABLE f (k int PRIMARY KEY, v int, w int) WITH COMPACT STORAGE;
CREATE TABLE bad (k int PRIMARY KEY) WITH COMPACT STORAGE;
--> error Invalid
INSERT INTO f (k) VALUES (1);
--> error Invalid
INSERT INTO f (k, v) VALUES (1, 1) IF NOT EXISTS;
--> [applied] boolean
--> true
INSERT INTO f (k, v) VALUES (1, 1) IF NOT EXISTS;
--> [applied] boolean | k int | v int | w int
--> false | 1 | 1 | null
CREATE INDEX ON f (w);
CREATE MATERIALIZED VIEW g AS SELECT * FROM f WHERE k IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k);
--> error Invalid

-- As a bound on a clustering column null comes before every row; in a filter's list it matches nothing.
SELECT a, b FROM t WHERE p = 1 AND q = 1 AND a > null;
--> a int | b int
--> 1 | 2
--> 1 | 1
--> 2 | 1
SELECT a, b FROM t WHERE p = 1 AND q = 1 AND a <= null;
--> a int | b int
SELECT a, b FROM t WHERE p = 1 AND q = 1 AND a = 1 AND b > null;
--> a int | b int
SELECT a, b FROM t WHERE p = 1 AND q = 1 AND a = 1 AND b < null;
--> a int | b int
--> 1 | 2
--> 1 | 1
SELECT a, b FROM t WHERE p = 1 AND q = 1 AND b < null ALLOW FILTERING;
--> error Invalid
SELECT a, b FROM t WHERE p = 1 AND q = 1 AND b IN (2, null) ALLOW FILTERING;
--> a int | b int
--> 1 | 2
SELECT a, b FROM t WHERE p = 1 AND q = 1 AND token(p, q) <= -9223372036854775808;
--> a int | b int
SELECT (map<int, int>){p: w} AS m FROM t WHERE p = 1 AND q = 3;
--> m map<int, int>
--> {1: null}
