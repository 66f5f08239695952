package dev.ringside.engine.storage.sstable;

import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.schema.Table;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A memtable or an SSTable. What it gives is not merged: it may hold things that its own deletions
 * hide.
 */
public interface DataSource {
  /** {@code memtable}, or {@code sstable-} and its number. */
  String name();

  long minTimestamp();

  /** False only if it surely lacks the key. */
  boolean mayHold(PartitionKey key);

  @Nullable PartitionStream partition(
      Table table, PartitionKey key, List<Slice> slices, boolean reversed, ReadContext context);

  Source<PartitionStream> scan(
      Table table,
      PartitionKey first,
      long lastToken,
      Function<PartitionKey, List<Slice>> slices,
      boolean reversed,
      ReadContext context);

  default Source<PartitionStream> scanAll(Table table) {
    return scan(
        table,
        PartitionKey.firstOf(Long.MIN_VALUE),
        Long.MAX_VALUE,
        _ -> List.of(Slice.ALL),
        false,
        ReadContext.PLAIN);
  }
}
