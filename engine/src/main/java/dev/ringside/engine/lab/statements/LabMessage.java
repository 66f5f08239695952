package dev.ringside.engine.lab.statements;

import dev.ringside.engine.language.MessageKind;

/** Why a lab statement is refused, or what SETTLE still waits for. */
public enum LabMessage implements MessageKind {
  DELAY_TOO_LONG,
  SKEW_TOO_LARGE,
  ON_BOTH_SIDES,
  ADVANCE_TOO_FAR,
  ONLY_LAB_STATEMENTS,
  MESSAGES_UNDER_WAY,
  WRITES_UNDER_WAY,
  STILL_COMPACTING,
  HINTS_STUCK,
  NO_WAY_BACK,
  REPLACING_ITSELF,
  REPLACEMENT_DIFFERS,
  INJECTED,
  TOO_MANY_INJECTIONS,
  NOT_FROM_AFAR
}
