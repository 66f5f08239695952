package dev.ringside.engine.storage;

import dev.ringside.engine.language.MessageKind;

/** What a node's storage refuses, warns of, or has set aside. */
public enum StorageMessage implements MessageKind {
  GIVEN_UP,
  PARTLY_UNREADABLE,
  TOO_MANY_TOMBSTONES,
  MANY_TOMBSTONES,
  SEGMENT_MISSING,
  KEYSPACE_DROPPED,
  TABLE_DROPPED,
  BAD_TAG,
  SNAPSHOT_EXISTS,
  TOO_MANY_SNAPSHOTS,
  MANY_INDEXES
}
