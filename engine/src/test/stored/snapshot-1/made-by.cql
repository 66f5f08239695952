-- ringside shell --data cluster --nodes 2 --tokens 4 -f made-by.cql
CREATE KEYSPACE stored WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 2};
CREATE TABLE stored.t (k int PRIMARY KEY, v text) WITH allow_auto_snapshot = false;
CONSISTENCY ALL;
INSERT INTO stored.t (k, v) VALUES (1, 'in the snapshot');
NODETOOL snapshot -t kept stored;
TRUNCATE stored.t;
INSERT INTO stored.t (k, v) VALUES (2, 'repaired');
NODETOOL repair;
INSERT INTO stored.t (k, v) VALUES (3, 'unrepaired');
NODETOOL flush;
