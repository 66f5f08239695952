package dev.ringside.engine.cql.tree;

import static dev.ringside.engine.cql.tree.Permission.ALTER;
import static dev.ringside.engine.cql.tree.Permission.AUTHORIZE;
import static dev.ringside.engine.cql.tree.Permission.CREATE;
import static dev.ringside.engine.cql.tree.Permission.DESCRIBE;
import static dev.ringside.engine.cql.tree.Permission.DROP;
import static dev.ringside.engine.cql.tree.Permission.EXECUTE;
import static dev.ringside.engine.cql.tree.Permission.MODIFY;
import static dev.ringside.engine.cql.tree.Permission.SELECT;
import static dev.ringside.engine.cql.tree.Permission.SELECT_MASKED;
import static dev.ringside.engine.cql.tree.Permission.UNMASK;

import java.util.EnumSet;
import java.util.Set;

/** What permissions are granted on. */
public enum ResourceKind {
  ALL_KEYSPACES,
  KEYSPACE,
  ALL_TABLES,
  TABLE,
  ALL_FUNCTIONS,
  KEYSPACE_FUNCTIONS,
  FUNCTION,
  ALL_ROLES,
  ROLE,
  ALL_MBEANS,
  MBEAN;

  /** The permissions that mean something here. */
  public Set<Permission> permissions() {
    return switch (this) {
      case ALL_KEYSPACES, KEYSPACE, ALL_TABLES ->
          EnumSet.of(CREATE, ALTER, DROP, SELECT, MODIFY, AUTHORIZE, UNMASK, SELECT_MASKED);
      case TABLE -> EnumSet.of(ALTER, DROP, SELECT, MODIFY, AUTHORIZE, UNMASK, SELECT_MASKED);
      case ALL_FUNCTIONS, KEYSPACE_FUNCTIONS -> EnumSet.of(CREATE, ALTER, DROP, AUTHORIZE, EXECUTE);
      case FUNCTION -> EnumSet.of(ALTER, DROP, AUTHORIZE, EXECUTE);
      case ALL_ROLES -> EnumSet.of(CREATE, ALTER, DROP, AUTHORIZE, DESCRIBE);
      case ROLE -> EnumSet.of(ALTER, DROP, AUTHORIZE, DESCRIBE);
      case ALL_MBEANS, MBEAN -> EnumSet.of(SELECT, MODIFY, AUTHORIZE, DESCRIBE, EXECUTE);
    };
  }
}
