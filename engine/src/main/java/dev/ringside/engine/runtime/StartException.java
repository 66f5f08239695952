package dev.ringside.engine.runtime;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** A cluster, or its ports, could not be opened. The message is fit for the user. */
public final class StartException extends RuntimeException {
  StartException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
