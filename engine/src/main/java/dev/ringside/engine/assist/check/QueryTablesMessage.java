package dev.ringside.engine.assist.check;

import dev.ringside.engine.language.MessageKind;

/** What is said of the tables that are proposed for queries. */
public enum QueryTablesMessage implements MessageKind {
  TOO_MANY,
  IN_LINE,
  NOT_OF_TABLE,
  SERVED,
  NEW_TABLE,
  INDEX_IN_PARTITION,
  INDEX_ON_ALL_NODES,
  READS_ALL,
  UNSERVED,
  TO_WRITE,
  TO_DELETE,
  TO_CHANGE_KEY,
  TO_SIMULATE
}
