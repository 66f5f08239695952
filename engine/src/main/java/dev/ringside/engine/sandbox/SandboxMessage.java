package dev.ringside.engine.sandbox;

import dev.ringside.engine.language.MessageKind;

/** Why a function's body is refused, or stopped. */
public enum SandboxMessage implements MessageKind {
  SWITCHED_OFF,
  BODY_TOO_LONG,
  DOES_NOT_COMPILE,
  ON_LINE,
  NO_DIAMOND,
  NO_LAMBDA,
  NO_STRING_SWITCH,
  TOO_COMPLEX,
  NOT_ALLOWED,
  DECLARES_MEMBER,
  FAILED,
  OUT_OF_TIME,
  ROWS_OUT_OF_TIME,
  OUT_OF_MEMORY,
  TOO_COSTLY,
  STATE_TOO_LARGE,
  PATTERN_FLAG,
  SLOW
}
