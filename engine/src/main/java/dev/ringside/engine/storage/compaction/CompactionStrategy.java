package dev.ringside.engine.storage.compaction;

import dev.ringside.engine.data.Purge;
import dev.ringside.engine.storage.sstable.SSTable;
import dev.ringside.engine.topology.TokenRange;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Chooses what to compact from the statistics of a table's SSTables alone. */
public abstract sealed class CompactionStrategy permits SizeTiered, Leveled, TimeWindow, Unified {
  final StrategyOptions options;

  CompactionStrategy(StrategyOptions options) {
    this.options = options;
  }

  public static CompactionStrategy of(Map<String, String> compaction) {
    StrategyOptions options = new StrategyOptions(compaction);
    String name = compaction.getOrDefault("class", "");
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "LeveledCompactionStrategy" -> new Leveled(options);
      case "TimeWindowCompactionStrategy" -> new TimeWindow(options);
      case "UnifiedCompactionStrategy" -> new Unified(options);
      default -> new SizeTiered(options);
    };
  }

  public boolean isEnabled() {
    return options.flag("enabled", true);
  }

  /** Whether a tombstone must stay until it is in a repaired SSTable. */
  public boolean purgesOnlyRepaired() {
    return options.flag("only_purge_repaired_tombstones", false);
  }

  /** The next automatic compaction, if one is due. */
  public @Nullable CompactionPick next(List<SSTable> sstables, Purge purge) {
    CompactionPick merge = nextMerge(sstables);
    if (merge != null || !rewritesLoneFiles()) {
      return merge;
    }
    return sstables.stream()
        .filter(sstable -> isWorthRewriting(sstable, sstables, purge))
        .max(Comparator.comparingLong(SSTable::weight))
        .map(CompactionPick::alone)
        .orElse(null);
  }

  abstract @Nullable CompactionPick nextMerge(List<SSTable> sstables);

  /** A major compaction. */
  public CompactionPick all(List<SSTable> sstables) {
    return CompactionPick.intoOneFile(sstables);
  }

  /** Whether it looks for wholly expired files even when it has nothing to merge. */
  public boolean seeksExpiredFiles() {
    return false;
  }

  /** The second at which the file's time window starts, if the strategy has windows. */
  public @Nullable Long windowStart(SSTable sstable) {
    return null;
  }

  boolean rewritesLoneFiles() {
    return true;
  }

  private boolean isWorthRewriting(SSTable sstable, List<SSTable> all, Purge purge) {
    double threshold = options.number("tombstone_threshold", 0.2);
    double share = sstable.statistics().overdueShare(purge);
    // At least a second, or a file whose tombstones are blocked would be rewritten without end.
    if (purge.now()
            < sstable.createdAt()
                + Math.max(1, options.number("tombstone_compaction_interval", 86_400))
        || share <= threshold) {
      return false;
    }
    return options.flag("unchecked_tombstone_compaction", false)
        || share * unsharedPart(sstable, all) > threshold;
  }

  /** How much of the file's token range no other file covers. */
  private static double unsharedPart(SSTable sstable, List<SSTable> all) {
    TokenRange own = sstable.statistics().tokens();
    List<TokenRange> others =
        all.stream()
            .filter(other -> other != sstable && other.statistics().overlaps(sstable.statistics()))
            .map(other -> other.statistics().tokens())
            .sorted(Comparator.comparingLong(TokenRange::first))
            .toList();
    if (others.isEmpty()) {
      return 1;
    }
    double uncovered = 0;
    double reached = (double) own.first();
    for (TokenRange other : others) {
      uncovered += Math.max(0, (double) other.first() - reached);
      reached = Math.max(reached, (double) other.last());
    }
    return (uncovered + Math.max(0, (double) own.last() - reached)) / 0x1p64 / own.share();
  }

  static long bytesOf(Collection<SSTable> sstables) {
    return sstables.stream().mapToLong(SSTable::weight).sum();
  }
}
