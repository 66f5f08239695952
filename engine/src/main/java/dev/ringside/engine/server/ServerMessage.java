package dev.ringside.engine.server;

import dev.ringside.engine.language.MessageKind;

/** Why a port cannot be opened, or a frame is refused. Drivers always get the English. */
public enum ServerMessage implements MessageKind {
  CANNOT_LISTEN,
  LAB_STATEMENTS,
  NO_SUCH_COMPRESSION,
  SNAPPY_IN_VERSION_5,
  NO_ROOM_FOR_RESPONSE,
  NEGATIVE_STREAM,
  NO_STARTUP,
  NO_SUCH_EVENT,
  SECOND_STARTUP,
  BAD_CQL_VERSION,
  NO_ROOM_FOR_REQUEST,
  REQUEST_TOO_BIG,
  UNEXPECTED_COMPRESSION,
  FRAME_CUT_SHORT,
  UNREADABLE_FRAME,
  UNSUPPORTED_VERSION,
  VERSION_CHANGED,
  DAMAGED_SEGMENT,
  NOT_A_REQUEST,
  NO_SUCH_BATCH_TYPE,
  BAD_BATCH,
  NO_SUCH_LEVEL,
  NO_VALUE_FOR_MARKER,
  UNPREPARED,
  NO_TLS,
  LOGIN_FIRST
}
