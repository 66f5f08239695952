package dev.ringside.engine.assist.complete;

import dev.ringside.engine.language.MessageKind;

/** What a name under the pointer stands for. */
public enum HoverMessage implements MessageKind {
  TABLE,
  VIEW,
  FUNCTION,
  USER_FUNCTION,
  FIELD,
  TYPE,
  KEYSPACE,
  PARTITION_KEY,
  ASCENDING,
  DESCENDING,
  STATIC,
  INDEXED,
  REGULAR
}
