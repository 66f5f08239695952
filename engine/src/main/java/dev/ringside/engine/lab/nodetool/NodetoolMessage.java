package dev.ringside.engine.lab.nodetool;

import dev.ringside.engine.language.MessageKind;

/** Why a nodetool command is refused. Its reports are English, as Cassandra's are. */
public enum NodetoolMessage implements MessageKind {
  TOKENS_CROSSED,
  REMOVER_OUTSIDE,
  WRONG_ARGUMENT_COUNT,
  NO_SUCH_OPTION,
  OPTION_NEEDS_VALUE,
  USAGE,
  THE_CLUSTER,
  KEYSPACE,
  TABLE,
  NOT_FOUND,
  NONE,
  WRONG_KEY_PARTS,
  NO_SUCH_NODE,
  SAY_WHICH_NODE,
  NODE_DOWN,
  COMPACTIONS_PAUSED,
  NO_SUCH_COMMAND,
  NAME_LIVE_SSTABLES,
  NOT_IN_RANGE,
  NO_SUCH_SAMPLER,
  BAD_THROUGHPUT
}
