package dev.ringside.engine.assist.check;

import dev.ringside.engine.language.MessageKind;

/** The titles of fixes. */
public enum FixMessage implements MessageKind {
  CHANGE,
  ADD,
  ADD_TO,
  LEAVE_OUT,
  TRY_TABLE,
  TRY_INDEX,
  SEMICOLON,
  ADD_KEY,
  AS_CQL,
  TRUNCATE,
  NEW_TABLE,
  NO_ORDER,
  KEYS_FIRST,
  LOWER_LEVEL
}
