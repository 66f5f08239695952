package dev.ringside.app.core;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Reads and writes the user's text files, which are UTF-8. */
public final class TextFiles {
  private TextFiles() {}

  public static String read(Path file) throws IOException {
    return Files.readString(file);
  }

  /** Replaces the file in one step, so that a failure leaves the old text whole. */
  public static void write(Path file, String text) throws IOException {
    boolean exists = Files.exists(file);
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(file.toString());
    }
    Path fresh = target.resolveSibling(".ringside-" + UUID.randomUUID());
    try {
      if (exists) {
        // The copy is for the permissions.
        Files.copy(target, fresh, StandardCopyOption.COPY_ATTRIBUTES);
      } else {
        Files.createFile(fresh);
      }
      Files.writeString(
          fresh, text, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.DSYNC);
      Files.move(fresh, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(fresh);
    }
  }

  /** The cause of a failure, to follow the file's name. */
  public static String explain(IOException failure) {
    return switch (failure) {
      case NoSuchFileException _ -> "there is no such file or folder";
      case AccessDeniedException _ -> "permission denied";
      case FileAlreadyExistsException other -> other.getFile() + " is not a folder";
      case CharacterCodingException _ -> "it is not UTF-8 text; save it again as UTF-8";
      case FileSystemException other when other.getReason() != null -> other.getReason();
      default -> String.valueOf(failure.getMessage());
    };
  }
}
