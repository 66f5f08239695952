package dev.ringside.engine.sandbox.values;

import dev.ringside.engine.language.ExplainedException;
import dev.ringside.engine.language.Message;

/** A body gave or asked for a value that its CQL type does not have. */
final class BadValue extends ExplainedException {
  BadValue(Message message) {
    super(message, null);
  }
}
