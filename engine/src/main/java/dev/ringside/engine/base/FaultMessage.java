package dev.ringside.engine.base;

import dev.ringside.engine.language.MessageKind;

/** What a request is told when the fault is Ringside's own, or its machine's. */
public enum FaultMessage implements MessageKind {
  OUT_OF_MEMORY,
  FILE_UNREADABLE,
  FAULT
}
