package dev.ringside.engine.lab.inspect;

import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.storage.TableStore;
import dev.ringside.engine.storage.memtable.Memtable;
import dev.ringside.engine.storage.sstable.SSTable;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/**
 * Estimates how much of each SSTable newer data hides, from its first partitions: in ring order,
 * those are a fair sample.
 */
final class ShadowedDataEstimates {
  private static final int SAMPLE_ROWS = 40;

  /** A small file is looked at afresh after every change. */
  private static final int SMALL_CELLS = 200;

  private static final long BUSY_NANOS = 30_000_000_000L;
  private static final int MOST_AT_ONCE = 12;

  /** Equal for as long as nothing is written, flushed or compacted. */
  private record Content(List<Long> sstables, long written) {
    static Content of(TableStore store) {
      long written = 0;
      for (Memtable memtable : store.memtables()) {
        written += memtable.written().cells() + memtable.written().tombstones();
      }
      return new Content(store.sstables().stream().map(SSTable::number).toList(), written);
    }
  }

  private record Estimate(double share, Content content, long nanos) {}

  private final Map<SSTable, Estimate> estimates = new WeakHashMap<>();
  private final Map<TableStore, Content> lastSeen = new WeakHashMap<>();
  private int allowance;

  /** Each snapshot does only so much, and later ones catch up. */
  void beginSnapshot() {
    allowance = MOST_AT_ONCE;
  }

  /**
   * The share of each SSTable's values and row markers that is shadowed. While writes go on, a
   * large file is sampled only now and then; once they pause, at once.
   */
  ToDoubleFunction<SSTable> of(TableStore store, Supplier<CompactionPreview> preview, long nanos) {
    Content content = Content.of(store);
    boolean paused = content.equals(lastSeen.put(store, content));
    return sstable -> {
      Estimate known = estimates.get(sstable);
      if (known != null && known.content().equals(content)) {
        return known.share();
      }
      boolean due = known == null || paused || nanos - known.nanos() > BUSY_NANOS;
      if (sstable.statistics().counts().cells() <= SMALL_CELLS || (due && allowance-- > 0)) {
        known = new Estimate(sample(sstable, preview.get()), content, nanos);
        estimates.put(sstable, known);
      }
      return known == null ? 0 : known.share();
    };
  }

  private static double sample(SSTable sstable, CompactionPreview preview) {
    try {
      return preview.ofSource(sstable.name(), SAMPLE_ROWS).stream()
          .filter(stored -> !stored.entry().kind().isTombstone())
          .mapToInt(stored -> stored.fate().isHidden() ? 1 : 0)
          .average()
          .orElse(0);
    } catch (DiskException damaged) {
      // The file must still be listed; opening it names the damage.
      return 0;
    }
  }
}
