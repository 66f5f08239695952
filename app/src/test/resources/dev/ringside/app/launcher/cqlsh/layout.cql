SELECT c, bin, yes, i64, dec, day, clock, id FROM r.t WHERE p = 1 AND c < 3;
SELECT c, txt, words, home, pair, nested FROM r.t WHERE p = 1 AND c IN (3, 4, 7, 8);
SELECT count(*), max(c) AS "Last one" FROM r.t WHERE p = 1;
SELECT JSON c, ints FROM r.t WHERE p = 1 AND c = 3;
SELECT p, c FROM r.t WHERE p = 2;
UPDATE r.t SET i32 = 0 WHERE p = 1 AND c = 1 IF i32 = 5;
EXPAND ON;
SELECT c, txt, homes FROM r.t WHERE p = 1 AND c IN (4, 7);
