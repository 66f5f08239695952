package dev.ringside.engine.storage;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.FileNames;
import dev.ringside.engine.env.Disk;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.DiskMessage;
import dev.ringside.engine.env.FileFormat;
import dev.ringside.engine.schema.SchemaCodec;
import dev.ringside.engine.schema.Table;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * One table's SSTables on one node, kept under a tag. See docs/formats/snapshot.md.
 *
 * @param table as it was then, which tells what the columns in the files are
 * @param takenAt wall time in microseconds
 * @param expiresAt likewise, or {@link #NEVER}
 * @param automatic whether a TRUNCATE or a DROP took it
 * @param files the size of each SSTable, by its name
 */
public record Snapshot(
    Path folder,
    String tag,
    Table table,
    long takenAt,
    long expiresAt,
    boolean automatic,
    SortedMap<String, Long> files) {
  public static final long NEVER = Long.MAX_VALUE;
  private static final long LATEST_MICROS = 1L << 57;
  private static final Pattern TAG = Pattern.compile(NodeFolder.TAG);
  private static final Pattern SSTABLE_NAME = Pattern.compile(NodeFolder.SSTABLE_NAME);

  /** It is written last, so a folder without it is left over from a crash. */
  public static Path descriptionIn(Path folder) {
    return folder.resolve("snapshot");
  }

  public static String checkTag(String tag) {
    if (!TAG.matcher(tag).matches() || FileNames.isDevice(tag)) {
      throw CqlException.invalid(StorageMessage.BAD_TAG.of(tag));
    }
    return tag;
  }

  /** By its name, as the table may have been dropped and made again. */
  public boolean isOf(Table other) {
    return table.keyspace().equals(other.keyspace()) && table.name().equals(other.name());
  }

  /** Its size on disk, with what it shares with the live table. */
  public long bytes() {
    return files.values().stream().mapToLong(Long::longValue).sum();
  }

  byte[] encode() {
    return FileFormat.SNAPSHOT.seal(out ->
        out.writeText(tag)
            .writeText(table.keyspace())
            .writeBytes(SchemaCodec.encode(table))
            .writeLong(takenAt)
            .writeLong(expiresAt)
            .writeBoolean(automatic)
            .writeList(
                files.entrySet(),
                file -> out.writeText(file.getKey()).writeVarint(file.getValue())));
  }

  /** Throws a {@link DiskException} if it is damaged. The folder may be someone else's. */
  public static Snapshot read(Disk disk, Path folder) {
    Path path = descriptionIn(folder);
    ByteReader in = FileFormat.SNAPSHOT.unseal(disk.readAll(path), path);
    Snapshot read;
    try {
      read =
          new Snapshot(
              folder,
              checkTag(in.readText()),
              SchemaCodec.decode(in.readText(), in.readBytes()),
              Math.clamp(in.readLong(), 0, LATEST_MICROS),
              in.readLong(),
              in.readBoolean(),
              new TreeMap<>());
      for (int left = in.readCount(); left > 0; left--) {
        read.files.put(in.readText(), in.readVarint());
      }
    } catch (RuntimeException _) {
      throw DiskException.damaged(path, DiskMessage.BAD_CONTENT.of());
    }
    for (String name : read.files.keySet()) {
      if (!SSTABLE_NAME.matcher(name).matches()) {
        throw DiskException.damaged(path, DiskMessage.FOREIGN_PATH.of(name));
      }
    }
    return read;
  }
}
