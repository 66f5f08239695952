package dev.ringside.engine.storage.log;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.env.FileFormat;
import dev.ringside.engine.env.Incarnation;
import dev.ringside.engine.env.Piece;
import dev.ringside.engine.env.Settings;
import dev.ringside.engine.env.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A node's commit log: numbered segments, of which only the last is written to. A position is a
 * segment's number and a count of its records, so positions rise for as long as the node's folder
 * exists.
 *
 * <pre>
 * position:  | segment: 32 bits | record in it, from 1: 32 bits |
 * </pre>
 *
 * Record 0 is the place before a segment's first. A count never runs over into the segment's bits.
 */
public final class CommitLog {
  /** Takes one record of a segment that is replayed. */
  @FunctionalInterface
  public interface Replay {
    void accept(long position, byte[] record);
  }

  /** A position at the end of a frame, and where that is in its segment's file. */
  public record Place(long position, long bytes) {
    public static final Place START = new Place(0, 0);
  }

  private static final int RECORD_BITS = 32;
  private static final Pattern SEGMENT = Pattern.compile("([0-9]{1,9})\\.log");

  private final Incarnation life;
  private final Settings settings;
  private final Path folder;

  /** The size of each segment that is no longer written to. */
  private final TreeMap<Long, Long> retired = new TreeMap<>();

  private final Map<Long, LogFile> closing = new HashMap<>();
  private Promise<Done> retiring = Promise.done();
  private @Nullable LogFile active;
  private long position;

  /** No position up to {@code floor} is given out again. */
  public CommitLog(Incarnation life, Settings settings, Path folder, long floor) {
    this.life = life;
    this.settings = settings;
    this.folder = folder;
    this.position = floor;
  }

  public static long segmentOf(long position) {
    return position >>> RECORD_BITS;
  }

  private static long startOf(long segment) {
    return segment << RECORD_BITS;
  }

  /** Reads the records after a place, oldest first. It runs on a worker, before anything else. */
  public List<LogContent> replay(Place after, Replay replay) {
    for (String name : life.disk().list(folder)) {
      Matcher matcher = SEGMENT.matcher(name);
      if (matcher.matches()) {
        retired.put(Long.parseLong(matcher.group(1)), 0L);
      }
    }
    List<LogContent> tails = new ArrayList<>();
    for (Map.Entry<Long, Long> segment : retired.entrySet()) {
      Path path = pathOf(segment.getKey());
      if (segment.getKey() < segmentOf(after.position())) {
        segment.setValue(life.disk().size(path));
        continue;
      }
      boolean begun = segment.getKey() == segmentOf(after.position()) && after.bytes() > 0;
      LogContent content =
          begun
              ? LogContent.readFrom(life.disk(), path, (int) after.bytes())
              : LogContent.read(life.disk(), path, FileFormat.COMMIT_LOG);
      long at = begun ? after.position() : startOf(segment.getKey());
      for (byte[] record : content.records()) {
        if (++at > after.position()) {
          replay.accept(at, record);
        }
      }
      assert segmentOf(at) == segment.getKey() : "A segment has too many records";
      position = Math.max(position, at);
      segment.setValue((long) content.intactBytes());
      tails.add(
          new LogContent(content.path(), List.of(), content.intactBytes(), content.totalBytes()));
    }
    return tails;
  }

  /** The position of the last record appended. */
  public long position() {
    return position;
  }

  /** Of the last record, which must be {@link #isWritten written}. */
  public Place place() {
    return new Place(position, active == null ? 0 : active.bytes());
  }

  /** Whether every record that was appended is in a file. */
  public boolean isWritten() {
    return active == null || active.isWritten();
  }

  /** Makes sure that the next records fit on the disk, and go into one frame of one segment. */
  public void makeRoom(long recordBytes) {
    if (active != null
        && (active.hasFailed() || active.bytes() >= settings.commitLog().segmentBytes())) {
      retireActive();
    }
    if (active == null) {
      long number = segmentOf(position) + 1;
      active =
          new LogFile(life, pathOf(number), FileFormat.COMMIT_LOG, settings.commitLog().sync());
      position = startOf(number);
    }
    active.reserve(recordBytes);
  }

  /** Call {@link #makeRoom} first. */
  public Promise<Done> append(byte[] record) {
    Promise<Done> safe = requireNonNull(active).append(record);
    assert segmentOf(position + 1) == segmentOf(position) : "A segment has too many records";
    position++;
    return safe;
  }

  public Promise<Done> sync() {
    Promise<Done> earlier = retiring;
    return active == null ? earlier : active.sync().then(_ -> earlier);
  }

  /** Deletes the segments that hold no record at or after a position. */
  public Promise<Done> releaseBefore(long oldestNeeded) {
    if (oldestNeeded > position) {
      retireActive();
    }
    SortedMap<Long, Long> free =
        retired.headMap(oldestNeeded > position ? Long.MAX_VALUE : segmentOf(oldestNeeded));
    List<Path> paths = free.keySet().stream().map(this::pathOf).toList();
    free.clear();
    return paths.isEmpty()
        ? Promise.done()
        : retiring.then(
            _ -> life.backgroundTask(Workers.Lane.FLUSH, () -> paths.forEach(life.disk()::delete)));
  }

  /** The numbers of the segments that {@link #releaseBefore} keeps. */
  public List<Long> segmentsFrom(long oldestNeeded) {
    return oldestNeeded > position
        ? List.of()
        : List.copyOf(segments().tailMap(segmentOf(oldestNeeded)).keySet());
  }

  /** Those segments, as they are now. */
  public List<Piece> pieces(List<Long> numbers) {
    return numbers.stream()
        .map(number ->
            !retired.containsKey(number)
                ? requireNonNull(active).piece()
                : closing.containsKey(number)
                    ? closing.get(number).piece()
                    : new Piece.Finished(pathOf(number)))
        .toList();
  }

  public Promise<Done> close() {
    retireActive();
    return retiring;
  }

  public int segmentCount() {
    return retired.size() + (active == null ? 0 : 1);
  }

  /** The size of each segment, by number. */
  public SortedMap<Long, Long> segments() {
    TreeMap<Long, Long> all = new TreeMap<>(retired);
    if (active != null) {
      all.put(segmentOf(position), active.bytes());
    }
    return all;
  }

  private void retireActive() {
    LogFile file = active;
    if (file != null) {
      active = null;
      retired.put(segmentOf(position), file.bytes());
      Promise<Done> earlier = retiring;
      // The writers of a segment that failed have been told.
      retiring = file.close().recover(_ -> Promise.done()).then(_ -> earlier);
      long number = segmentOf(position);
      closing.put(number, file);
      retiring.whenDone(() -> closing.remove(number));
    }
  }

  public Path pathOf(long number) {
    return folder.resolve(number + ".log");
  }
}
