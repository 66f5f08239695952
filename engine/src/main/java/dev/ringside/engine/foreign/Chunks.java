package dev.ringside.engine.foreign;

import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.language.Message;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A file as a row of chunks, all of one size but the last. Any thread may read it. */
abstract class Chunks implements AutoCloseable {
  private static final int PLAIN_SIZE = 1 << 13;

  private static final class Loaded {
    final long index;
    final byte[] bytes;

    Loaded(long index, byte[] bytes) {
      this.index = index;
      this.bytes = bytes;
    }
  }

  final Path path;
  final Disk.File file;
  private volatile @Nullable Loaded last;

  Chunks(Disk disk, Path path) {
    this.path = path;
    file = disk.openToRead(path);
  }

  /** For a file that has no checksums. */
  static Chunks plain(Disk disk, Path path) {
    return new Chunks(disk, path) {
      private final long length = file.size();

      @Override
      long length() {
        return length;
      }

      @Override
      int chunkSize() {
        return PLAIN_SIZE;
      }

      @Override
      byte[] load(long index, int size) {
        return file.read(index * PLAIN_SIZE, size);
      }
    };
  }

  /** Reads a whole small file, and closes it. */
  static <T> T parse(Disk disk, Path path, Function<Input, T> reader) {
    try (Chunks chunks = plain(disk, path)) {
      return reader.apply(chunks.at(0));
    }
  }

  /** Of its content, after any decompression. */
  abstract long length();

  abstract int chunkSize();

  abstract byte[] load(long index, int size);

  /** The caller must not change it. */
  final byte[] chunk(long index) {
    Loaded known = last;
    if (known == null || known.index != index) {
      known =
          new Loaded(
              index, load(index, (int) Math.min(chunkSize(), length() - index * chunkSize())));
      last = known;
    }
    return known.bytes;
  }

  final Input at(long position) {
    return new Input(this, position);
  }

  final DiskException damaged(Message reason) {
    return DiskException.damaged(path, reason);
  }

  @Override
  public void close() {
    file.close();
  }
}
