package dev.ringside.engine.lab.inspect;

import dev.ringside.engine.language.MessageKind;

/** What an inspection cannot show. */
public enum InspectMessage implements MessageKind {
  SOURCE_GONE_FROM_NODE,
  LEFT_OUT,
  ONLY_FIRST_ROWS,
  ONLY_FIRST_PARTITIONS,
  NODE_NOT_READ,
  TABLE_CHANGED,
  SOURCE_GONE,
  TABLE_NOT_STORED
}
