package dev.ringside.engine.env;

import dev.ringside.engine.config.Config;
import dev.ringside.engine.config.Kind;
import dev.ringside.engine.config.Setting;
import java.time.Duration;

/**
 * What cassandra.yaml would set, the same for every node. The defaults are Cassandra's, except that
 * the commit log is synced before a write is acknowledged.
 *
 * @param config all that was given by name. The other parts hold what is read often, or what
 *     depends on the heap
 */
public record Settings(
    CommitLog commitLog,
    Memory memory,
    Timeouts timeouts,
    Duration hintWindow,
    TombstoneThresholds tombstones,
    Limits limits,
    Config config) {

  public record CommitLog(Sync sync, Duration syncPeriod, long segmentBytes) {}

  /** Memtables and caches are those of all nodes together. */
  public record Memory(long memtableBytes, long cacheBytes, long maxPageBytes) {}

  public record Timeouts(Duration write, Duration read, Duration range, Duration casContention) {}

  /** How many tombstones one read may pass before it warns, and before it fails. */
  public record TombstoneThresholds(int warn, int failure) {}

  /** The sizes of caches are ceilings for one node, below their usual ones. */
  public record Limits(
      boolean storesHints,
      long batchWarnBytes,
      long batchFailBytes,
      int unloggedWarnPartitions,
      long keyCacheBytes,
      long rowCacheBytes) {}

  public enum Sync {
    /** The log is synced before a write is acknowledged. */
    BATCH,
    /** The log is written before a write is acknowledged, and synced once in each period. */
    PERIODIC
  }

  private static final long MIB = 1 << 20;

  /** Memtables and caches take their shares of this heap, for all nodes together. */
  public static Settings forHeap(long heapBytes) {
    return new Settings(
        new CommitLog(Sync.BATCH, Duration.ofSeconds(10), 8 * MIB),
        new Memory(
            Math.min(heapBytes / 4, 512 * MIB),
            Math.min(heapBytes / 8, 256 * MIB),
            Math.min(heapBytes / 8, 240 * MIB)),
        new Timeouts(
            Duration.ofSeconds(2),
            Duration.ofSeconds(5),
            Duration.ofSeconds(10),
            Duration.ofMillis(1800)),
        Duration.ofHours(3),
        new TombstoneThresholds(1000, 100_000),
        new Limits(true, 5 << 10, 50 << 10, 10, Long.MAX_VALUE, Long.MAX_VALUE),
        Config.USUAL);
  }

  /** Memory is for all nodes together, and never more than it was. */
  public Settings with(Config more) {
    if (more.equals(Config.USUAL)) {
      return this;
    }
    return new Settings(
        new CommitLog(
            more.given(Setting.COMMITLOG_SYNC)
                .map(mode -> mode.equals("periodic") ? Sync.PERIODIC : Sync.BATCH)
                .orElse(commitLog.sync()),
            time(more, Setting.COMMITLOG_SYNC_PERIOD, commitLog.syncPeriod()),
            more.given(Setting.COMMITLOG_SEGMENT_SIZE)
                .map(bytes -> Math.clamp(bytes, MIB, 1024 * MIB))
                .orElse(commitLog.segmentBytes())),
        new Memory(
            lowered(more, Setting.MEMTABLE_HEAP_SPACE, MIB, memory.memtableBytes()),
            lowered(more, Setting.FILE_CACHE_SIZE, 0, memory.cacheBytes()),
            memory.maxPageBytes()),
        new Timeouts(
            time(more, Setting.WRITE_REQUEST_TIMEOUT, timeouts.write()),
            time(more, Setting.READ_REQUEST_TIMEOUT, timeouts.read()),
            time(more, Setting.RANGE_REQUEST_TIMEOUT, timeouts.range()),
            time(more, Setting.CAS_CONTENTION_TIMEOUT, timeouts.casContention())),
        time(more, Setting.MAX_HINT_WINDOW, hintWindow),
        new TombstoneThresholds(
            count(more, Setting.TOMBSTONE_WARN_THRESHOLD, tombstones.warn()),
            count(more, Setting.TOMBSTONE_FAILURE_THRESHOLD, tombstones.failure())),
        new Limits(
            more.given(Setting.HINTED_HANDOFF_ENABLED).orElse(limits.storesHints()),
            more.given(Setting.BATCH_SIZE_WARN_THRESHOLD).orElse(limits.batchWarnBytes()),
            more.given(Setting.BATCH_SIZE_FAIL_THRESHOLD).orElse(limits.batchFailBytes()),
            count(more, Setting.UNLOGGED_BATCH_WARN_PARTITIONS, limits.unloggedWarnPartitions()),
            lowered(more, Setting.KEY_CACHE_SIZE, 0, limits.keyCacheBytes()),
            lowered(more, Setting.ROW_CACHE_SIZE, 0, limits.rowCacheBytes())),
        config.with(more));
  }

  private static Duration time(Config config, Setting<Long> setting, Duration usual) {
    return config.given(setting).map(Duration::ofNanos).orElse(usual);
  }

  private static int count(Config config, Setting<Long> setting, int usual) {
    return config.given(setting).map(Long::intValue).orElse(usual);
  }

  private static long lowered(Config config, Setting<Long> setting, long least, long usual) {
    long given = config.get(setting);
    return given == Kind.OFF ? usual : Math.min(Math.max(given, least), usual);
  }

  public Settings withSync(Sync mode) {
    return new Settings(
        new CommitLog(mode, commitLog.syncPeriod(), commitLog.segmentBytes()),
        memory,
        timeouts,
        hintWindow,
        tombstones,
        limits,
        config);
  }

  public Settings withSizes(long memtables, long logSegment, long caches) {
    return new Settings(
        new CommitLog(commitLog.sync(), commitLog.syncPeriod(), logSegment),
        new Memory(memtables, caches, memory.maxPageBytes()),
        timeouts,
        hintWindow,
        tombstones,
        limits,
        config);
  }
}
