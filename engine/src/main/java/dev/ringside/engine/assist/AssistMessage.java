package dev.ringside.engine.assist;

import dev.ringside.engine.language.MessageKind;

/** The editor's advice, its fixes, and why it cannot read a script or a value. */
public enum AssistMessage implements MessageKind {
  EXPLAIN_CALLS_FUNCTION,
  DEFINITION_REFUSED,
  ONE_VALUE_EXPECTED
}
