package dev.ringside.app.backend;

import dev.ringside.engine.language.MessageKind;

/** Why a statement got no answer from an open cluster. */
public enum SessionMessage implements MessageKind {
  FAILED,
  NO_CHECKPOINT,
  NO_NODE,
  TABLE_GONE,
  NOT_SENT,
  MARKERS,
  SCHEMA_SPREADING,
  TRACE_UNREAD,
  LAB_STATEMENT,
  READ_ONLY,
  NO_SUCH_NODE,
  NODE_DOWN,
  RING_TOO_LARGE,
  RING_PARTITIONER,
  PASSED_ON,
  UNCONFIRMED,
  CANCELLED_WRITE,
  CANCELLED,
  TIMED_OUT,
  BROKE,
  NO_CLUSTER,
  CLUSTER_GONE,
  NEEDS_LAB,
  FOLDER_OUTSIDE_SCRIPT
}
