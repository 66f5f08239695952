package dev.ringside.app.script;

import dev.ringside.app.userfiles.FileMessage;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.FileNames;
import dev.ringside.engine.language.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files that a script may name. Only here does a name in a statement become a path, as
 * ArchitectureTest holds, so that no command can take a lesson out of its scratch folder.
 */
public final class ScriptFiles {
  /** An address with a scheme, a drive, a root or a share, or a step upwards. */
  private static final Pattern ELSEWHERE = Pattern.compile("[:\\\\]|^/|(^|/)\\.\\.(/|$)");

  private final Path folder;

  /** Null if the script is the user's own, and may name any file. */
  private final @Nullable Consumer<Message> onRefusal;

  private ScriptFiles(Path folder, @Nullable Consumer<Message> onRefusal) {
    this.folder = folder;
    this.onRefusal = onRefusal;
  }

  /** Any file, with names relative to the working folder. */
  public static ScriptFiles anywhere() {
    return new ScriptFiles(Path.of(""), null);
  }

  /**
   * Only the files in this folder, which is made when it is first needed. It must hold nothing that
   * Ringside trusts, such as a cluster. The listener hears of each refusal, however the script
   * takes the error.
   */
  public static ScriptFiles confinedTo(Path folder, Consumer<Message> onRefusal) {
    return new ScriptFiles(folder, onRefusal);
  }

  /**
   * A file that came with a lesson, to be read. Empty unless the name and all links on its way lead
   * to a plain file within the folder.
   */
  public static Optional<Path> shippedIn(Path folder, String name) throws IOException {
    if (ELSEWHERE.matcher(name).find()) {
      return Optional.empty();
    }
    try {
      Path real = folder.resolve(name).toRealPath();
      return real.startsWith(folder.toRealPath()) && Files.isRegularFile(real)
          ? Optional.of(real)
          : Optional.empty();
    } catch (InvalidPathException noName) {
      return Optional.empty();
    }
  }

  /** Names become relative to another folder, unless they are confined. */
  ScriptFiles movedTo(Path other) {
    return onRefusal == null ? new ScriptFiles(other, null) : this;
  }

  Path folder() {
    try {
      return onRefusal == null ? folder : Files.createDirectories(folder).toRealPath();
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  Path resolve(String name) {
    return resolve(folder(), name);
  }

  Path resolve(Path base, String name) {
    Path path = base.resolve(TextFiles.path(name));
    if (onRefusal == null) {
      return path;
    } else if (isInside(path.normalize(), folder())) {
      return path.normalize();
    }
    Message refusal = ScriptMessage.OUTSIDE_SCRATCH.of(name);
    onRefusal.accept(refusal);
    throw new CqlException(ErrorCode.UNAUTHORIZED, refusal);
  }

  private boolean isInside(Path path, Path root) {
    if (!path.startsWith(root)) {
      return false;
    }
    for (Path part : root.relativize(path)) {
      if (FileNames.isDevice(part.toString())) {
        return false;
      }
    }
    // No statement makes a link or a device. Allowing none in the folder also covers the names that
    // are derived from this one: a glob's matches, and the numbered files of an export.
    try (Stream<Path> exits =
        Files.find(root, Integer.MAX_VALUE, (_, kind) -> kind.isSymbolicLink() || kind.isOther())) {
      return exits.findAny().isEmpty();
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private CqlException unreadable(IOException cause) {
    return CqlException.invalid(FileMessage.CANNOT_READ.of(folder, TextFiles.explain(cause)));
  }
}
