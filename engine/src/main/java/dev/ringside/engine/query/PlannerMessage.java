package dev.ringside.engine.query;

import dev.ringside.engine.language.MessageKind;

/** Why a statement has no plan. */
public enum PlannerMessage implements MessageKind {
  INSPECT_SYSTEM_TABLE,
  INSPECT_NEEDS_KEY,
  NESTED_LAB_STATEMENT,
  TRUNCATE_VIEW,
  TRUNCATE_SYSTEM_TABLE,

  BATCH_MEMBER,
  TRIGGERS
}
