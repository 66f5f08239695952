package dev.ringside.engine.foreign.tools;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.foreign.CassandraFile;
import dev.ringside.engine.foreign.Description;
import dev.ringside.engine.foreign.ForeignMessage;
import dev.ringside.engine.foreign.Header;
import dev.ringside.engine.foreign.Stats;
import dev.ringside.engine.foreign.StoredType;
import dev.ringside.engine.topology.Murmur3;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What sstablemetadata 5.0 prints, under the same labels. */
public final class MetadataText {
  private static final String NONE = "--";

  private final Description description;
  private final Header header;
  private final Stats stats;
  private final DateTimeFormatter dates;
  private final List<String> lines = new ArrayList<>();

  private MetadataText(Description description, ZoneId zone) {
    this.description = description;
    header = description.header();
    stats = description.stats();
    dates = DateTimeFormatter.ofPattern("MM/dd/yyyy HH:mm:ss", Locale.ROOT).withZone(zone);
  }

  /** Tombstones from before second {@code gcBefore} count as droppable. */
  public static List<String> of(CassandraFile file, long gcBefore, ZoneId zone) {
    MetadataText text = new MetadataText(file.description(), zone);
    try {
      text.addTimes();
      text.addRange(file.keyRange());
      text.addCounts(gcBefore);
      text.addHeader();
    } catch (CqlException
        | IndexOutOfBoundsException
        | IllegalArgumentException
        | ArithmeticException
        | DateTimeException _) {
      throw DiskException.damaged(
          file.description().files().data(), ForeignMessage.BAD_VALUE.of(0));
    }
    return text.lines;
  }

  private void addTimes() {
    Stats.Times times = stats.times();
    String compressor = description.compressor();
    add("SSTable", description.files().folder().resolve(description.files().prefix()));
    add("Partitioner", description.partitioner());
    add("Bloom Filter FP chance", description.filterChance());
    add("Minimum timestamp", written(times.minTimestamp()), times.minTimestamp());
    add("Maximum timestamp", written(times.maxTimestamp()), times.maxTimestamp());
    add("Duration", span(times.maxTimestamp() - times.minTimestamp()));
    add("SSTable min local deletion time", death(times.minLocalTime()), times.minLocalTime());
    add("SSTable max local deletion time", death(times.maxLocalTime()), times.maxLocalTime());
    add(
        "Compressor",
        compressor.isEmpty() ? "-" : "org.apache.cassandra.io.compress." + compressor);
    if (!compressor.isEmpty()) {
      add("Compression ratio", stats.compressionRatio());
    }
    add("TTL min", times.minTtl(), words(times.minTtl()));
    add("TTL max", times.maxTtl(), words(times.maxTtl()));
  }

  private void addRange(List<byte[]> keys) {
    add("First token", token(keys.getFirst()), Spelling.key(header, keys.getFirst()));
    add("Last token", token(keys.getLast()), Spelling.key(header, keys.getLast()));
    add("Covered clusterings", bounds(stats.covered()));
  }

  private String bounds(Slice covered) {
    // Cassandra has this word only for the formats before oa.
    if (stats.keyRange().isEmpty()
        && covered.start().values().length + covered.end().values().length == 0
        && covered.start().side() == Clustering.BEFORE
        && covered.end().side() == Clustering.AFTER) {
      return "ALL";
    }
    return (covered.start().side() == Clustering.BEFORE ? "[" : "(")
        + values(covered.start())
        + ", "
        + values(covered.end())
        + (covered.end().side() == Clustering.AFTER ? "]" : ")");
  }

  private void addCounts(long gcBefore) {
    Stats.Origin origin = stats.origin();
    add("Estimated droppable tombstones", droppable(gcBefore));
    add("SSTable Level", stats.level());
    add("Repaired at", origin.repairedAt(), date(origin.repairedAt()));
    add("Originating host id", origin.host());
    add("Pending repair", origin.pendingRepair());
    add(
        "Replay positions covered",
        IntStream.range(0, origin.log().size() / 2)
            .mapToObj(i ->
                position(origin.log().get(2 * i)) + "=" + position(origin.log().get(2 * i + 1)))
            .collect(joining(", ", "{", "}")));
    add("totalColumnsSet", stats.columnsSet());
    add("totalRows", stats.rows());
    add("Estimated tombstone drop times", "");
    lines.addAll(
        new HistogramText("Drop Time", stats.drops(), second -> noted(second, date(1000 * second)))
            .lines());
    add("Partition Size", "");
    lines.addAll(
        new HistogramText("Size (bytes)", stats.sizes(), bytes -> noted(bytes, size(bytes)))
            .lines());
    add("Column Count", "");
    lines.addAll(new HistogramText("Columns", stats.cells(), Long::toString).lines());
    add("Local token space coverage", stats.ringShare());
    add("Estimated cardinality", stats.partitions());
  }

  private void addHeader() {
    add("EncodingStats minTTL", header.leastTtl(), words(header.leastTtl()));
    add(
        "EncodingStats minLocalDeletionTime",
        date(1000L * header.leastLocalTime()),
        header.leastLocalTime());
    add("EncodingStats minTimestamp", written(header.leastTimestamp()), header.leastTimestamp());
    add("KeyType", header.key().name());
    add("ClusteringTypes", header.clustering().stream().map(StoredType::name).toList());
    add("StaticColumns", columns(header.statics()));
    add("RegularColumns", columns(header.regulars()));
    add("IsTransient", stats.origin().isTransient());
  }

  /** The deaths of a bucket are taken to lie on both sides of its second. */
  private double droppable(long gcBefore) {
    long partitions = stats.cells().values().stream().mapToLong(Long::longValue).sum();
    long cells =
        stats.cells().entrySet().stream().mapToLong(each -> each.getKey() * each.getValue()).sum();
    TreeMap<Long, Long> drops = new TreeMap<>(stats.drops());
    Map.Entry<Long, Long> before = drops.floorEntry(gcBefore);
    Map.Entry<Long, Long> after = drops.higherEntry(gcBefore);
    double dead =
        (double) drops.headMap(gcBefore, true).values().stream().mapToLong(Long::longValue).sum();
    if (before != null && after != null) {
      double way = (double) (gcBefore - before.getKey()) / (after.getKey() - before.getKey());
      double height = before.getValue() + (after.getValue() - before.getValue()) * way;
      dead += (before.getValue() + height) * way / 2 - before.getValue() / 2.0;
    }
    return cells <= 0 ? 0 : dead / (Math.ceilDiv(cells, partitions) * partitions);
  }

  private Object token(byte[] key) {
    if (description.isMurmur3()) {
      return Murmur3.token(key);
    } else if (!description.partitioner().endsWith("RandomPartitioner")) {
      return Bytes.toHex(key);
    }
    try {
      return new BigInteger(MessageDigest.getInstance("MD5").digest(key)).abs();
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  private String values(Clustering place) {
    return IntStream.range(0, place.values().length)
        .mapToObj(i ->
            Optional.ofNullable(place.values()[i])
                .map(value -> Spelling.text(header.clustering().get(i).type(), value))
                .orElse("null"))
        .collect(joining(":"));
  }

  /** In the order of a hash map, as Cassandra has them. */
  private static String columns(List<Header.Field> fields) {
    Map<String, String> types = new HashMap<>();
    fields.forEach(field -> types.put(field.name(), field.stored().name()));
    return types.entrySet().stream()
        .map(each -> each.getKey() + ":" + each.getValue())
        .collect(joining(", "));
  }

  private static String position(Stats.LogPosition at) {
    return "CommitLogPosition(segmentId=" + at.segment() + ", position=" + at.offset() + ")";
  }

  private @Nullable String date(long millis) {
    return millis == 0 ? null : dates.format(Instant.ofEpochMilli(millis));
  }

  private @Nullable String written(long micros) {
    return micros == 0 ? null : dates.format(Instant.ofEpochMilli(micros / 1000));
  }

  private @Nullable String death(long second) {
    return second == 0 || second == Cell.NEVER ? "no tombstones" : date(1000 * second);
  }

  private static String span(long micros) {
    Duration span = Duration.ofSeconds(micros / 1_000_000);
    return "Days: %d Hours: %d Minutes: %d Seconds: %d"
        .formatted(span.toDays(), span.toHoursPart(), span.toMinutesPart(), span.toSecondsPart());
  }

  /** Such as "1 day 0 hours 5 minutes". */
  private static @Nullable String words(int seconds) {
    if (seconds == 0 || seconds == Integer.MAX_VALUE) {
      return seconds == 0 ? null : "never";
    }
    int[] counts = {seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60};
    List<String> units = List.of("day", "hour", "minute", "second");
    IntSummaryStatistics used =
        IntStream.range(0, counts.length).filter(i -> counts[i] != 0).summaryStatistics();
    return IntStream.rangeClosed(used.getMin(), used.getMax())
        .mapToObj(i -> counts[i] + " " + units.get(i) + (counts[i] == 1 ? "" : "s"))
        .collect(joining(" "));
  }

  private static @Nullable String size(long bytes) {
    int power = (63 - Long.numberOfLeadingZeros(Math.max(1, bytes))) / 10;
    return bytes == 0
        ? null
        : power == 0
            ? bytes + " B"
            : String.format(
                Locale.ROOT, "%.1f %cB", bytes / Math.pow(1024, power), "kMGTPE".charAt(power - 1));
  }

  private static String noted(long value, @Nullable String note) {
    return value + " " + (note == null ? "" : "(" + note + ")");
  }

  private void add(String label, @Nullable Object value) {
    add(label, value, null);
  }

  private void add(String label, @Nullable Object value, @Nullable Object note) {
    lines.add(
        label + ": " + requireNonNullElse(value, NONE) + (note == null ? "" : " (" + note + ")"));
  }
}
