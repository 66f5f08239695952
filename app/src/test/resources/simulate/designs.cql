CREATE KEYSPACE s WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
USE s;

CREATE TABLE messages (conv int, sent timeuuid, body text, PRIMARY KEY (conv, sent)) WITH CLUSTERING ORDER BY (sent DESC);
BEGIN WORKLOAD chat
  500 PER HOUR INSERT INTO messages (conv, sent, body) VALUES (${zipf 1..5000}, now(), '${sentence}');
  100 PER HOUR SELECT * FROM messages WHERE conv = ${zipf 1..5000} LIMIT 50;
  1 PER HOUR DELETE FROM messages WHERE conv = ${1..5000};
END WORKLOAD;

CREATE TABLE readings (sensor int, day date, at timestamp, value double, PRIMARY KEY ((sensor, day), at))
  WITH default_time_to_live = 2592000 AND compaction = {'class': 'TimeWindowCompactionStrategy'};
BEGIN WORKLOAD sensors
  500 PER HOUR INSERT INTO readings (sensor, day, at, value) VALUES (${1..200}, ${today}, ${now}, ${0.00..99.99});
  100 PER HOUR SELECT * FROM readings WHERE sensor = ${1..200} AND day = ${today};
END WORKLOAD;

CREATE TABLE jobs (queue int, added timeuuid, body text, PRIMARY KEY (queue, added));
BEGIN WORKLOAD queue
  260 PER HOUR INSERT INTO jobs (queue, added, body) VALUES (${1..4}, now(), '${sentence}');
  100 PER HOUR SELECT * FROM jobs WHERE queue = ${1..4} LIMIT 10;
  240 PER HOUR DELETE FROM jobs WHERE queue = ${oldest jobs.queue} AND added = ${oldest jobs.added};
END WORKLOAD;

CREATE TABLE users (id int PRIMARY KEY, name text, bio text, seen timestamp) WITH compaction = {'class': 'LeveledCompactionStrategy'};
BEGIN WORKLOAD profiles
  150 PER HOUR INSERT INTO users (id, name, bio) VALUES (${1..200000}, '${name}', '${paragraph}');
  330 PER HOUR UPDATE users SET seen = ${now} WHERE id = ${zipf 1..200000};
  20 PER HOUR DELETE FROM users WHERE id = ${1..200000};
  100 PER HOUR SELECT * FROM users WHERE id = ${zipf 1..200000};
END WORKLOAD;

CREATE TABLE carts (customer int, product int, quantity int, PRIMARY KEY (customer, product));
BEGIN WORKLOAD carts
  350 PER HOUR INSERT INTO carts (customer, product, quantity) VALUES (${normal 1..500}, ${zipf 1..2000}, ${1..5});
  150 PER HOUR DELETE FROM carts WHERE customer = ${normal 1..500} AND product = ${zipf 1..2000};
  100 PER HOUR SELECT * FROM carts WHERE customer = ${normal 1..500};
END WORKLOAD;

CREATE TABLE events (account int, at timeuuid, detail text, PRIMARY KEY (account, at));
BEGIN WORKLOAD expiring
  500 PER HOUR INSERT INTO events (account, at, detail) VALUES (${1..50}, now(), '${sentence}') USING TTL 604800;
  100 PER HOUR SELECT * FROM events WHERE account = ${1..50} LIMIT 20;
END WORKLOAD;

CREATE TABLE orders (id uuid PRIMARY KEY, customer int, total decimal, status text);
CREATE TABLE orders_by_customer (customer int, month date, id uuid, total decimal, PRIMARY KEY ((customer, month), id));
BEGIN WORKLOAD orders
  200 PER HOUR BEGIN BATCH
    INSERT INTO orders (id, customer, total, status) VALUES (${id = uuid}, ${who = zipf(0.8) 1..20000}, ${sum = price}, 'new');
    INSERT INTO orders_by_customer (customer, month, id, total) VALUES (${who}, ${month}, ${id}, ${sum});
  APPLY BATCH;
  100 PER HOUR UPDATE orders SET status = '${status}' WHERE id = ${recent orders.id};
  50 PER HOUR SELECT * FROM orders WHERE id = ${recent orders.id};
  50 PER HOUR SELECT * FROM orders_by_customer WHERE customer = ${zipf(0.8) 1..20000} AND month = ${month};
END WORKLOAD;
