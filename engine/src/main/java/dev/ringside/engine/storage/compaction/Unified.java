package dev.ringside.engine.storage.compaction;

import dev.ringside.engine.storage.sstable.SSTable;
import dev.ringside.engine.topology.TokenRange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * UCS: files are levelled by density, and a level compacts where enough of its files cover one key.
 */
final class Unified extends CompactionStrategy {
  private static final int MAX_LEVELS = 32;

  Unified(StrategyOptions options) {
    super(options);
  }

  @Override
  @Nullable CompactionPick nextMerge(List<SSTable> sstables) {
    double flushBytes =
        Math.max(
            StrategyOptions.MIB,
            options.bytes(
                "flush_size_override",
                (double) sstables.stream().mapToLong(SSTable::weight).min().orElse(0)));
    TreeMap<Integer, List<SSTable>> levels =
        sstables.stream()
            .collect(
                Collectors.groupingBy(
                    sstable -> levelOf(density(List.of(sstable)), flushBytes),
                    TreeMap::new,
                    Collectors.toList()));
    List<SSTable> best = null;
    int bestDepth = 0;
    for (Map.Entry<Integer, List<SSTable>> level : levels.entrySet()) {
      int threshold = scaling(level.getKey()) > 0 ? fanout(level.getKey()) : 2;
      for (List<SSTable> chain : chains(level.getValue())) {
        int depth = depth(chain);
        if (depth >= threshold && depth > bestDepth) {
          best = chain;
          bestDepth = depth;
        }
      }
    }
    return best == null ? null : all(best);
  }

  @Override
  public CompactionPick all(List<SSTable> inputs) {
    long shards = shards(density(inputs));
    return new CompactionPick(
        inputs, 0, (next, last, _) -> shardOf(next, shards) != shardOf(last, shards));
  }

  @Override
  public boolean seeksExpiredFiles() {
    return true;
  }

  @Override
  boolean rewritesLoneFiles() {
    return false;
  }

  /** Cassandra's w: above 0 is tiered, below 0 is leveled. */
  private int scaling(int level) {
    String[] parameters = options.text("scaling_parameters", "T4").split(" *, *", -1);
    String parameter = parameters[Math.min(level, parameters.length - 1)];
    return switch (parameter.charAt(0)) {
      case 'N' -> 0;
      case 'T' -> Integer.parseInt(parameter.substring(1)) - 2;
      case 'L' -> 2 - Integer.parseInt(parameter.substring(1));
      default -> Integer.parseInt(parameter);
    };
  }

  private int fanout(int level) {
    return 2 + Math.abs(scaling(level));
  }

  private int levelOf(double density, double flushBytes) {
    int level = 0;
    for (double end = flushBytes * (fanout(0) - 0.9);
        density >= end && level < MAX_LEVELS;
        end *= fanout(level)) {
      level++;
    }
    return level;
  }

  /**
   * Bytes for the whole ring, were it all as full. Files with too few keys to tell count as
   * covering it.
   */
  private static double density(List<SSTable> files) {
    long first =
        files.stream()
            .mapToLong(file -> file.statistics().bounds().firstKey().token())
            .min()
            .orElseThrow();
    long last =
        files.stream()
            .mapToLong(file -> file.statistics().bounds().lastKey().token())
            .max()
            .orElseThrow();
    double share = new TokenRange(first, last).share();
    return bytesOf(files) / (share < 0x1p-48 ? 1 : share);
  }

  /** Groups of files that overlap, directly or through others. */
  private static List<List<SSTable>> chains(List<SSTable> files) {
    List<List<SSTable>> chains = new ArrayList<>();
    for (SSTable file :
        files.stream()
            .sorted(Comparator.comparing(sstable -> sstable.statistics().bounds().firstKey()))
            .toList()) {
      if (chains.isEmpty()
          || chains.getLast().stream()
              .noneMatch(earlier -> earlier.statistics().overlaps(file.statistics()))) {
        chains.add(new ArrayList<>());
      }
      chains.getLast().add(file);
    }
    return chains;
  }

  /** The most files that cover one key. */
  private static int depth(List<SSTable> chain) {
    return chain.stream()
        .mapToInt(file ->
            (int)
                chain.stream()
                    .filter(
                        other -> other.statistics().spans(file.statistics().bounds().firstKey()))
                    .count())
        .max()
        .orElse(0);
  }

  private long shards(double density) {
    long base = (long) options.number("base_shard_count", 4);
    double minimum = options.bytes("min_sstable_size", 100.0 * StrategyOptions.MIB);
    if (minimum > 0 && density < minimum * base) {
      return Math.min(
          Long.highestOneBit(Math.max(1, (long) (density / minimum))), Long.lowestOneBit(base));
    }
    double target = options.bytes("target_sstable_size", 1024.0 * StrategyOptions.MIB);
    double doublings =
        (1 - options.number("sstable_growth", 0.333))
            * Math.log(density / (base * target))
            / Math.log(2);
    return base << Math.clamp(Math.round(doublings), 0, 20);
  }

  private static long shardOf(long token, long shards) {
    return Math.unsignedMultiplyHigh(token - Long.MIN_VALUE, shards);
  }
}
