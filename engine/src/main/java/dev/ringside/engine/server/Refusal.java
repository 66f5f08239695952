package dev.ringside.engine.server;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;

/**
 * Bytes that are no request. If {@code fatal}, the frames after them cannot be found, and the
 * connection ends.
 */
final class Refusal extends RuntimeException {
  final int version;
  final int stream;
  final boolean fatal;
  final ErrorCode code;

  Refusal(int version, int stream, boolean fatal, ErrorCode code, String message) {
    super(message, null, false, false);
    this.version = version;
    this.stream = stream;
    this.fatal = fatal;
    this.code = code;
  }

  CqlException asError() {
    return new CqlException(code, requireNonNull(getMessage()));
  }
}
