package dev.ringside.engine.runtime;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.DiskMessage;
import dev.ringside.engine.language.Message;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/** The file system. A temporary cluster's is not durable, and skips every sync. */
final class RealDisk implements Disk {
  /** Windows cannot open a folder to sync it; its journal orders renames. */
  private static final boolean SYNCS_FOLDERS =
      !System.getProperty("os.name", "").startsWith("Windows");

  /** A smaller file soon lies in the block cache, and unmapping stops every thread for a moment. */
  private static final long SMALLEST_MAPPED = 1 << 20;

  /** Java copies each transfer through a native buffer of its size, which the thread then keeps. */
  private static final int MOST_BYTES_AT_ONCE = 256 << 10;

  @FunctionalInterface
  private interface Action {
    void run() throws IOException;
  }

  private final boolean durable;

  private final OpenFiles files;

  RealDisk(boolean durable) {
    this(durable, OpenFiles.OF_PROCESS);
  }

  RealDisk(boolean durable, OpenFiles files) {
    this.durable = durable;
    this.files = files;
  }

  @Override
  public boolean isDurable() {
    return durable;
  }

  @Override
  public boolean exists(Path path) {
    return Files.exists(path);
  }

  @Override
  public List<String> list(Path folder) {
    return !exists(folder)
        ? List.of()
        : get(
            DiskMessage.CANNOT_LIST,
            folder,
            () ->
                files.takingOne(() -> {
                  try (Stream<Path> entries = Files.list(folder)) {
                    return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
                  }
                }));
  }

  @Override
  public void createFolder(Path folder) {
    Path parent = folder.getParent();
    if (parent != null && !Files.isDirectory(folder)) {
      createFolder(parent);
      run(DiskMessage.CANNOT_CREATE, folder, () -> Files.createDirectories(folder));
      syncFolder(parent);
    }
  }

  @Override
  public File create(Path path) {
    run(DiskMessage.CANNOT_CREATE, path, () -> deleteFile(path));
    return open(
        DiskMessage.CANNOT_CREATE,
        path,
        StandardOpenOption.CREATE,
        StandardOpenOption.TRUNCATE_EXISTING,
        StandardOpenOption.READ,
        StandardOpenOption.WRITE);
  }

  private static void deleteFile(Path path) throws IOException {
    if (Files.isRegularFile(path)) {
      Files.delete(path);
    }
  }

  @Override
  public void link(Path file, Path name) {
    try {
      Files.createLink(name, file);
    } catch (IOException | UnsupportedOperationException _) {
      copy(file, name, size(file));
    }
  }

  @Override
  public boolean isSameFile(Path a, Path b) {
    try {
      return Files.isSameFile(a, b);
    } catch (IOException _) {
      return false;
    }
  }

  @Override
  public long size(Path path) {
    return get(DiskMessage.CANNOT_READ, path, () -> Files.size(path));
  }

  @Override
  public File openToRead(Path path) {
    return open(DiskMessage.CANNOT_READ, path, StandardOpenOption.READ);
  }

  @Override
  public File openFinished(Path path) {
    return get(
        DiskMessage.CANNOT_READ,
        path,
        () ->
            Files.size(path) < SMALLEST_MAPPED
                ? openToRead(path)
                : files.takingOne(() -> new MappedFile(path)));
  }

  @Override
  public File openToWrite(Path path) {
    return open(DiskMessage.CANNOT_WRITE, path, StandardOpenOption.READ, StandardOpenOption.WRITE);
  }

  @Override
  public void rename(Path from, Path to) {
    run(
        DiskMessage.CANNOT_RENAME,
        from,
        () -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
  }

  @Override
  public void delete(Path path) {
    run(DiskMessage.CANNOT_DELETE, path, () -> Files.deleteIfExists(path));
  }

  @Override
  public void syncFolder(Path folder) {
    if (durable && SYNCS_FOLDERS) {
      run(
          DiskMessage.CANNOT_SYNC,
          folder,
          () -> {
            try (FileChannel channel =
                files.takingOne(() -> FileChannel.open(folder, StandardOpenOption.READ))) {
              channel.force(true);
            }
          });
    }
  }

  private File open(DiskMessage action, Path path, OpenOption... options) {
    return new Channel(path, get(action, path, () -> files.open(path, durable, options)));
  }

  private static void run(DiskMessage action, Path path, Action work) {
    get(
        action,
        path,
        () -> {
          work.run();
          return Done.DONE;
        });
  }

  private static <T> T get(DiskMessage action, Path path, OpenFiles.Io<T> work) {
    try {
      return work.run();
    } catch (IOException e) {
      throw DiskException.failed(action, path, reason(e), e);
    }
  }

  static Message reason(IOException failure) {
    return switch (failure) {
      case NoSuchFileException _ -> DiskMessage.NOT_FOUND.of();
      case NotDirectoryException _ -> DiskMessage.NOT_A_FOLDER.of();
      case AccessDeniedException _ -> DiskMessage.PERMISSION_DENIED.of();
      case FileAlreadyExistsException _ -> DiskMessage.IN_THE_WAY.of();
      case FileSystemException known when known.getReason() != null ->
          Message.verbatim(known.getReason());
      default -> Message.of(failure);
    };
  }

  private final class Channel implements File {
    private final Path path;
    private final OpenFiles.Handle handle;

    Channel(Path path, OpenFiles.Handle handle) {
      this.path = path;
      this.handle = handle;
    }

    @Override
    public long size() {
      return get(DiskMessage.CANNOT_READ, path, () -> handle.use(FileChannel::size));
    }

    @Override
    public void read(long position, byte[] into, int length) {
      ByteBuffer buffer = ByteBuffer.wrap(into, 0, length);
      run(
          DiskMessage.CANNOT_READ,
          path,
          () -> {
            while (buffer.position() < length) {
              buffer.limit(Math.min(length, buffer.position() + MOST_BYTES_AT_ONCE));
              if (handle.use(channel -> channel.read(buffer, position + buffer.position())) < 0) {
                throw DiskException.damaged(path, DiskMessage.CUT_SHORT.of());
              }
            }
          });
    }

    @Override
    public void write(long position, byte[] bytes, int offset, int length) {
      ByteBuffer buffer = ByteBuffer.wrap(bytes, offset, length);
      run(
          DiskMessage.CANNOT_WRITE,
          path,
          () -> {
            while (buffer.position() < offset + length) {
              buffer.limit(Math.min(offset + length, buffer.position() + MOST_BYTES_AT_ONCE));
              handle.change(
                  channel -> channel.write(buffer, position + buffer.position() - offset));
            }
          });
    }

    @Override
    public void truncate(long size) {
      run(DiskMessage.CANNOT_SHORTEN, path, () -> handle.change(channel -> channel.truncate(size)));
    }

    @Override
    public void sync() {
      if (durable) {
        run(DiskMessage.CANNOT_SYNC, path, handle::sync);
      }
    }

    @Override
    public void close() {
      run(DiskMessage.CANNOT_CLOSE, path, handle::close);
    }
  }
}
