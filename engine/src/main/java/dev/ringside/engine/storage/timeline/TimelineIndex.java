package dev.ringside.engine.storage.timeline;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.DiskMessage;
import dev.ringside.engine.env.FileFormat;
import dev.ringside.engine.observe.Moment;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The one file that says which moments there are. A file of the pool that it does not name is left
 * over.
 *
 * @param head the moment that the present follows
 * @param sinceHead what has been run since
 */
public record TimelineIndex(long lastId, long head, Moment.Way sinceHead, List<Step> steps) {
  static Path pathIn(Path cluster) {
    return Pool.folderIn(cluster).resolve("index");
  }

  public static TimelineIndex read(Disk disk, Path cluster) {
    Path path = pathIn(cluster);
    if (!disk.exists(path)) {
      return new TimelineIndex(0, Moment.NONE, Moment.Way.EMPTY, List.of());
    }
    ByteReader in = FileFormat.TIMELINE.unseal(disk.readAll(path), path);
    try {
      List<Kept> files = in.readList(() -> readFile(in, path));
      return new TimelineIndex(
          in.readVarint(),
          in.readSignedVarint(),
          readWay(in),
          in.readList(() -> readStep(in, files, path)));
    } catch (IndexOutOfBoundsException _) {
      throw DiskException.damaged(path, DiskMessage.BAD_CONTENT.of());
    }
  }

  /** A file that stood for many others could fill the disk when the moment is put in place. */
  private static Step readStep(ByteReader in, List<Kept> known, Path index) {
    Step step = new Step(readMoment(in), in.readList(() -> known.get(in.readCount())));
    if (step.id() < 1
        || step.files().stream().map(Kept::number).distinct().count() < step.files().size()) {
      throw DiskException.damaged(index, DiskMessage.BAD_CONTENT.of());
    }
    return step;
  }

  private static Kept readFile(ByteReader in, Path index) {
    Kept file = new Kept(in.readVarint(), in.readText(), in.readVarint(), in.readBoolean());
    if (!ClusterFiles.isState(file.name())) {
      throw DiskException.damaged(index, DiskMessage.FOREIGN_PATH.of(file.name()));
    }
    return file;
  }

  private static Moment readMoment(ByteReader in) {
    return new Moment(
        in.readVarint(),
        in.readSignedVarint(),
        in.readText(),
        in.readLong(),
        in.readVarint(),
        in.readCount(),
        readWay(in));
  }

  private static Moment.Way readWay(ByteReader in) {
    return new Moment.Way(
        in.readList(() ->
            new Moment.Ran(
                in.readText(), in.readText(), in.readText(), in.readText(), in.readBoolean())),
        in.readCount(),
        in.readBoolean(),
        in.readBoolean());
  }

  /** The names of its files must be durable. */
  public void write(Disk disk, Path cluster) {
    Map<Kept, Integer> places = new LinkedHashMap<>();
    steps.forEach(step -> step.files().forEach(file -> places.putIfAbsent(file, places.size())));
    disk.createFolder(Pool.folderIn(cluster));
    disk.replace(
        pathIn(cluster),
        FileFormat.TIMELINE.seal(out -> {
          out.writeList(
              places.keySet(),
              file ->
                  out.writeVarint(file.number())
                      .writeText(file.name())
                      .writeVarint(file.bytes())
                      .writeBoolean(file.growing()));
          out.writeVarint(lastId).writeSignedVarint(head);
          write(sinceHead, out);
          out.writeList(
              steps,
              step -> {
                write(step.moment(), out);
                out.writeList(
                    step.files(), file -> out.writeVarint(requireNonNull(places.get(file))));
              });
        }));
  }

  private static void write(Moment moment, ByteWriter out) {
    out.writeVarint(moment.id())
        .writeSignedVarint(moment.parent())
        .writeText(moment.name())
        .writeLong(moment.wallMicros())
        .writeVarint(moment.lastEvent())
        .writeVarint(moment.faults());
    write(moment.way(), out);
  }

  private static void write(Moment.Way way, ByteWriter out) {
    out.writeList(
        way.statements(),
        ran ->
            out.writeText(ran.text())
                .writeText(ran.keyspace())
                .writeText(ran.consistency())
                .writeText(ran.coordinator())
                .writeBoolean(ran.whole()));
    out.writeVarint(way.leftOut()).writeBoolean(way.flushed()).writeBoolean(way.compacted());
  }
}
