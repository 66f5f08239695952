-- The demo cluster. All of it is made up. Running it twice does no harm.

CREATE KEYSPACE IF NOT EXISTS shop
  WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
USE shop;

CREATE TYPE IF NOT EXISTS address (street text, city text, country text);

CREATE TABLE IF NOT EXISTS customers (
  name text PRIMARY KEY,
  joined date,
  home frozen<address>,
  languages list<text>
);

CREATE TABLE IF NOT EXISTS products (
  sku text PRIMARY KEY,
  title text,
  price decimal,
  stock int,
  details map<text, text>
);

CREATE TABLE IF NOT EXISTS orders (
  customer text,
  id int,
  tier text STATIC,
  status text,
  note text,
  total decimal,
  PRIMARY KEY (customer, id)
) WITH CLUSTERING ORDER BY (id DESC);

INSERT INTO customers (name, joined, home, languages)
  VALUES ('ada', '2024-03-18', {street: '12 Mill Lane', city: 'Leeds', country: 'GB'}, ['en']);
INSERT INTO customers (name, joined, home, languages)
  VALUES ('bo', '2024-05-02', {street: 'Strandgatan 4', city: 'Malmö', country: 'SE'}, ['sv', 'en']);
INSERT INTO customers (name, joined, home, languages)
  VALUES ('chen', '2024-06-21', {street: '文三路 88 号', city: '杭州', country: 'CN'}, ['zh']);
INSERT INTO customers (name, joined, home, languages)
  VALUES ('dara', '2024-09-09', {street: '7 Quay Street', city: 'Galway', country: 'IE'}, ['en', 'ga']);
INSERT INTO customers (name, joined, home, languages)
  VALUES ('eun', '2025-01-14', {street: '해운대로 210', city: '부산', country: 'KR'}, ['ko', 'en']);
INSERT INTO customers (name, joined, home, languages)
  VALUES ('femi', '2025-02-27', {street: '31 Marina Road', city: 'Lagos', country: 'NG'}, ['en', 'yo']);

INSERT INTO products (sku, title, price, stock, details)
  VALUES ('TEA-01', 'Jasmine green tea', 8.50, 140, {'weight': '100 g'});
INSERT INTO products (sku, title, price, stock, details)
  VALUES ('TEA-02', 'Roasted barley tea', 5.20, 85, {'weight': '250 g'});
INSERT INTO products (sku, title, price, stock, details)
  VALUES ('POT-01', 'Cast iron teapot', 42.50, 12, {'colour': 'black', 'volume': '0.8 l'});
INSERT INTO products (sku, title, price, stock, details)
  VALUES ('CUP-01', 'Celadon cup', 11.00, 64, {'colour': 'green', 'volume': '180 ml'});
INSERT INTO products (sku, title, price, stock, details)
  VALUES ('KET-01', 'Gooseneck kettle', 59.90, 0, {'power': '1200 W'});
INSERT INTO products (sku, title, price, stock, details)
  VALUES ('TIN-01', 'Airtight tin', 6.75, 210, {'volume': '400 ml'});

INSERT INTO orders (customer, tier) VALUES ('ada', 'gold');
INSERT INTO orders (customer, tier) VALUES ('bo', 'silver');
INSERT INTO orders (customer, tier) VALUES ('chen', 'gold');
INSERT INTO orders (customer, tier) VALUES ('dara', 'basic');
INSERT INTO orders (customer, tier) VALUES ('eun', 'silver');
INSERT INTO orders (customer, tier) VALUES ('femi', 'basic');
INSERT INTO orders (customer, id, status, note, total) VALUES ('ada', 1001, 'delivered', 'gift wrap', 19.50);
INSERT INTO orders (customer, id, status, note, total) VALUES ('ada', 1002, 'paid', 'ring twice', 42.50);
INSERT INTO orders (customer, id, status, total) VALUES ('bo', 1003, 'delivered', 59.90);
INSERT INTO orders (customer, id, status, total) VALUES ('chen', 1004, 'delivered', 17.00);
INSERT INTO orders (customer, id, status, note, total) VALUES ('bo', 1005, 'returned', 'lid was chipped', 42.50);
INSERT INTO orders (customer, id, status, note, total) VALUES ('eun', 1006, 'delivered', '문 앞에 놓아 주세요', 27.20);
INSERT INTO orders (customer, id, status, total) VALUES ('dara', 1007, 'shipped', 6.75);
INSERT INTO orders (customer, id, status, note, total) VALUES ('chen', 1008, 'shipped', '请放门口', 64.50);
INSERT INTO orders (customer, id, status, note, total) VALUES ('femi', 1009, 'paid', 'call on arrival', 13.70);
INSERT INTO orders (customer, id, status, total) VALUES ('eun', 1010, 'paid', 8.50);
INSERT INTO orders (customer, id, status, total) VALUES ('chen', 1011, 'new', 22.00);

CREATE KEYSPACE IF NOT EXISTS sensors
  WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 2};
USE sensors;

CREATE TABLE IF NOT EXISTS readings (
  sensor text,
  day date,
  at timestamp,
  celsius float,
  humidity int,
  PRIMARY KEY ((sensor, day), at)
) WITH CLUSTERING ORDER BY (at DESC);

BEGIN UNLOGGED BATCH
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('roof', '2026-04-12', '2026-04-12 00:00Z', 5.3, 77);
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('roof', '2026-04-12', '2026-04-12 04:00Z', 2.8, 82);
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('roof', '2026-04-12', '2026-04-12 08:00Z', 7.9, 72);
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('roof', '2026-04-12', '2026-04-12 12:00Z', 13.5, 60);
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('roof', '2026-04-12', '2026-04-12 16:00Z', 15.0, 58);
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('roof', '2026-04-12', '2026-04-12 20:00Z', 9.5, 69);
APPLY BATCH;

BEGIN UNLOGGED BATCH
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('cellar', '2026-04-12', '2026-04-12 00:00Z', 11.4, 83);
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('cellar', '2026-04-12', '2026-04-12 04:00Z', 11.5, 83);
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('cellar', '2026-04-12', '2026-04-12 08:00Z', 11.6, 82);
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('cellar', '2026-04-12', '2026-04-12 12:00Z', 12.4, 81);
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('cellar', '2026-04-12', '2026-04-12 16:00Z', 12.2, 81);
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('cellar', '2026-04-12', '2026-04-12 20:00Z', 11.8, 82);
APPLY BATCH;

BEGIN UNLOGGED BATCH
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('kitchen', '2026-04-12', '2026-04-12 00:00Z', 18.8, 50);
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('kitchen', '2026-04-12', '2026-04-12 04:00Z', 18.2, 52);
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('kitchen', '2026-04-12', '2026-04-12 08:00Z', 19.4, 49);
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('kitchen', '2026-04-12', '2026-04-12 12:00Z', 21.4, 45);
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('kitchen', '2026-04-12', '2026-04-12 16:00Z', 22.1, 44);
  INSERT INTO readings (sensor, day, at, celsius, humidity) VALUES ('kitchen', '2026-04-12', '2026-04-12 20:00Z', 20.5, 48);
APPLY BATCH;

-- So that the Storage tab has SSTables to show from the start.
NODETOOL flush;
