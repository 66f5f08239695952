package dev.ringside.engine.storage.log;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.Coalescer;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.InternalErrors;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.FileFormat;
import dev.ringside.engine.env.Incarnation;
import dev.ringside.engine.env.Piece;
import dev.ringside.engine.env.Settings;
import dev.ringside.engine.env.Workers;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Appends records to a new file. All that are appended in one turn of the loop make one frame, with
 * one write and one checksum, and frames share syncs. Each frame says how much of the file was
 * synced when it was written, so that a reader can tell a torn tail from damage. After a failure
 * the file takes nothing more. See docs/formats.
 *
 * <pre>
 * frame:   | length: 4 bytes | synced: 8 | checksum of the records: 4 | of the header: 4 | records |
 * record:  | length, as a varint | bytes |
 * </pre>
 *
 * {@code synced} is never past the frame's own start.
 */
public final class LogFile {
  static final int FRAME_HEADER_BYTES = 20;
  private static final byte[] BLANK_HEADER = new byte[FRAME_HEADER_BYTES];

  /** Space is claimed in steps that grow with the file, between these sizes. */
  private static final int MIN_RESERVE_BYTES = 256;

  private static final int MAX_RESERVE_BYTES = 1 << 20;

  private final Incarnation life;
  private final Path path;
  private final Disk.File file;
  private final boolean syncEveryFrame;
  private final Coalescer syncs = new Coalescer(this::syncNow);
  private final ByteWriter frame = new ByteWriter(4096);
  private @Nullable Promise<Done> framePromise;
  private @Nullable RuntimeException failure;
  private @Nullable RuntimeException syncFailure;
  private long written = FileFormat.HEADER_BYTES;
  private long synced;
  private long reserved = written;

  public LogFile(Incarnation life, Path path, FileFormat format, Settings.Sync sync) {
    this.life = life;
    this.path = path;
    this.syncEveryFrame = sync == Settings.Sync.BATCH;
    file = life.disk().create(path);
    try {
      file.write(0, format.header(), 0, FileFormat.HEADER_BYTES);
    } catch (DiskException e) {
      file.close();
      life.disk().delete(path);
      throw e;
    }
  }

  public long bytes() {
    return written + frame.size();
  }

  /** Records of this turn of the loop are not in it yet, and have not been acknowledged. */
  public Piece piece() {
    return new Piece.Growing(path, written);
  }

  boolean isWritten() {
    return framePromise == null && failure == null;
  }

  public boolean hasFailed() {
    return failure != null;
  }

  /**
   * Claims memory and disk space for records of so many bytes in all, or throws while nothing has
   * happened yet. A sync is also quicker where the file does not grow.
   */
  public void reserve(long recordBytes) {
    frame.reserve(Math.toIntExact(recordBytes + 2 * FRAME_HEADER_BYTES));
    long needed = bytes() + recordBytes + 2 * FRAME_HEADER_BYTES;
    if (needed > reserved) {
      long end = needed + Math.clamp(needed, MIN_RESERVE_BYTES, MAX_RESERVE_BYTES);
      file.reserve(Math.max(reserved, written), end);
      reserved = end;
    }
  }

  /** The promise waits until the record is written and, in batch mode, synced. */
  public Promise<Done> append(byte[] record) {
    Promise<Done> shared = framePromise == null ? startFrame() : framePromise;
    frame.writeBytes(record);
    return shared;
  }

  /** Makes all that was appended so far durable. */
  public Promise<Done> sync() {
    writeFrame();
    return syncs.request();
  }

  /** Syncs, then adds an empty frame that vouches for all before it. */
  public Promise<Done> close() {
    Promise<Done> sealed =
        sync()
            .map(done -> {
              frame.writeRaw(BLANK_HEADER);
              write();
              file.truncate(written);
              return done;
            });
    sealed.whenDone(file::close);
    return sealed;
  }

  private Promise<Done> startFrame() {
    Promise<Done> started = new Promise<>();
    framePromise = started;
    frame.writeRaw(BLANK_HEADER);
    life.execute(this::writeFrame);
    return started;
  }

  private void writeFrame() {
    Promise<Done> waiting = framePromise;
    if (waiting == null) {
      return;
    }
    framePromise = null;
    Promise.attempt(
            () -> {
              write();
              return syncEveryFrame ? syncs.request() : Promise.done();
            })
        .forwardTo(waiting);
  }

  private void write() {
    byte[] bytes = frame.array();
    int size = frame.size();
    frame.clear();
    if (failure != null) {
      throw failure;
    }
    assert synced <= written;
    Bytes.putInt(bytes, 0, size - FRAME_HEADER_BYTES);
    Bytes.putLong(bytes, 4, synced);
    Bytes.putInt(bytes, 12, Bytes.checksum(bytes, FRAME_HEADER_BYTES, size - FRAME_HEADER_BYTES));
    Bytes.putInt(bytes, 16, headerChecksum(bytes, 0, written));
    try {
      file.write(written, bytes, 0, size);
    } catch (DiskException e) {
      throw failWith(e);
    } catch (VirtualMachineError e) {
      // A later frame must not take the positions of this one's records.
      throw failWith(InternalErrors.asAnswer(e));
    }
    written += size;
  }

  private RuntimeException failWith(RuntimeException cause) {
    failure = cause;
    file.truncate(written);
    return cause;
  }

  /**
   * It covers the frame's position too, so that a frame stored inside a value is never taken for
   * one.
   */
  static int headerChecksum(byte[] bytes, int offset, long position) {
    return Bytes.checksum(bytes, offset, 16) ^ (int) position;
  }

  private Promise<Done> syncNow() {
    if (syncFailure != null) {
      // A later sync may succeed although the pages of this one were dropped.
      throw syncFailure;
    }
    if (synced == written) {
      return Promise.done();
    }
    long covered = written;
    boolean isNew = synced == 0;
    Supplier<Done> sync =
        () -> {
          file.sync();
          if (isNew) {
            life.disk().syncFolder(requireNonNull(path.getParent()));
          }
          return Done.DONE;
        };
    Promise<Done> done =
        life.disk().isDurable() ? life.background(Workers.Lane.SYNC, sync) : Promise.of(sync.get());
    done.whenDone(
        _ -> synced = covered,
        cause -> {
          failure = cause;
          syncFailure = cause;
        });
    return done;
  }
}
