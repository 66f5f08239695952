--! set allow_filtering_enabled=false
--! set columns_per_table_fail_threshold=1
--! set default_secondary_index=sai
--! set dynamic_data_masking_enabled=true
-- With login off, everyone counts as a superuser.
CREATE TABLE t (k int PRIMARY KEY, v int MASKED WITH DEFAULT);
INSERT INTO t (k, v) VALUES (1, 5);
SELECT * FROM t WHERE v = 5 ALLOW FILTERING;
--> k int | v int
--> 1 | 5
CREATE INDEX ON t (v);
SELECT kind, options FROM system_schema.indexes WHERE keyspace_name = 'ks';
--> kind text | options map<text, text>
--> 'CUSTOM' | {'class_name': 'sai', 'target': 'v'}
CREATE USER ada WITH PASSWORD 'pw';
--> error Invalid
ALTER ROLE ada WITH LOGIN = true;
--> error Unauthorized
ALTER ROLE ada WITH PASSWORD = 'pw';
--> error Invalid
GRANT ada TO bo;
--> error Unauthorized
LIST ALL;
--> error Unauthorized
ADD IDENTITY 'a' TO ROLE 'b';
--> error Unauthorized
SELECT role, is_superuser FROM system_auth.roles;
--> role text | is_superuser boolean
--> 'cassandra' | true
