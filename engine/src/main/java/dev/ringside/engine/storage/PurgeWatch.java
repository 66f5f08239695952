package dev.ringside.engine.storage;

import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.Purge;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.observe.NodeContext;
import dev.ringside.engine.observe.history.Excerpt;
import dev.ringside.engine.observe.history.Fact;
import dev.ringside.engine.observe.history.Note;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.sstable.SSTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Gathers what one compaction drops of the partitions that were followed when it began. The worker
 * fills it, and the loop reads it once the last step is done.
 */
final class PurgeWatch {
  private final NodeContext node;
  private final Table table;
  private final Set<PartitionKey> followed;
  private final List<Partition> purged = new ArrayList<>();
  private final List<PartitionKey> disowned = new ArrayList<>();

  PurgeWatch(NodeContext node, Table table) {
    this.node = node;
    this.table = table;
    followed = Set.copyOf(node.histories().keysOf(table.id()));
  }

  /** The same partition, on its way to this purge. */
  PartitionStream before(Purge purge, PartitionStream partition) {
    if (!followed.contains(partition.key())) {
      return partition;
    }
    List<Atom> atoms = new ArrayList<>();
    Row staticRow = purge.purgedOf(partition.staticRow()) instanceof Row row ? row : Row.EMPTY;
    purged.add(
        new Partition(partition.key(), purge.purgedOf(partition.deletion()), staticRow, atoms));
    return new PartitionStream(
        partition.key(),
        partition.deletion(),
        partition.staticRow(),
        partition
            .atoms()
            .map(atom -> {
              Atom gone = atoms.size() < Excerpt.MOST_ROWS ? purge.purgedOf(atom) : null;
              if (gone != null) {
                atoms.add(gone);
              }
              return atom;
            }));
  }

  void disowned(PartitionKey key) {
    if (followed.contains(key)) {
      disowned.add(key);
    }
  }

  /** The {@code expired} inputs were dropped unread. They must still be open. */
  void commit(List<SSTable> expired) {
    for (PartitionKey key :
        expired.isEmpty() ? List.<PartitionKey>of() : node.histories().keysOf(table.id())) {
      notePurge(key, Witness.read(table, expired, key, List.of(Slice.ALL)));
    }
    purged.forEach(gone -> notePurge(gone.key(), Excerpt.of(gone)));
    disowned.forEach(
        key -> node.histories().note(table.id(), key, Fact.of(node.id(), Note.Kind.CLEANUP)));
  }

  private void notePurge(PartitionKey key, Excerpt gone) {
    if (!gone.sameAs(Excerpt.NONE)) {
      node.histories()
          .note(
              table.id(),
              key,
              Fact.of(node.id(), Note.Kind.PURGE)
                  .with(table.options().gcGraceSeconds())
                  .about(gone));
    }
  }
}
