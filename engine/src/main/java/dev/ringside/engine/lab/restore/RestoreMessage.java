package dev.ringside.engine.lab.restore;

import dev.ringside.engine.language.MessageKind;

/** Why SSTables are not taken into a table, or what their user should know. */
public enum RestoreMessage implements MessageKind {
  NO_FOLDER,
  NO_SSTABLES,
  OTHER_TABLE,
  OTHER_KEY,
  UNKNOWN_COLUMN,
  NOT_OWNED,
  NO_SNAPSHOT,
  NONE_AT_ALL,
  NODE_LEFT_OUT,
  VIEW_BEHIND
}
