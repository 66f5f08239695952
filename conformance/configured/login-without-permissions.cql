--! set authenticator=PasswordAuthenticator
CREATE ROLE ada WITH HASHED PASSWORD = '$2a$04$vn5T5uErAGIvy54QiH4CV.fuDMWq9u9MiOSh8duhGp1Q0CtxtdQ2C' AND LOGIN = true AND ACCESS TO DATACENTERS {'datacenter1'};
--! as ada pw
CREATE TABLE t (k int PRIMARY KEY);
--! as ada pw
SELECT role FROM system_auth.roles;
--> role text
--> 'cassandra'
--> 'ada'
--! as ada pw
CREATE ROLE staff;
--! as ada pw
CREATE ROLE boss WITH SUPERUSER = true;
--> error Unauthorized
--! as ada pw
GRANT staff TO ada;
--! as ada pw
LIST ROLES;
--> role text | super boolean | login boolean | options map<text, text> | datacenters text
--> 'ada' | false | true | {} | 'ALL'
--> 'cassandra' | true | true | {} | 'ALL'
--> 'staff' | false | false | {} | 'ALL'
GRANT SELECT ON t TO ada;
--> error Server
LIST ALL;
--> error Invalid
ALTER ROLE ada WITH ACCESS TO ALL DATACENTERS;
--> error Invalid
SELECT * FROM system_auth.role_permissions;
--> role text | resource text | permissions set<text>
--! as ada pw
DROP ROLE staff;
DROP ROLE ada;
