package dev.ringside.app.generate;

import dev.ringside.engine.language.MessageKind;

/** What patterns and FILL say. */
public enum GenerateMessage implements MessageKind {
  UNKNOWN_PATTERN,
  BAD_RANGE,
  BAD_EXPONENT,
  CANNOT_SKEW,
  NAMED_TWICE,
  NOT_CLOSED,
  NO_MARKERS,
  UNFIT,
  NO_TABLE,
  NO_KEYSPACE,
  NO_COLUMN,
  NO_SOURCE_ROWS,
  NO_TABLES_HERE,
  FILL_EXPECTS,
  A_NAME,
  A_VALUE,
  A_WHOLE_NUMBER,
  ROW_COUNT,
  GIVEN_TWICE,
  NOT_FILLABLE,
  TOO_FEW_KEYS,
  KEYS_RAN_OUT,
  TOO_MANY_TO_TRACK,
  NULL_KEY,
  MAY_FILL,
  NEEDS_CONSENT,
  FILLING,
  FILLED,
  STOPPED
}
