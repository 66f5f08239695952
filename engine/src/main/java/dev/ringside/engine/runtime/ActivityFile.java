package dev.ringside.engine.runtime;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Coalescer;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.Env;
import dev.ringside.engine.env.FileFormat;
import dev.ringside.engine.env.Workers;
import dev.ringside.engine.observe.Event;
import dev.ringside.engine.observe.EventKind;
import dev.ringside.engine.observe.EventLog;
import dev.ringside.engine.topology.NodeId;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Keeps a cluster's latest events across restarts. It is written every few seconds while there are
 * new ones. Nothing depends on it, so one that cannot be read or written is passed over.
 */
final class ActivityFile {
  private static final long PERIOD_NANOS = 5_000_000_000L;

  private final Env env;
  private final Path folder;
  private final EventLog events;
  private final Coalescer saves = new Coalescer(this::saveNow);
  private long saved;

  /** Takes up the events that the folder has. */
  ActivityFile(Env env, Path folder, EventLog events) {
    this.env = env;
    this.folder = folder;
    this.events = events;
    events.resume(read(env.disk(), pathIn(folder)));
    saved = events.sequence();
  }

  private static Path pathIn(Path folder) {
    return folder.resolve("activity");
  }

  /** On the loop. */
  void keepSaving() {
    env.loop()
        .schedule(
            PERIOD_NANOS,
            () -> {
              keepSaving();
              save();
            });
  }

  Promise<Done> save() {
    return saves.request().recover(_ -> Promise.done());
  }

  private Promise<Done> saveNow() {
    if (saved == events.sequence() || !env.disk().isDurable()) {
      return Promise.done();
    }
    saved = events.sequence();
    List<Event> all = events.after(0);
    return env.workers()
        .run(
            Workers.Lane.SYNC,
            () -> {
              write(env.disk(), folder, all);
              return Done.DONE;
            });
  }

  static void write(Disk disk, Path folder, List<Event> events) {
    disk.replace(
        pathIn(folder),
        FileFormat.ACTIVITY.seal(out -> out.writeList(events, event -> write(event, out))));
  }

  private static void write(Event event, ByteWriter out) {
    List<Object> arguments = event.message().arguments();
    out.writeVarint(event.sequence())
        .writeLong(event.wallMicros())
        .writeVarint(event.node().number())
        .writeText(event.kind().name());
    out.writeList(
        arguments.subList(1, arguments.size()),
        argument -> {
          if (argument instanceof Number number) {
            out.writeBoolean(true).writeLong(number.longValue());
          } else {
            out.writeBoolean(false).writeText(argument.toString());
          }
        });
  }

  private static List<Event> read(Disk disk, Path path) {
    try {
      ByteReader in = FileFormat.ACTIVITY.unseal(disk.readAll(path), path);
      return in.readList(() -> readEvent(in));
    } catch (DiskException | IllegalArgumentException | IndexOutOfBoundsException _) {
      return List.of();
    }
  }

  private static Event readEvent(ByteReader in) {
    long sequence = in.readVarint();
    long wallMicros = in.readLong();
    NodeId node = new NodeId(in.readCount());
    EventKind kind = EventKind.valueOf(in.readText());
    List<Object> arguments =
        in.readList(() -> in.readBoolean() ? (Object) in.readLong() : in.readText());
    return new Event(
        sequence,
        wallMicros,
        node,
        kind.of(Stream.concat(Stream.of(node), arguments.stream()).toArray()));
  }
}
