package dev.ringside.engine.observe.history;

import dev.ringside.engine.language.MessageKind;

/** What became of the file of histories. */
public enum HistoryFileMessage implements MessageKind {
  SET_ASIDE
}
