package dev.ringside.engine.messaging;

import dev.ringside.engine.language.MessageKind;

/** Why the network cannot be stepped. */
public enum NetworkMessage implements MessageKind {
  NONE_WAITING,
  FEWER_WAITING,
  NOT_PAUSED
}
