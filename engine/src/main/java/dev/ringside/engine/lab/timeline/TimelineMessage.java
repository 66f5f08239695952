package dev.ringside.engine.lab.timeline;

import dev.ringside.engine.language.MessageKind;

/** Why a checkpoint cannot be made or gone back to. */
public enum TimelineMessage implements MessageKind {
  NAME_TAKEN,
  NO_SUCH_NAME,
  NO_NAMES,
  TOO_MANY_NAMES,
  MOMENT_GONE,
  RING_CHANGING,
  UNFINISHED,
  NOT_EMPTY
}
