package dev.ringside.engine.schema;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import java.util.Locale;
import java.util.Map;

/** The options of a table or view, in the order in which DESCRIBE lists them. */
public enum TableOption {
  ADDITIONAL_WRITE_POLICY(NativeType.TEXT),
  ALLOW_AUTO_SNAPSHOT(NativeType.BOOLEAN),
  BLOOM_FILTER_FP_CHANCE(NativeType.DOUBLE),
  CACHING(MapType.OF_TEXT),
  CDC(NativeType.BOOLEAN),
  COMMENT(NativeType.TEXT),
  COMPACTION(MapType.OF_TEXT),
  COMPRESSION(MapType.OF_TEXT),
  MEMTABLE(NativeType.TEXT),
  CRC_CHECK_CHANCE(NativeType.DOUBLE),
  DEFAULT_TIME_TO_LIVE(NativeType.INT),
  EXTENSIONS(new MapType(NativeType.TEXT, NativeType.BLOB, true)),
  GC_GRACE_SECONDS(NativeType.INT),
  INCREMENTAL_BACKUPS(NativeType.BOOLEAN),
  MAX_INDEX_INTERVAL(NativeType.INT),
  MEMTABLE_FLUSH_PERIOD_IN_MS(NativeType.INT),
  MIN_INDEX_INTERVAL(NativeType.INT),
  READ_REPAIR(NativeType.TEXT),
  SPECULATIVE_RETRY(NativeType.TEXT);

  @SuppressWarnings("ImmutableEnumChecker") // Every CqlType is immutable.
  private final CqlType type;

  TableOption(CqlType type) {
    this.type = type;
  }

  public CqlType type() {
    return type;
  }

  public String cql() {
    return name().toLowerCase(Locale.ROOT);
  }

  byte[] defaultValue() {
    return switch (this) {
      case ADDITIONAL_WRITE_POLICY, SPECULATIVE_RETRY -> Bytes.ofText("99p");
      case ALLOW_AUTO_SNAPSHOT, INCREMENTAL_BACKUPS -> Numbers.ofBoolean(true);
      case BLOOM_FILTER_FP_CHANCE -> Numbers.ofDouble(0.01);
      case CACHING -> MapType.ofTexts(Map.of("keys", "ALL", "rows_per_partition", "NONE"));
      case CDC -> Numbers.ofBoolean(false);
      case COMMENT -> Bytes.EMPTY;
      case COMPACTION ->
          MapType.ofTexts(
              Map.of(
                  "class", "org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy",
                  "max_threshold", "32",
                  "min_threshold", "4"));
      case COMPRESSION ->
          MapType.ofTexts(
              Map.of(
                  "class", "org.apache.cassandra.io.compress.LZ4Compressor",
                  "chunk_length_in_kb", "16"));
      case MEMTABLE -> Bytes.ofText("default");
      case CRC_CHECK_CHANCE -> Numbers.ofDouble(1);
      case DEFAULT_TIME_TO_LIVE, MEMTABLE_FLUSH_PERIOD_IN_MS -> Bytes.ofInt(0);
      case EXTENSIONS -> MapType.ofTexts(Map.of());
      case GC_GRACE_SECONDS -> Bytes.ofInt(864_000);
      case MAX_INDEX_INTERVAL -> Bytes.ofInt(2048);
      case MIN_INDEX_INTERVAL -> Bytes.ofInt(128);
      case READ_REPAIR -> Bytes.ofText("BLOCKING");
    };
  }
}
