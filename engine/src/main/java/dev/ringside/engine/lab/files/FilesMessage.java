package dev.ringside.engine.lab.files;

import dev.ringside.engine.language.MessageKind;

/** What is said of folders of Cassandra's SSTables. */
public enum FilesMessage implements MessageKind {
  NO_FOLDER,
  NO_SSTABLES,
  TOO_MANY,
  NOTHING_READ,
  SNAPSHOT_CHOSEN,
  SCHEMA_REFUSED,
  SCHEMA_TOO_LARGE,
  GUESSED,
  NO_TABLE,
  PARTIAL,
  READ_ONLY
}
