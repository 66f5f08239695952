-- ringside shell --data cluster --nodes 2 --tokens 4 -f made-by.cql
ALTER CLUSTER WITH authenticator = 'PasswordAuthenticator' AND authorizer = 'CassandraAuthorizer'
  AND dynamic_data_masking_enabled = true AND user_defined_functions_enabled = true;
ALTER KEYSPACE system_auth WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 2};
CREATE KEYSPACE stored WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 2};
CREATE FUNCTION stored.plus(a int, b int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'return a + b;';
CREATE AGGREGATE stored.total(int) SFUNC plus STYPE int INITCOND 40;
CREATE TABLE stored.t (k int PRIMARY KEY, card text MASKED WITH mask_inner(0, 4), n int MASKED WITH stored.plus(5));
CONSISTENCY ALL;
INSERT INTO stored.t (k, card, n) VALUES (1, '12345678', 7);
CREATE ROLE readers;
GRANT SELECT ON KEYSPACE stored TO readers;
CREATE ROLE clerk WITH PASSWORD = 'stored' AND LOGIN = true;
GRANT readers TO clerk;
