CREATE KEYSPACE IF NOT EXISTS ringside_load
  WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': @REPLICAS@};
CREATE TABLE IF NOT EXISTS ringside_load.events (device int, slot int, reading text, PRIMARY KEY (device, slot))
  WITH memtable_flush_period_in_ms = 10000;

BEGIN WORKLOAD example
  800 PER SECOND INSERT INTO ringside_load.events (device, slot, reading) VALUES (${1..100000}, ${1..20}, ${word});
  200 PER SECOND SELECT * FROM ringside_load.events WHERE device = ${recent ringside_load.events.device};
END WORKLOAD;
