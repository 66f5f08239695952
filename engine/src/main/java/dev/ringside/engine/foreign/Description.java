package dev.ringside.engine.foreign;

import dev.ringside.engine.env.DiskException;
import java.util.zip.CRC32;

/**
 * Statistics.db.
 *
 * <pre>
 * | count | crc | kind, offset | ... | crc | part | crc | ...     before the format na it has no crc
 * </pre>
 *
 * @param partitioner the name of its class
 */
public record Description(
    FileSet files, String partitioner, double filterChance, Stats stats, Header header) {
  private static final int VALIDATION = 0;
  private static final int STATS = 2;
  private static final int HEADER = 3;

  /** Throws a {@link DiskException} that names the cause. */
  public static Description read(FileSet files) {
    return Chunks.parse(files.disk(), files.need("Statistics.db"), in -> read(in, files));
  }

  private static Description read(Input in, FileSet files) {
    Input start = in.fork();
    int checksum = files.isSince("na") ? 4 : 0;
    int count = in.count(in.readInt(), 8);
    in.require(count == HEADER + 1);
    in.skip(checksum);
    long[] offsets = new long[count + 1];
    for (int kind = 0; kind < count; kind++) {
      in.require(in.readInt() == kind);
      offsets[kind] = in.readInt();
    }
    offsets[count] = start.remaining();
    for (int kind = 0; kind < count && checksum > 0; kind++) {
      Input part = start.fork().skip(offsets[kind]);
      CRC32 crc = new CRC32();
      crc.update(part.readBytes(offsets[kind + 1] - offsets[kind] - checksum));
      if ((int) crc.getValue() != part.readInt()) {
        throw DiskException.damaged(
            files.path("Statistics.db"), ForeignMessage.BAD_CHECKSUM.of(offsets[kind]));
      }
    }
    Input validation = start.fork().skip(offsets[VALIDATION]);
    return new Description(
        files,
        validation.readShortText(),
        validation.readDouble(),
        Stats.read(start.fork().skip(offsets[STATS]), files),
        Header.read(start.fork().skip(offsets[HEADER]), files));
  }

  public boolean isMurmur3() {
    return partitioner.endsWith("Murmur3Partitioner");
  }

  /** The simple name of its class, or empty. */
  public String compressor() {
    return stats.compressionRatio() < 0 && !files.has("CompressionInfo.db")
        ? ""
        : Chunks.parse(
                files.disk(),
                files.need("CompressionInfo.db"),
                in -> DataFile.compression(files, in))
            .compressor();
  }
}
