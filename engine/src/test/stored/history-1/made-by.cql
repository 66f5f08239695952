-- ringside shell --data cluster --nodes 2 --tokens 4 -f made-by.cql
CREATE KEYSPACE stored WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 2};
CREATE TABLE stored.users (id int PRIMARY KEY, name text);
INSERT INTO stored.users (id, name) VALUES (2, 'bob');
NODETOOL disablehandoff;
STOP NODE node2;
DELETE FROM stored.users WHERE id = 2;
ADVANCE TIME BY 11d;
NODETOOL flush;
NODETOOL compact stored users;
START NODE node2;
CONSISTENCY ALL;
SELECT * FROM stored.users WHERE id = 2;
UPDATE stored.users USING TIMESTAMP 1 SET name = 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'
  WHERE id = 2;
