package dev.ringside.app.backend.embedded;

import dev.ringside.engine.language.MessageKind;

/** What is said of a cassandra.yaml. */
public enum ConfigMessage implements MessageKind {
  NO_OPTIONS,
  LINE_NOT_YAML,
  NOT_YAML,
  BOTH_SPELLINGS,
  MANY_IGNORED,
  IGNORED,
  AT_LINE
}
