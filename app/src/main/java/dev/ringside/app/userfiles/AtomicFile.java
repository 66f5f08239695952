package dev.ringside.app.userfiles;

import static java.util.Objects.requireNonNullElse;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A file that takes its name only when it is whole, so that a failure leaves the old one as it was.
 */
public final class AtomicFile implements Closeable {
  private final Path target;
  private final @Nullable Path draft;
  private final OutputStream out;

  public AtomicFile(Path file) throws IOException {
    boolean exists = Files.exists(file);
    if (Files.isDirectory(file)) {
      throw new FileFailure(FileMessage.IS_AFOLDER.of());
    } else if (exists && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    // A pipe or a device, such as /dev/null, is written to and never replaced.
    boolean special = exists && !Files.isRegularFile(file);
    target = exists && !special ? file.toRealPath() : file.toAbsolutePath();
    draft = special ? null : target.resolveSibling(".ringside-" + UUID.randomUUID());
    out = Files.newOutputStream(requireNonNullElse(draft, target));
    if (draft != null
        && exists
        && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
    }
  }

  /** For a long job, which a signal may end. */
  public AtomicFile goneOnExit() {
    if (draft != null) {
      draft.toFile().deleteOnExit();
    }
    return this;
  }

  /** It refuses characters that the encoding lacks. */
  public Writer writer(Charset encoding) {
    return new BufferedWriter(new OutputStreamWriter(out, encoding.newEncoder()), 1 << 16);
  }

  /** For what is not text. */
  public OutputStream stream() {
    return new BufferedOutputStream(out, 1 << 16);
  }

  /** Call it once the writer or the stream is closed. */
  public void commit() throws IOException {
    if (draft != null) {
      try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
        channel.force(true);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  @Override
  public void close() throws IOException {
    try (out) {
      if (draft != null) {
        Files.deleteIfExists(draft);
      }
    }
  }
}
