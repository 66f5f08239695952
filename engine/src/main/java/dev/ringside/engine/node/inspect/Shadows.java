package dev.ringside.engine.node.inspect;

import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.observe.StoredEntry;
import dev.ringside.engine.storage.sstable.SSTable;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Estimates how much of each SSTable newer data hides, from its first partitions: in ring order,
 * those are a fair sample.
 */
final class Shadows {
  private static final int SAMPLE_ROWS = 40;

  /** A small file is looked at afresh each time. */
  private static final int SMALL_CELLS = 200;

  private static final long FRESH_NANOS = 10_000_000_000L;
  private static final int MOST_AT_ONCE = 12;

  private record Estimate(double share, long nanos) {}

  private final Map<SSTable, Estimate> estimates = new WeakHashMap<>();
  private int allowance;

  /** Each snapshot does only so much, and later ones catch up. */
  void beginSnapshot() {
    allowance = MOST_AT_ONCE;
  }

  /** The share of its values and row markers that are shadowed. */
  double of(SSTable sstable, Fates fates, long nanos) {
    Estimate known = estimates.get(sstable);
    if (sstable.statistics().cells() <= SMALL_CELLS
        || ((known == null || nanos - known.nanos() > FRESH_NANOS) && allowance-- > 0)) {
      known = new Estimate(sample(sstable, fates), nanos);
      estimates.put(sstable, known);
    }
    return known == null ? 0 : known.share();
  }

  private static double sample(SSTable sstable, Fates fates) {
    try {
      return fates.ofSource(sstable.name(), SAMPLE_ROWS).stream()
          .filter(stored -> !stored.entry().kind().isTombstone())
          .mapToInt(stored -> stored.fate() == StoredEntry.Fate.SHADOWED ? 1 : 0)
          .average()
          .orElse(0);
    } catch (DiskException damaged) {
      // The file must still be listed; opening it names the damage.
      return 0;
    }
  }
}
