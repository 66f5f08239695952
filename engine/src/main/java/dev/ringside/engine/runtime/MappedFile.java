package dev.ringside.engine.runtime;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.DiskMessage;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.NonWritableChannelException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * A finished file, mapped into memory, so that a read needs no system call. Closing it unmaps it at
 * once, which Windows needs before it deletes a file.
 */
final class MappedFile implements Disk.File {
  /**
   * Not final, so that {@link #copy} is compiled alone. Inlined into a deep caller, it can reach
   * the compiler's depth limit and make a call for each byte, which makes reads four times slower.
   */
  private static MethodHandle copier = findCopy();

  private static final int WINDOW_BYTES = 1 << 30;
  private static final int CACHE_LINE_BYTES = 64;

  private final Path path;
  private final Arena arena = Arena.ofShared();
  private final long size;

  /**
   * The content, a gigabyte in each, as a buffer holds under two. A slice for each read is slow.
   */
  private final ByteBuffer[] windows;

  /** Without it, the compiler would leave out the reads of {@link #expect}. */
  @SuppressWarnings("UnusedVariable")
  private int touched;

  MappedFile(Path path) throws IOException {
    this.path = path;
    try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ)) {
      size = channel.size();
      MemorySegment content = channel.map(FileChannel.MapMode.READ_ONLY, 0, size, arena);
      windows = new ByteBuffer[(int) Math.ceilDiv(size, WINDOW_BYTES)];
      for (int i = 0; i < windows.length; i++) {
        long start = (long) i * WINDOW_BYTES;
        windows[i] = content.asSlice(start, Math.min(size - start, WINDOW_BYTES)).asByteBuffer();
      }
    }
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public void read(long position, byte[] into, int length) {
    if (position + length > size()) {
      throw DiskException.damaged(path, DiskMessage.CUT_SHORT.of());
    }

    try {
      for (int done = 0; done < length; ) {
        int from = inWindow(position + done);
        int part = Math.min(length - done, WINDOW_BYTES - from);
        copier.invokeExact(windowOf(position + done), from, into, done, part);
        done += part;
      }
    } catch (IllegalStateException closed) {
      throw DiskException.failed(
          DiskMessage.CANNOT_READ, path, DiskMessage.NO_LONGER_USED.of(), closed);
    } catch (RuntimeException | Error unchecked) {
      throw unchecked;
    } catch (Throwable impossible) {
      throw new AssertionError(impossible);
    }
  }

  /** Where a page cannot be read, Java 25's bulk copy kills the process on Arm. A loop throws. */
  static void copy(ByteBuffer window, int from, byte[] into, int to, int length) {
    int at = 0;
    for (; at <= length - Long.BYTES; at += Long.BYTES) {
      Bytes.putLong(into, to + at, window.getLong(from + at));
    }
    for (; at < length; at++) {
      into[to + at] = window.get(from + at);
    }
  }

  private ByteBuffer windowOf(long position) {
    return windows[(int) (position / WINDOW_BYTES)];
  }

  private static int inWindow(long position) {
    return (int) (position % WINDOW_BYTES);
  }

  @Override
  public void expect(long[] positions, int length) {
    int sum = 0;
    try {
      for (int at = 0; at < length; at += CACHE_LINE_BYTES) {
        for (long position : positions) {
          sum += windowOf(position + at).get(inWindow(position + at));
        }
      }
    } catch (IllegalStateException | IndexOutOfBoundsException | InternalError _) {
      // The read will meet the same, and report it.
    }
    touched = sum;
  }

  private static MethodHandle findCopy() {
    try {
      return MethodHandles.lookup()
          .findStatic(
              MappedFile.class,
              "copy",
              MethodType.methodType(
                  void.class, ByteBuffer.class, int.class, byte[].class, int.class, int.class));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  @Override
  public void write(long position, byte[] bytes, int offset, int length) {
    throw new NonWritableChannelException();
  }

  @Override
  public void truncate(long size) {
    throw new NonWritableChannelException();
  }

  @Override
  public void sync() {}

  @Override
  public synchronized void close() {
    if (arena.scope().isAlive()) {
      arena.close();
    }
  }
}
