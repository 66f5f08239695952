CREATE KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
USE ks;
CREATE TABLE t (k int PRIMARY KEY, v text);
CREATE INDEX ON t (v);
CREATE MATERIALIZED VIEW by_v AS SELECT * FROM t WHERE v IS NOT NULL AND k IS NOT NULL PRIMARY KEY (v, k);
CREATE TABLE c (k int PRIMARY KEY, n counter);
