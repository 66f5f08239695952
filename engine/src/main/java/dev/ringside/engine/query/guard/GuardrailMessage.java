package dev.ringside.engine.query.guard;

import dev.ringside.engine.language.MessageKind;

/** What a guardrail says. The English begins with the words that tools look for. */
public enum GuardrailMessage implements MessageKind {
  ABOVE,
  BELOW,
  SWITCHED_OFF,
  LISTED,
  IGNORED,
  ZERO_TTL,
  INTERSECTION
}
