package dev.ringside.engine.storage.compaction;

import dev.ringside.engine.storage.sstable.SSTable;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * LCS: each level above 0 is a run of disjoint files, and holds a fixed multiple of the one below.
 */
final class Leveled extends CompactionStrategy {
  private static final int TOP_LEVEL = 8;
  private static final int MAX_LEVEL_0_FILES = 32;

  private final double fileBytes;
  private final double fanout;

  Leveled(StrategyOptions options) {
    super(options);
    fileBytes = options.number("sstable_size_in_mb", 160) * StrategyOptions.MIB;
    fanout = options.number("fanout_size", 10);
  }

  @Override
  @Nullable CompactionPick nextMerge(List<SSTable> sstables) {
    List<SSTable> level0 = level(sstables, 0);
    CompactionPick tiered =
        level0.size() > MAX_LEVEL_0_FILES ? new SizeTiered(options).nextMerge(level0) : null;
    if (tiered != null) {
      return tiered;
    }
    for (int level = TOP_LEVEL - 1; level > 0; level--) {
      List<SSTable> files = level(sstables, level);
      if (bytesOf(files) > 1.001 * capacity(level)) {
        List<SSTable> above = level(sstables, level + 1);
        return promote(List.of(nextInTurn(files, above)), above, level + 1);
      }
    }
    List<SSTable> overlapping =
        level0.stream()
            .filter(file ->
                level0.stream()
                    .anyMatch(
                        other -> other != file && other.statistics().overlaps(file.statistics())))
            .sorted(Comparator.comparingLong(SSTable::number))
            .limit(options.maxThreshold())
            .toList();
    List<SSTable> inputs = overlapping.isEmpty() ? level0 : overlapping;
    if (bytesOf(inputs) > fileBytes) {
      return promote(inputs, level(sstables, 1), 1);
    }
    return overlapping.size() >= 2 ? CompactionPick.intoOneFile(overlapping) : null;
  }

  @Override
  public CompactionPick all(List<SSTable> sstables) {
    int level = 1;
    while (level < TOP_LEVEL && bytesOf(sstables) > capacity(level)) {
      level++;
    }
    return into(sstables, level);
  }

  private double capacity(int level) {
    return Math.pow(fanout, level) * fileBytes;
  }

  /** Round robin needs no memory: the newest file one level up ends where the last turn did. */
  private static SSTable nextInTurn(List<SSTable> files, List<SSTable> above) {
    return above.stream()
        .max(Comparator.comparingLong(SSTable::number))
        .flatMap(newest ->
            files.stream()
                .filter(file ->
                    file.statistics()
                            .bounds()
                            .firstKey()
                            .compareTo(newest.statistics().bounds().lastKey())
                        > 0)
                .findFirst())
        .orElse(files.getFirst());
  }

  /**
   * Takes in all of the level above between the inputs' first and last keys, so that it stays
   * disjoint.
   */
  private CompactionPick promote(List<SSTable> inputs, List<SSTable> above, int level) {
    Stream<SSTable> within =
        above.stream()
            .filter(file ->
                inputs.stream()
                        .anyMatch(input ->
                            input
                                    .statistics()
                                    .bounds()
                                    .firstKey()
                                    .compareTo(file.statistics().bounds().lastKey())
                                <= 0)
                    && inputs.stream()
                        .anyMatch(input ->
                            input
                                    .statistics()
                                    .bounds()
                                    .lastKey()
                                    .compareTo(file.statistics().bounds().firstKey())
                                >= 0));
    return into(Stream.concat(inputs.stream(), within).toList(), level);
  }

  private CompactionPick into(List<SSTable> inputs, int level) {
    double scale = (double) bytesOf(inputs) / inputs.stream().mapToLong(SSTable::bytes).sum();
    return new CompactionPick(inputs, level, (_, _, bytes) -> bytes * scale >= fileBytes);
  }

  private static List<SSTable> level(List<SSTable> sstables, int level) {
    return sstables.stream()
        .filter(sstable -> sstable.level() == level)
        .sorted(Comparator.comparing(sstable -> sstable.statistics().bounds().firstKey()))
        .toList();
  }
}
