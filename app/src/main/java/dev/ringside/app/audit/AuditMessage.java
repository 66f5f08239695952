package dev.ringside.app.audit;

import dev.ringside.engine.language.MessageKind;

/** What the report on Cassandra's SSTables says. */
public enum AuditMessage implements MessageKind {
  TITLE,
  BASIS,
  READING,
  SOUND,
  UNREAD,
  COPY_AGAIN,
  LARGE,
  DIVIDE,
  DELETED,
  STILL_YOUNG,
  DROPPABLE,
  COMPACT_TOGETHER,
  BLOCKED,
  UNBLOCK,
  OVERLAP,
  CATCH_UP,
  FUTURE,
  CHECK_CLOCKS,
  WOULD_FREE,
  NEEDS_ROOM,
  TABLE,
  FILES,
  PARTITIONS,
  LARGEST,
  MOST_DELETED,
  DROPPABLE_NOW,
  SPREAD,
  FREED,
  NUMBER,
  WITH
}
