package dev.ringside.engine.cluster.hints;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.FileFormat;
import dev.ringside.engine.env.Piece;
import dev.ringside.engine.env.Workers;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.observe.NodeContext;
import dev.ringside.engine.storage.log.LogContent;
import dev.ringside.engine.storage.log.LogFile;
import dev.ringside.engine.topology.NodeId;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The hints that one node holds for another, in log files, oldest first. */
public final class HintFiles {
  private static final Pattern NAME = Pattern.compile("(node[0-9]+)-([0-9]{1,9})\\.hints");

  /** One file, with the wall times of its first and last hint. */
  static final class Segment {
    final Path path;
    int count;
    long oldest = Long.MAX_VALUE;
    long newest = Long.MIN_VALUE;
    Promise<Done> closed = Promise.done();

    /** Null once nothing more is written to it. */
    @Nullable LogFile writer;

    Segment(Path path) {
      this.path = path;
    }

    void note(byte[] record) {
      count++;
      oldest = Math.min(oldest, Hint.createdAt(record));
      newest = Math.max(newest, Hint.createdAt(record));
    }
  }

  private final NodeContext node;
  private final Path folder;
  private final NodeId target;
  private final ArrayDeque<Segment> segments = new ArrayDeque<>();
  private @Nullable LogFile active;
  private long lastNumber;

  HintFiles(NodeContext node, Path folder, NodeId target) {
    this.node = node;
    this.folder = folder;
    this.target = target;
  }

  /**
   * Reads a node's hint files, on a worker. Torn tails are set aside, and told to {@code notices}.
   */
  public static SortedMap<NodeId, HintFiles> load(
      NodeContext node, Path folder, Consumer<Message> notices) {
    Disk disk = node.life().disk();
    TreeMap<NodeId, HintFiles> byTarget = new TreeMap<>();
    for (Matcher name :
        disk.list(folder).stream()
            .map(NAME::matcher)
            .filter(Matcher::matches)
            .sorted(Comparator.comparingLong(match -> Long.parseLong(match.group(2))))
            .toList()) {
      HintFiles files =
          byTarget.computeIfAbsent(
              NodeId.parse(name.group(1)), target -> new HintFiles(node, folder, target));
      Segment segment = new Segment(folder.resolve(name.group()));
      LogContent content = LogContent.read(disk, segment.path, FileFormat.HINTS);
      content.records().forEach(segment::note);
      Optional.ofNullable(content.setTailAside(disk)).ifPresent(notices);
      files.segments.add(segment);
      files.lastNumber = Long.parseLong(name.group(2));
    }
    return byTarget;
  }

  public NodeId target() {
    return target;
  }

  public int count() {
    return segments.stream().mapToInt(segment -> segment.count).sum();
  }

  public int files() {
    return segments.size();
  }

  /** Wall time; {@code Long.MAX_VALUE} if there are no hints. */
  public long oldest() {
    return segments.stream().mapToLong(segment -> segment.oldest).min().orElse(Long.MAX_VALUE);
  }

  public long newest() {
    return segments.stream().mapToLong(segment -> segment.newest).max().orElse(Long.MIN_VALUE);
  }

  public List<Piece> pieces() {
    return segments.stream()
        .map(segment ->
            segment.writer == null ? new Piece.Finished(segment.path) : segment.writer.piece())
        .toList();
  }

  Promise<Done> append(byte[] record) {
    if (active != null
        && (active.hasFailed() || active.bytes() >= node.settings().commitLog().segmentBytes())) {
      close();
    }
    if (active == null) {
      Path path = folder.resolve(target + "-" + ++lastNumber + ".hints");
      active = new LogFile(node.life(), path, FileFormat.HINTS, node.settings().commitLog().sync());
      segments.add(new Segment(path));
      segments.getLast().writer = active;
    }
    segments.getLast().note(record);
    return active.append(record);
  }

  Promise<Done> sync() {
    return active == null ? Promise.done() : active.sync();
  }

  /** Later hints go to a new file. */
  Promise<Done> close() {
    if (active != null) {
      Segment last = segments.getLast();
      last.closed = active.close().recover(_ -> Promise.done());
      last.closed.whenDone(() -> last.writer = null);
      active = null;
    }
    return Promise.all(segments.stream().map(segment -> segment.closed).toList()).asDone();
  }

  /** Hands the oldest file's records over, and deletes it once they have been taken. */
  Promise<Done> drainOldest(Function<List<byte[]>, Promise<Done>> take) {
    Segment oldest = segments.getFirst();
    Disk disk = node.life().disk();
    return (segments.size() == 1 ? close() : oldest.closed)
        .then(_ ->
            node.life()
                .background(
                    Workers.Lane.FLUSH,
                    () -> LogContent.read(disk, oldest.path, FileFormat.HINTS).records()))
        .then(take)
        .then(_ -> {
          segments.remove(oldest);
          node.events().changed();
          return node.life().backgroundTask(Workers.Lane.FLUSH, () -> disk.delete(oldest.path));
        });
  }
}
