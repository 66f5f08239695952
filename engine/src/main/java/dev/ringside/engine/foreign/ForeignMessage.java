package dev.ringside.engine.foreign;

import dev.ringside.engine.language.MessageKind;

/** Why a file of Cassandra's cannot be read. */
public enum ForeignMessage implements MessageKind {
  NO_FILE,
  BAD_NAME,
  TOO_OLD,
  OTHER_FORMAT,
  INCOMPLETE,
  OTHER_COMPRESSOR,
  OTHER_TYPE,
  CUT,
  BAD_CHECKSUM,
  BAD_CHUNK,
  MALFORMED,
  INDEX_MISLEADS,
  BAD_VALUE,
  BAD_KEY,
  OTHER_KEY,
  OTHER_PARTITIONER,
  UNKNOWN_COLUMNS,
  OUT_OF_ORDER,
  WRONG_TYPE
}
