package dev.ringside.engine.storage.compaction;

import dev.ringside.engine.storage.sstable.SSTable;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * TWCS: a file belongs to the window of its newest timestamp, and windows are never merged with
 * each other.
 */
final class TimeWindow extends CompactionStrategy {
  TimeWindow(StrategyOptions options) {
    super(options);
  }

  @Override
  @Nullable CompactionPick nextMerge(List<SSTable> sstables) {
    TreeMap<Long, List<SSTable>> windows =
        sstables.stream()
            .collect(Collectors.groupingBy(this::windowStart, TreeMap::new, Collectors.toList()));
    if (windows.isEmpty()) {
      return null;
    }
    CompactionPick inNewest = new SizeTiered(options).nextMerge(windows.lastEntry().getValue());
    if (inNewest != null) {
      return inNewest;
    }
    return windows.headMap(windows.lastKey(), false).descendingMap().values().stream()
        .filter(files -> files.size() >= 2)
        .findFirst()
        .map(files ->
            CompactionPick.intoOneFile(
                files.stream()
                    .sorted(Comparator.comparingLong(SSTable::weight))
                    .limit(options.maxThreshold())
                    .toList()))
        .orElse(null);
  }

  @Override
  public Long windowStart(SSTable sstable) {
    long seconds =
        TimeUnit.valueOf(options.text("timestamp_resolution", "MICROSECONDS"))
            .toSeconds(sstable.statistics().times().maxTimestamp());
    long width =
        TimeUnit.valueOf(options.text("compaction_window_unit", "DAYS"))
            .toSeconds((long) options.number("compaction_window_size", 1));
    return seconds - Math.floorMod(seconds, width);
  }

  @Override
  public boolean seeksExpiredFiles() {
    return true;
  }

  @Override
  boolean rewritesLoneFiles() {
    return Stream.of(
            "tombstone_threshold",
            "tombstone_compaction_interval",
            "unchecked_tombstone_compaction")
        .anyMatch(options.values()::containsKey);
  }
}
