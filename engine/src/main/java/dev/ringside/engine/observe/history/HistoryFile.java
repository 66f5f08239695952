package dev.ringside.engine.observe.history;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Coalescer;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.data.AtomCodec;
import dev.ringside.engine.env.Env;
import dev.ringside.engine.env.EventLoop;
import dev.ringside.engine.env.FileFormat;
import dev.ringside.engine.env.Workers;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.topology.NodeId;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the histories in one file of the cluster's folder, which is only ever replaced whole, a few
 * seconds after a change. A cluster that follows nothing has no such file. See
 * docs/formats/history.md.
 */
public final class HistoryFile {
  private static final long SAVE_AFTER_NANOS = 2_000_000_000L;

  private final Env env;
  private final Path path;
  private final Histories histories;
  private final Coalescer writes = new Coalescer(this::write);
  private EventLoop.@Nullable Timer due;
  private boolean unsaved;
  private boolean closed;
  private @Nullable Message notice;

  public HistoryFile(Env env, Path folder, Histories histories) {
    this.env = env;
    this.path = pathIn(folder);
    this.histories = histories;
    histories.onChange(this::saveSoon);
  }

  public static Path pathIn(Path folder) {
    return folder.resolve("history");
  }

  /** When the promise is done, the file holds all that was noted before this call. */
  public Promise<Done> save() {
    cancelTimer();
    return writes.request();
  }

  /**
   * Forgets what is in memory, and takes up what the file holds, if there is one. No save may be
   * under way. A file that cannot be read is set aside, and the cluster goes on without it.
   */
  public void reload() {
    histories.forgetAll();
    try {
      if (env.disk().exists(path)) {
        read(FileFormat.HISTORY.unseal(env.disk().readAll(path), path));
      }
    } catch (RuntimeException unreadable) {
      // The file may be someone else's, with a right checksum over nonsense.
      histories.forgetAll();
      Path aside = path.resolveSibling("history.unreadable");
      env.disk().rename(path, aside);
      notice = HistoryFileMessage.SET_ASIDE.of(unreadable, aside.getFileName());
    }
    cancelTimer();
    unsaved = false;
  }

  /** Nothing is written once the promise is done. It never fails: a history is not data. */
  public Promise<Done> close(boolean saving) {
    closed = true;
    unsaved &= saving;
    return save().recover(_ -> Promise.done());
  }

  /** That a file was set aside, if one was. */
  public Optional<Message> notice() {
    return Optional.ofNullable(notice);
  }

  private void saveSoon() {
    unsaved = true;
    if (due == null && !closed) {
      due = env.loop().schedule(SAVE_AFTER_NANOS, this::save);
    }
  }

  private void cancelTimer() {
    if (due != null) {
      due.cancel();
      due = null;
    }
  }

  /** What fails is tried again with the next change. */
  private Promise<Done> write() {
    if (!unsaved) {
      return Promise.done();
    }
    unsaved = false;
    byte[] content = encode();
    Promise<Done> written =
        env.workers()
            .run(
                Workers.Lane.FLUSH,
                () -> {
                  env.disk().replace(path, content);
                  return Done.DONE;
                });
    written.whenDone(_ -> {}, _ -> unsaved = true);
    return written;
  }

  /** What the file would hold if it were saved now. */
  public byte[] encode() {
    return FileFormat.HISTORY.seal(out -> {
      out.writeVarint(histories.order());
      out.writeList(
          histories.switches(),
          change -> {
            out.writeLong(change.at()).writeVarint(change.node().number());
            writeIfAny(change.origin(), out.writeBoolean(change.up()));
          });
      out.writeList(histories.all(), followed -> write(followed, out));
    });
  }

  private void read(ByteReader in) {
    histories.goOnAfter(in.readVarint());
    in.readList(() -> new Histories.Switch(in.readLong(), node(in), in.readBoolean(), ifAny(in)))
        .forEach(histories::add);
    in.readList(() -> followed(in)).forEach(histories::add);
  }

  private static void write(Followed followed, ByteWriter out) {
    AtomCodec.writeKey(followed.key, out.writeUuid(followed.table));
    write(followed.beganWith, out.writeLong(followed.beganAt));
    out.writeText(followed.interest.name())
        .writeVarint(followed.named)
        .writeBoolean(followed.trimmed);
    write(followed.unseen, out);
    out.writeList(
        followed.notes(),
        note -> {
          out.writeLong(note.at()).writeVarint(note.node().number());
          writeIfAny(note.origin(), out.writeText(note.kind().name()));
          write(note.peers(), out);
          out.writeVarint(note.detail())
              .writeBytes(note.data().encoded())
              .writeBytes(note.held().encoded());
        });
  }

  private static Followed followed(ByteReader in) {
    Followed followed =
        new Followed(
            in.readUuid(),
            AtomCodec.readKey(in),
            in.readLong(),
            origin(in),
            Followed.Interest.valueOf(in.readText()));
    followed.named = in.readVarint();
    followed.trimmed = in.readBoolean();
    followed.unseen.addAll(nodes(in));
    in.readList(() ->
            new Note(
                in.readLong(),
                node(in),
                Note.Kind.valueOf(in.readText()),
                ifAny(in),
                nodes(in),
                in.readVarint(),
                new Excerpt(in.readBytes()),
                new Excerpt(in.readBytes())))
        .forEach(followed::add);
    return followed;
  }

  private static void writeIfAny(@Nullable Origin origin, ByteWriter out) {
    out.writeBoolean(origin != null);
    if (origin != null) {
      write(origin, out);
    }
  }

  private static @Nullable Origin ifAny(ByteReader in) {
    return in.readBoolean() ? origin(in) : null;
  }

  private static void write(Origin origin, ByteWriter out) {
    out.writeVarint(origin.order())
        .writeText(origin.statement())
        .writeSignedVarint(origin.line())
        .writeText(origin.level() == null ? "" : origin.level().name());
  }

  private static Origin origin(ByteReader in) {
    long order = in.readVarint();
    String statement = in.readText();
    int line = (int) in.readSignedVarint();
    String level = in.readText();
    return new Origin(order, statement, line, level.isEmpty() ? null : Consistency.valueOf(level));
  }

  private static void write(Collection<NodeId> nodes, ByteWriter out) {
    out.writeList(nodes, node -> out.writeVarint(node.number()));
  }

  private static List<NodeId> nodes(ByteReader in) {
    return in.readList(() -> node(in));
  }

  private static NodeId node(ByteReader in) {
    return new NodeId(in.readCount());
  }
}
