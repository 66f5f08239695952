package dev.ringside.engine.storage.compaction;

import dev.ringside.engine.storage.sstable.SSTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** STCS: merges files of about one size, once there are enough of them. */
final class SizeTiered extends CompactionStrategy {
  SizeTiered(StrategyOptions options) {
    super(options);
  }

  @Override
  @Nullable CompactionPick nextMerge(List<SSTable> sstables) {
    return buckets(sstables).stream()
        .filter(bucket -> bucket.size() >= options.minThreshold())
        .map(this::mostRead)
        .max(
            Comparator.comparingDouble(SizeTiered::hotness)
                .thenComparingLong(bucket -> -bytesOf(bucket) / bucket.size()))
        .map(CompactionPick::intoOneFile)
        .orElse(null);
  }

  private List<List<SSTable>> buckets(List<SSTable> sstables) {
    List<List<SSTable>> buckets = new ArrayList<>();
    for (SSTable sstable :
        sstables.stream().sorted(Comparator.comparingLong(SSTable::weight)).toList()) {
      buckets.stream()
          .filter(bucket -> fits(sstable.weight(), (double) bytesOf(bucket) / bucket.size()))
          .findFirst()
          .ifPresentOrElse(
              bucket -> bucket.add(sstable), () -> buckets.add(new ArrayList<>(List.of(sstable))));
    }
    return buckets;
  }

  private boolean fits(long size, double mean) {
    double small = options.number("min_sstable_size", 50.0 * StrategyOptions.MIB);
    return (size > mean * options.number("bucket_low", 0.5)
            && size < mean * options.number("bucket_high", 1.5))
        || (size < small && mean < small);
  }

  private List<SSTable> mostRead(List<SSTable> bucket) {
    return bucket.stream()
        .sorted(Comparator.comparingDouble(SSTable::hotness).reversed())
        .limit(options.maxThreshold())
        .toList();
  }

  private static double hotness(List<SSTable> bucket) {
    return bucket.stream().mapToDouble(SSTable::hotness).sum();
  }
}
