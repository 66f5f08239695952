package dev.ringside.engine.foreign;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.env.DiskException;
import java.util.Arrays;
import java.util.UUID;

/**
 * A place in a file, which moves on as it is read. Numbers are big-endian. A length that the file
 * gives is believed only as far as the file has the bytes.
 */
final class Input {
  /**
   * Cassandra takes no write of more than half a commit log segment, which is 16 MB as it ships.
   */
  private static final int LARGEST_VALUE = 128 << 20;

  private final Chunks chunks;
  private byte[] chunk = Bytes.EMPTY;
  private long chunkStart;
  private int at;

  Input(Chunks chunks, long position) {
    this.chunks = chunks;
    chunkStart = position;
    require(position >= 0 && position <= chunks.length());
  }

  /** Another reader at the same place. */
  Input fork() {
    Input other = new Input(chunks, chunkStart);
    other.chunk = chunk;
    other.at = at;
    return other;
  }

  long position() {
    return chunkStart + at;
  }

  long remaining() {
    return chunks.length() - position();
  }

  void require(boolean sound) {
    if (!sound) {
      throw malformed();
    }
  }

  DiskException malformed() {
    return chunks.damaged(ForeignMessage.MALFORMED.of(position()));
  }

  /** A number of things to come, each of at least so many bytes. */
  int count(long count, int bytesOfEach) {
    require(count >= 0 && count <= Math.min(LARGEST_VALUE, remaining()) / bytesOfEach);
    return (int) count;
  }

  Input skip(long bytes) {
    require(bytes >= 0 && bytes <= remaining());
    if (bytes <= chunk.length - at) {
      at += (int) bytes;
    } else {
      chunkStart = position() + bytes;
      chunk = Bytes.EMPTY;
      at = 0;
    }
    return this;
  }

  private void refill() {
    long position = position();
    if (position >= chunks.length()) {
      throw chunks.damaged(ForeignMessage.CUT.of());
    }
    chunk = chunks.chunk(position / chunks.chunkSize());
    at = (int) (position % chunks.chunkSize());
    chunkStart = position - at;
  }

  int readByte() {
    if (at == chunk.length) {
      refill();
    }
    return chunk[at++] & 0xff;
  }

  long readNumber(int bytes) {
    long value = 0;
    for (int i = 0; i < bytes; i++) {
      value = value << 8 | readByte();
    }
    return value;
  }

  int readShort() {
    return (int) readNumber(2);
  }

  int readInt() {
    return (int) readNumber(4);
  }

  long readLong() {
    return readNumber(8);
  }

  double readDouble() {
    return Double.longBitsToDouble(readLong());
  }

  /** As many bytes follow the first as it has leading ones. */
  long readVint() {
    int first = readByte();
    if (first < 0x80) {
      return first;
    }
    int more = Integer.numberOfLeadingZeros(~first << 24 | 0x800000);
    return (long) (first & 0xff >> more) << (8 * more) | readNumber(more);
  }

  long readSignedVint() {
    long folded = readVint();
    return folded >>> 1 ^ -(folded & 1);
  }

  /** The array grows only as bytes arrive. */
  byte[] readBytes(long wanted) {
    int length = count(wanted, 1);
    byte[] bytes = length == 0 ? Bytes.EMPTY : new byte[Math.min(length, 1 << 16)];
    for (int done = 0; done < length; ) {
      if (at == chunk.length) {
        refill();
      }
      if (done == bytes.length) {
        bytes = Arrays.copyOf(bytes, Math.min(length, 4 * done));
      }
      int part = Math.min(bytes.length - done, chunk.length - at);
      System.arraycopy(chunk, at, bytes, done, part);
      at += part;
      done += part;
    }
    return bytes;
  }

  byte[] readShortBytes() {
    return readBytes(readShort());
  }

  byte[] readVintBytes() {
    return readBytes(readVint());
  }

  String readShortText() {
    return new String(readShortBytes(), UTF_8);
  }

  String readVintText() {
    return new String(readVintBytes(), UTF_8);
  }

  UUID readUuid() {
    return new UUID(readLong(), readLong());
  }
}
