package dev.ringside.engine.schema;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.Numbers;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;

/** A value for every {@link TableOption}, in the normal form that the schema tables show. */
public final class TableOptions {
  /** Twenty years, in seconds. */
  public static final int MAX_TTL = 630_720_000;

  public static final TableOptions DEFAULT = defaults();

  private final Map<TableOption, byte[]> values;

  private TableOptions(Map<TableOption, byte[]> values) {
    this.values = values;
  }

  private static TableOptions defaults() {
    Map<TableOption, byte[]> values = new EnumMap<>(TableOption.class);
    for (TableOption option : TableOption.values()) {
      values.put(option, option.defaultValue());
    }
    return new TableOptions(values);
  }

  /** The option's value, of the type {@link TableOption#type}. */
  public byte[] get(TableOption option) {
    return requireNonNull(values.get(option));
  }

  public TableOptions with(TableOption option, byte[] value) {
    Map<TableOption, byte[]> changed = new EnumMap<>(values);
    changed.put(option, value);
    return new TableOptions(changed);
  }

  public boolean isDefault(TableOption option) {
    return Arrays.equals(get(option), DEFAULT.get(option));
  }

  public int gcGraceSeconds() {
    return integer(TableOption.GC_GRACE_SECONDS);
  }

  public int defaultTimeToLive() {
    return integer(TableOption.DEFAULT_TIME_TO_LIVE);
  }

  public int memtableFlushPeriodMs() {
    return integer(TableOption.MEMTABLE_FLUSH_PERIOD_IN_MS);
  }

  public int minIndexInterval() {
    return integer(TableOption.MIN_INDEX_INTERVAL);
  }

  public int maxIndexInterval() {
    return integer(TableOption.MAX_INDEX_INTERVAL);
  }

  public double bloomFilterFpChance() {
    return Numbers.toDouble(get(TableOption.BLOOM_FILTER_FP_CHANCE));
  }

  public double crcCheckChance() {
    return Numbers.toDouble(get(TableOption.CRC_CHECK_CHANCE));
  }

  /** The strategy's full name is under {@code class}. Decoded on each call, like the other maps. */
  public Map<String, String> compaction() {
    return MapType.toTexts(get(TableOption.COMPACTION));
  }

  /** Holds {@code enabled = false} and no class if compression is off. */
  public Map<String, String> compression() {
    return MapType.toTexts(get(TableOption.COMPRESSION));
  }

  public Map<String, String> caching() {
    return MapType.toTexts(get(TableOption.CACHING));
  }

  public String comment() {
    return Bytes.toText(get(TableOption.COMMENT));
  }

  /** BLOCKING or NONE. */
  public String readRepair() {
    return Bytes.toText(get(TableOption.READ_REPAIR));
  }

  /** ALWAYS, NEVER, or a form such as 99p, 50ms, MIN(99p,50ms) or MAX(99p,50ms). */
  public String speculativeRetry() {
    return Bytes.toText(get(TableOption.SPECULATIVE_RETRY));
  }

  private int integer(TableOption option) {
    return Bytes.getInt(get(option), 0);
  }
}
