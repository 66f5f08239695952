-- The moment that checkpoint-1 is a copy of. In timeline-1 it is followed by
-- CHECKPOINT stored, HEAL NETWORK, START NODE node3, SETTLE and TRUNCATE stored.t.
-- lab-1.ringside is a lab of that moment, after a first CHECKPOINT empty.
CREATE KEYSPACE stored WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
CREATE KEYSPACE fleeting WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3} AND durable_writes = false;
CREATE TABLE stored.t (k int PRIMARY KEY, v text);
CREATE TABLE fleeting.t (k int PRIMARY KEY);
INSERT INTO stored.t (k, v) VALUES (1, 'flushed');
SETTLE;
NODETOOL flush;
INSERT INTO fleeting.t (k) VALUES (3);
STOP NODE node3;
INSERT INTO stored.t (k, v) VALUES (2, 'logged');
SETTLE;
CUT NETWORK BETWEEN (node1) AND (node2);
