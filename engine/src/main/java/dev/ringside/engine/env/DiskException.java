package dev.ringside.engine.env;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file cannot be used. The message names it and says why. */
public final class DiskException extends RuntimeException {
  private final transient Path path;

  private final boolean damage;

  private DiskException(Path path, String message, boolean damage, @Nullable Throwable cause) {
    super(message, cause);
    this.damage = damage;
    this.path = path;
  }

  public static DiskException failed(
      String action, Path path, String reason, @Nullable Throwable cause) {
    return new DiskException(path, "Cannot " + action + " " + path + ": " + reason, false, cause);
  }

  public static DiskException damaged(Path path, String reason) {
    return new DiskException(path, path + " is damaged: " + reason, true, null);
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }

  public Path path() {
    return path;
  }

  /** Whether the content is known to be wrong. Otherwise the file may be sound. */
  public boolean isDamage() {
    return damage;
  }
}
