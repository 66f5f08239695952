package dev.ringside.engine.storage.cache;

import dev.ringside.engine.base.Lru;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.PartitionBuffer;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.RangeBound;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.schema.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The first rows of partitions, already merged, for tables whose {@code rows_per_partition} asks
 * for it. A write to a partition evicts it.
 */
public final class RowCache {
  /** However many rows a table asks for. */
  private static final int MAX_ATOMS = 10_000;

  private record Key(UUID table, PartitionKey partition) {}

  /**
   * It holds all of the partition that lies within {@code covered}, which starts at the partition's
   * start.
   */
  public record Head(PartitionBuffer content, Slice covered, long bytes) {}

  private final Lru<Key, Head> heads;
  private final LongSupplier capacity;
  private long requests;
  private long hits;

  RowCache(LongSupplier capacity) {
    this.capacity = capacity;
    heads = new Lru<>(capacity, Head::bytes);
  }

  public static int rowsWanted(Table table) {
    String option = table.options().caching().getOrDefault("rows_per_partition", "NONE");
    return option.equalsIgnoreCase("NONE")
        ? 0
        : option.equalsIgnoreCase("ALL")
            ? MAX_ATOMS
            : Math.clamp(Long.parseLong(option), 0, MAX_ATOMS);
  }

  public @Nullable Head get(Table table, PartitionKey key) {
    Head head = heads.get(new Key(table.id(), key));
    requests++;
    hits += head == null ? 0 : 1;
    return head;
  }

  /** Caches the start of a partition, up to a place where no range tombstone is open. */
  public Head fill(Table table, PartitionStream whole, int rows) {
    List<Atom> atoms = new ArrayList<>();
    Clustering end = Clustering.TOP;
    int closedAtoms = 0;
    boolean inRange = false;
    for (Atom atom = whole.atoms().next(); atom != null; atom = whole.atoms().next()) {
      if (atoms.size() >= rows) {
        atoms = atoms.subList(0, closedAtoms);
        Clustering last = atoms.isEmpty() ? Clustering.BOTTOM : atoms.getLast().clustering();
        end = last.side() == Clustering.AT ? last.after() : last;
        break;
      }
      atoms.add(atom);
      inRange = atom instanceof RangeBound bound ? !bound.after().isNone() : inRange;
      closedAtoms = inRange ? closedAtoms : atoms.size();
    }
    Partition start = new Partition(whole.key(), whole.deletion(), whole.staticRow(), atoms);
    PartitionBuffer content = new PartitionBuffer(whole.key());
    content.add(table, start);
    Head head =
        new Head(
            content,
            new Slice(Clustering.BOTTOM, end),
            new Mutation(table, start).encoded().length + 200L * (atoms.size() + 1));
    if (head.bytes() <= capacity.getAsLong()) {
      heads.put(new Key(table.id(), whole.key()), head);
    }
    return head;
  }

  public void evict(Table table, PartitionKey key) {
    heads.remove(new Key(table.id(), key));
  }

  public void evict(Table table) {
    heads.removeIf(key -> key.table().equals(table.id()));
  }

  void fit() {
    heads.fit();
  }

  public void clear() {
    heads.clear();
  }

  public long entries() {
    return heads.size();
  }

  public long bytes() {
    return heads.weight();
  }

  public long capacity() {
    return capacity.getAsLong();
  }

  public long requests() {
    return requests;
  }

  public long hits() {
    return hits;
  }
}
