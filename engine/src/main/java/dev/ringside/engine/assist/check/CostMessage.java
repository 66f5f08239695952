package dev.ringside.engine.assist.check;

import dev.ringside.engine.language.MessageKind;

/** What a trace shows a request to have cost. */
public enum CostMessage implements MessageKind {
  ROWS,
  TOMBSTONES,
  SSTABLES,
  PARTITIONS,
  RANGES,
  SLOW_REPLICA,
  REMOTE_REPLICA
}
