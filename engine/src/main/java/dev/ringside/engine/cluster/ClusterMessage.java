package dev.ringside.engine.cluster;

import dev.ringside.engine.language.MessageKind;

/** Why nodes together cannot carry out a request, and what they warn of. */
public enum ClusterMessage implements MessageKind {
  CAS_UNKNOWN,

  IN_DATACENTER,
  TOO_FEW_REPLICAS,
  TOO_FEW_ALIVE,
  NO_ANSWER,
  PEER_WENT_DOWN,
  READ_AT_ANY,
  BAD_SERIAL_LEVELS,
  REPAIR_NEEDS_REPLICA,
  WRITE_TIMED_OUT,
  WRITE_FAILED,
  READ_TIMED_OUT,
  READ_FAILED,
  SOURCE_DOWN,
  ALL_SOURCES_DOWN,
  WRITE_AT_SERIAL,
  MUTATION_TOO_LARGE,
  BATCH_TOO_LARGE,
  LARGE_BATCH,
  WIDE_UNLOGGED_BATCH,
  COUNTER_AT_ANY,
  TRUNCATE_NODE_DOWN,
  TRUNCATE_UNCONFIRMED,
  REPAIR_MET_TRUNCATE,
  NO_SOURCE,
  REBUILD_MET_TRUNCATE
}
