package dev.ringside.engine.cql.tree;

/** What a role may be granted, in the order in which Cassandra lists them. */
public enum Permission {
  CREATE,
  ALTER,
  DROP,
  SELECT,
  MODIFY,
  AUTHORIZE,
  DESCRIBE,
  EXECUTE,
  UNMASK,
  SELECT_MASKED
}
