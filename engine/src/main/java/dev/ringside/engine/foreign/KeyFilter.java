package dev.ringside.engine.foreign;

import dev.ringside.engine.env.Disk;
import dev.ringside.engine.topology.Murmur3;
import org.jspecify.annotations.Nullable;

/**
 * Filter.db, a Bloom filter. Its bits are read from the file as they are needed.
 *
 * <pre>
 * | hashes | words | bits |       before the format na, each word of eight bytes is big-endian
 * </pre>
 */
final class KeyFilter implements AutoCloseable {
  private static final int HEAD = 8;
  private static final int MOST_HASHES = 64;

  private final Disk.File file;
  private final int hashes;
  private final long bits;
  private final int turn;

  private KeyFilter(FileSet files, int hashes, long bits) {
    file = files.disk().openToRead(files.path("Filter.db"));
    this.hashes = hashes;
    this.bits = bits;
    turn = files.isSince("na") ? 0 : 7;
  }

  /** Null if the SSTable has none. */
  static @Nullable KeyFilter open(FileSet files) {
    if (!files.has("Filter.db") || files.disk().size(files.path("Filter.db")) == 0) {
      return null;
    }
    return Chunks.parse(
        files.disk(),
        files.path("Filter.db"),
        in -> {
          int hashes = in.readInt();
          long words = in.readInt();
          in.require(
              hashes > 0 && hashes <= MOST_HASHES && words > 0 && 8 * words == in.remaining());
          return new KeyFilter(files, hashes, 64 * words);
        });
  }

  boolean mayContain(byte[] key) {
    long stride = Murmur3.hash(key, 0);
    long hash = Murmur3.secondHash(key);
    for (int i = 0; i < hashes; i++, hash += stride) {
      long bit = Math.abs(hash % bits);
      if ((file.read(HEAD + (bit >> 3 ^ turn), 1)[0] >> (bit & 7) & 1) == 0) {
        return false;
      }
    }
    return true;
  }

  long bytes() {
    return bits / 8;
  }

  @Override
  public void close() {
    file.close();
  }
}
