package dev.ringside.engine.runtime;

import dev.ringside.engine.language.MessageKind;

/** Why a cluster cannot be opened, copied or used. */
public enum RuntimeMessage implements MessageKind {
  IN_USE_HERE,
  IN_USE_WITH_PORT,
  IN_USE,
  CLOSED,
  CANNOT_USE,
  A_TEMPORARY_FOLDER,
  NONE_STARTED,
  IN_SCRIPT,
  NODE_CANNOT_START
}
