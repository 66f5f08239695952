package dev.ringside.engine.assist.diff;

import dev.ringside.engine.language.MessageKind;

/** What to beware of in a step from one schema to another. */
public enum DiffMessage implements MessageKind {
  REPLICATION,
  FIELDS,
  RENAME,
  KEY,
  COLUMN,
  UNMASKS,
  DESTROYS
}
