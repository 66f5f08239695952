package dev.ringside.engine.sandbox.values;

import dev.ringside.engine.language.MessageKind;

/** Why a body cannot have or give a value. */
public enum ValueMessage implements MessageKind {
  WRONG_CLASS,
  WRONG_KIND,
  NO_SUCH_ARGUMENT,
  WRONG_FIELD_COUNT
}
