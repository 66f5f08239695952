package dev.ringside.engine.foreign;

import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.Slice;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What Cassandra noted of an SSTable when it wrote it.
 *
 * @param sizes how many partitions have up to so many bytes
 * @param cells how many partitions have up to so many cells
 * @param compressionRatio negative if the file is not compressed
 * @param drops how many tombstones and expiring cells are dead from about each second
 * @param covered spans its rows and range tombstones
 * @param keyRange its first and last keys; empty before the format oa
 */
public record Stats(
    SortedMap<Long, Long> sizes,
    SortedMap<Long, Long> cells,
    Times times,
    double compressionRatio,
    SortedMap<Long, Long> drops,
    int level,
    Slice covered,
    long columnsSet,
    long rows,
    Origin origin,
    boolean hasPartitionDeletions,
    List<byte[]> keyRange,
    double ringShare) {
  /** A local time is {@link Cell#NEVER} for what never dies. */
  public record Times(
      long minTimestamp,
      long maxTimestamp,
      long minLocalTime,
      long maxLocalTime,
      int minTtl,
      int maxTtl) {}

  public record LogPosition(long segment, int offset) {}

  /** The log's positions come in pairs, each the start and the end of a stretch that it holds. */
  public record Origin(
      long repairedAt,
      List<LogPosition> log,
      @Nullable UUID pendingRepair,
      boolean isTransient,
      @Nullable UUID host) {}

  public long partitions() {
    return sizes.values().stream().mapToLong(Long::longValue).sum();
  }

  static Stats read(Input in, FileSet files) {
    boolean recent = files.isSince("oa");
    SortedMap<Long, Long> sizes = buckets(in);
    SortedMap<Long, Long> cells = buckets(in);
    LogPosition logEnd = logPosition(in);
    Times times =
        new Times(
            in.readLong(),
            in.readLong(),
            localTime(in, recent),
            localTime(in, recent),
            in.readInt(),
            in.readInt());
    double ratio = in.readDouble();
    SortedMap<Long, Long> drops = drops(in, recent);
    int level = in.readInt();
    long repairedAt = in.readLong();
    Slice covered = recent ? bounds(in, files) : extremes(in, files);
    in.readByte();
    long columnsSet = in.readLong();
    long rows = in.readLong();
    List<LogPosition> log =
        List.of(files.isSince("mb") ? logPosition(in) : new LogPosition(-1, 0), logEnd);
    if (files.isSince("mc")) {
      log = Stream.generate(() -> logPosition(in)).limit(2L * in.count(in.readInt(), 24)).toList();
    }
    Origin origin =
        new Origin(
            repairedAt,
            log,
            files.isSince("na") && in.readByte() != 0 ? in.readUuid() : null,
            files.isSince("na") && in.readByte() != 0,
            files.isSince("me") && !files.version().equals("na") && in.readByte() != 0
                ? in.readUuid()
                : null);
    return new Stats(
        sizes,
        cells,
        times,
        ratio,
        drops,
        level,
        covered,
        columnsSet,
        rows,
        origin,
        recent ? in.readByte() != 0 : times.minLocalTime() != Cell.NEVER,
        recent ? List.of(in.readVintBytes(), in.readVintBytes()) : List.of(),
        recent ? in.readDouble() : Double.NaN);
  }

  /** Each count comes after the bound of the bucket before it. The last has no bound. */
  private static SortedMap<Long, Long> buckets(Input in) {
    SortedMap<Long, Long> buckets = new TreeMap<>();
    long count = 0;
    long bound = 0;
    for (int i = in.count(in.readInt(), 16); i > 0; i--) {
      bound = in.readLong();
      add(buckets, bound, count);
      count = in.readLong();
    }
    add(buckets, bound, count);
    return buckets;
  }

  private static void add(Map<Long, Long> buckets, long at, long count) {
    if (count > 0) {
      buckets.merge(at, count, Long::sum);
    }
  }

  private static SortedMap<Long, Long> drops(Input in, boolean recent) {
    SortedMap<Long, Long> drops = new TreeMap<>();
    in.readInt();
    for (int i = in.count(in.readInt(), 12); i > 0; i--) {
      add(
          drops,
          recent ? in.readLong() : (long) in.readDouble(),
          recent ? in.readInt() : in.readLong());
    }
    return drops;
  }

  private static LogPosition logPosition(Input in) {
    return new LogPosition(in.readLong(), in.readInt());
  }

  private static long localTime(Input in, boolean unsigned) {
    int time = in.readInt();
    return time == (unsigned ? -1 : Integer.MAX_VALUE)
        ? Cell.NEVER
        : unsigned ? Integer.toUnsignedLong(time) : time;
  }

  private static Slice bounds(Input in, FileSet files) {
    List<StoredType> types = Header.types(in, files);
    return new Slice(
        Decoder.bound(in, in.readByte(), types), Decoder.bound(in, in.readByte(), types));
  }

  /** Before the format md they could be wrong. */
  private static Slice extremes(Input in, FileSet files) {
    Slice extremes = new Slice(values(in).before(), values(in).after());
    return files.isSince("md") ? extremes : Slice.ALL;
  }

  private static Clustering values(Input in) {
    return Clustering.row(
        Stream.generate(in::readShortBytes)
            .limit(in.count(in.readInt(), 2))
            .toArray(byte[][]::new));
  }
}
