package dev.ringside.engine.observe;

import dev.ringside.engine.language.MessageKind;

/** What a node can be seen to do. The first argument of each is the node. */
public enum EventKind implements MessageKind {
  STARTED,
  STOPPED,
  CRASHED,
  FAILED,
  MARKED_UP,
  MARKED_DOWN,
  REPLAYED,
  FLUSHED,
  COMPACTING,
  COMPACTED,
  HINT_STORED,
  HINTS_DELIVERED,
  READ_REPAIRED,
  BATCH_REPLAYED,
  REPAIRED,
  STREAMED,
  JOINED,
  LEFT,
  WIPED,
  REWOUND
}
