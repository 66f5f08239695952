package dev.ringside.engine.storage.log;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.DiskMessage;
import dev.ringside.engine.env.FileFormat;
import dev.ringside.engine.language.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The records of a file that {@link LogFile} wrote.
 *
 * @param intactBytes where the last whole frame ends. What follows is a torn tail: no later frame
 *     says that it was synced
 */
public record LogContent(Path path, List<byte[]> records, int intactBytes, int totalBytes) {
  /** Throws if the file is damaged before its tail. */
  public static LogContent read(Disk disk, Path path, FileFormat format) {
    byte[] bytes = disk.readAll(path);
    int at = FileFormat.HEADER_BYTES;
    try {
      format.unseal(Arrays.copyOf(bytes, Math.min(at, bytes.length)), path);
    } catch (DiskException e) {
      if (wasSynced(bytes, 0)) {
        throw e;
      }
      return new LogContent(path, List.of(), 0, endOfContent(bytes, 0));
    }
    return frames(path, bytes, at);
  }

  /** Only the frames from that byte on, of a file that is known to be sound before it. */
  static LogContent readFrom(Disk disk, Path path, int start) {
    try (Disk.File file = disk.openToRead(path)) {
      // Frames are checked against their place in the file, so they keep it in the array.
      byte[] bytes = new byte[Math.toIntExact(file.size())];
      System.arraycopy(
          file.read(start, bytes.length - start), 0, bytes, start, bytes.length - start);
      return frames(path, bytes, start);
    }
  }

  private static LogContent frames(Path path, byte[] bytes, int start) {
    List<byte[]> records = new ArrayList<>();
    int at = start;
    for (int end = frameEnd(bytes, at); end >= 0; at = end, end = frameEnd(bytes, at)) {
      assert Bytes.getLong(bytes, at + 4) <= at : "A frame vouches for more than lies before it";
      for (ByteReader in = new ByteReader(bytes, at + LogFile.FRAME_HEADER_BYTES, end);
          in.remaining() > 0; ) {
        records.add(in.readBytes());
      }
    }
    if (wasSynced(bytes, at)) {
      throw DiskException.damaged(path, DiskMessage.BAD_FRAME.of(at));
    }
    return new LogContent(path, records, at, endOfContent(bytes, at));
  }

  /** Moves a torn tail to a file beside the log, and says so; null if there is none. */
  public @Nullable Message setTailAside(Disk disk) {
    if (intactBytes == totalBytes) {
      return null;
    }
    Path aside = path.resolveSibling(path.getFileName() + ".torn");
    try (Disk.File file = disk.openToRead(path)) {
      disk.replace(aside, file.read(intactBytes, totalBytes - intactBytes));
    }
    disk.shorten(path, intactBytes);
    return DiskMessage.TAIL_SET_ASIDE.of(totalBytes - intactBytes, path, aside.getFileName());
  }

  /** Zeros at the end are space that was claimed and never used. */
  private static int endOfContent(byte[] bytes, int intact) {
    int end = bytes.length;
    while (end > intact && bytes[end - 1] == 0) {
      end--;
    }
    return end;
  }

  private static boolean wasSynced(byte[] bytes, int position) {
    for (int at = position + 1; at + LogFile.FRAME_HEADER_BYTES <= bytes.length; at++) {
      long synced = Bytes.getLong(bytes, at + 4);
      if (synced > position && synced <= at && hasHeader(bytes, at)) {
        return true;
      }
    }
    return false;
  }

  /** -1 if no whole frame starts there. */
  private static int frameEnd(byte[] bytes, int at) {
    int content = at + LogFile.FRAME_HEADER_BYTES;
    if (content > bytes.length || !hasHeader(bytes, at)) {
      return -1;
    }
    int length = Bytes.getInt(bytes, at);
    boolean whole =
        length >= 0
            && length <= bytes.length - content
            && Bytes.getInt(bytes, at + 12) == Bytes.checksum(bytes, content, length);
    return whole ? content + length : -1;
  }

  private static boolean hasHeader(byte[] bytes, int at) {
    return Bytes.getInt(bytes, at + 16) == LogFile.headerChecksum(bytes, at, at);
  }
}
