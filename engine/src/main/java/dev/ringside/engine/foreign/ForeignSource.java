package dev.ringside.engine.foreign;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.ClusteringOrder;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.PartitionStream;
import dev.ringside.engine.data.RangeBound;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.data.Source;
import dev.ringside.engine.data.census.TombstoneCounts;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.sstable.BorrowedFile;
import dev.ringside.engine.storage.sstable.ReadContext;
import dev.ringside.engine.storage.sstable.SSTable;
import dev.ringside.engine.storage.sstable.Statistics;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One of Cassandra's SSTables as a source of a table's rows. Any thread may read it. It passes over
 * what is damaged, and tells its listener, so that the rest can still be read.
 */
public final class ForeignSource implements BorrowedFile, AutoCloseable {
  /** Cassandra lists the blocks of a partition from 4 KB or 64 KB on. Below this, all is read. */
  private static final int NARROW_BYTES = 16 << 10;

  /** Further than this, the index finds the next partition sooner. */
  private static final int MOST_SKIPPED = 100;

  private record Blocks(PartitionKey key, List<PartitionIndex.Block> list) {}

  private final Description description;
  private final CassandraFile file;
  private final RowMapper mapper;
  private final ClusteringOrder order;
  private final @Nullable KeyFilter filter;
  private final BiConsumer<Path, Message> onFault;
  private final Statistics statistics;
  private volatile @Nullable Blocks lastBlocks;

  /** Throws a {@link DiskException} if it cannot be read at all. */
  public ForeignSource(Description description, Table table, BiConsumer<Path, Message> onFault) {
    this.description = description;
    this.onFault = onFault;
    if (!description.isMurmur3()) {
      throw FileSet.unreadable(
          path(), ForeignMessage.OTHER_PARTITIONER.of(description.partitioner()));
    }
    Header header = description.header().frozenAsIn(table);
    mapper = new RowMapper(table, header, description.files());
    order = new ClusteringOrder(table);
    file = new CassandraFile(description, header);
    try {
      statistics = estimate(file.index().keyRange());
      filter = KeyFilter.open(description.files());
    } catch (DiskException e) {
      file.close();
      throw e;
    }
    if (!mapper.unknown().isEmpty()) {
      onFault.accept(
          path(), ForeignMessage.UNKNOWN_COLUMNS.of(path(), mapper.unknown(), table.cql()));
    }
  }

  /** The file tells only when its cells die, and not which are tombstones. */
  private Statistics estimate(List<byte[]> keys) {
    Stats stats = description.stats();
    Stats.Times times = stats.times();
    long deaths = stats.drops().values().stream().mapToLong(Long::longValue).sum();
    return new Statistics(
        new Statistics.Sizes(
            file.data.fileBytes(),
            file.data.length(),
            file.data.fileBytes(),
            stats.sizes().isEmpty() ? 0 : stats.sizes().firstKey(),
            stats.sizes().isEmpty() ? 0 : stats.sizes().lastKey()),
        new Statistics.Counts(Math.max(1, stats.partitions()), stats.rows(), stats.columnsSet()),
        new Statistics.Times(times.minTimestamp(), times.maxTimestamp(), times.maxLocalTime()),
        new Statistics.Bounds(
            PartitionKey.of(keys.getFirst()), PartitionKey.of(keys.getLast()), Slice.ALL, true),
        new Statistics.Tombstones(
            new TombstoneCounts(0, 0, 0, 0, times.maxTtl() == 0 ? deaths : 0),
            stats.drops().entrySet().stream()
                .map(drop ->
                    new Statistics.Deaths(
                        drop.getKey() - times.minTtl(), drop.getKey(), drop.getValue()))
                .toList(),
            List.of()));
  }

  public SSTable asSSTable(long number, long now) {
    return new SSTable(
        number, this, statistics, Math.clamp(description.stats().level(), 0, 8), now);
  }

  @Override
  public Path path() {
    return description.files().data();
  }

  @Override
  public String name() {
    return description.files().prefix();
  }

  @Override
  public long minTimestamp() {
    return statistics.times().minTimestamp();
  }

  @Override
  public boolean mayHold(PartitionKey key) {
    return filter == null || Boolean.TRUE.equals(guarded(() -> filter.mayContain(key.bytes())));
  }

  @Override
  public @Nullable PartitionStream partition(
      Table table, PartitionKey key, List<Slice> slices, boolean reversed, ReadContext context) {
    return guarded(() -> {
      CassandraFile.Cursor found = file.find(key.bytes());
      return found == null ? null : stream(found, key, slices, reversed);
    });
  }

  @Override
  public Source<PartitionStream> scan(
      Table table,
      PartitionKey first,
      long lastToken,
      Function<PartitionKey, List<Slice>> slices,
      boolean reversed,
      ReadContext context) {
    return new Source<>() {
      private CassandraFile.@Nullable Cursor last;

      // Null once there is no more.
      private @Nullable PartitionKey from = first;

      @Override
      public @Nullable PartitionStream next() {
        while (from != null) {
          PartitionKey least = from;
          CassandraFile.Cursor before = last;
          last = null;
          PartitionStream found = before == null ? null : guarded(() -> following(before, least));
          found = found != null || from == null ? found : guarded(() -> throughIndex(least));
          if (found != null) {
            return found;
          }
        }
        return null;
      }

      private @Nullable PartitionStream following(CassandraFile.Cursor before, PartitionKey least) {
        Input end = before.end(MOST_SKIPPED);
        if (end == null) {
          return null;
        }
        CassandraFile.Cursor next = file.at(end);
        if (next == null) {
          from = null;
          return null;
        }
        PartitionKey key = mapper.key(next.key());
        end.require(key.compareTo(least) >= 0);
        return reaches(key) ? open(next, key) : null;
      }

      // If the index fails the scan ends, and if the partition does it goes on after it.
      private @Nullable PartitionStream throughIndex(PartitionKey least) {
        from = null;
        PartitionIndex.Entry entry = file.index().ceiling(least);
        return entry != null && reaches(entry.key())
            ? open(file.at(entry), mapper.key(entry.key().bytes()))
            : null;
      }

      private boolean reaches(PartitionKey key) {
        from = key.token() <= lastToken ? key.successor() : null;
        return from != null;
      }

      private PartitionStream open(CassandraFile.Cursor cursor, PartitionKey key) {
        last = cursor;
        return stream(cursor, key, slices.apply(key), reversed);
      }
    };
  }

  private PartitionStream stream(
      CassandraFile.Cursor cursor, PartitionKey key, List<Slice> slices, boolean reversed) {
    Row statics = mapper.row(cursor.staticRow());
    if (mapper.staticIsTheRow) {
      return new PartitionStream(
          key,
          cursor.deletion(),
          Row.EMPTY,
          Source.of(statics.isEmpty() || slices.isEmpty() ? List.of() : List.of(statics)));
    }
    Source<Atom> atoms =
        Slice.isAll(slices) && !reversed
            ? ((Source<Atom>) cursor::next).map(mapper::atom)
            : slices.isEmpty()
                ? Source.empty()
                : new SliceReader(file, mapper, order, cursor, blocksOf(key))
                    .read(slices, reversed);
    return new PartitionStream(key, cursor.deletion(), statics, upToDamage(atoms, reversed));
  }

  /** A long read comes back to the same partition many times. */
  private List<PartitionIndex.Block> blocksOf(PartitionKey key) {
    if (statistics.sizes().maxPartitionBytes() < NARROW_BYTES) {
      return List.of();
    }
    Blocks known = lastBlocks;
    if (known == null || !known.key().equals(key)) {
      PartitionIndex.Entry entry = file.index().ceiling(key);
      known =
          new Blocks(
              key, entry == null || !entry.key().equals(key) ? List.of() : entry.blocks().get());
      lastBlocks = known;
    }
    return known.list();
  }

  /** A range tombstone that the damage leaves open ends after the last row that could be read. */
  private Source<Atom> upToDamage(Source<Atom> atoms, boolean reversed) {
    return new Source<>() {
      private Deletion open = Deletion.NONE;
      private @Nullable Clustering reached;
      private boolean ended;

      @Override
      public @Nullable Atom next() {
        Atom atom = ended ? null : guarded(this::inOrder);
        ended = atom == null;
        if (atom == null && !open.isNone()) {
          Clustering last = requireNonNull(reached);
          Clustering end =
              last.side() == Clustering.AT ? (reversed ? last.before() : last.after()) : last;
          atom = RangeBound.crossing(end, open, Deletion.NONE, reversed);
        }
        open = atom instanceof RangeBound bound ? bound.ahead(reversed) : open;
        return atom;
      }

      private @Nullable Atom inOrder() {
        Atom atom = atoms.next();
        if (atom != null) {
          if (reached != null
              && (reversed
                      ? order.compare(reached, atom.clustering())
                      : order.compare(atom.clustering(), reached))
                  < 0) {
            throw file.data.damaged(ForeignMessage.OUT_OF_ORDER.of());
          }
          reached = atom.clustering();
        }
        return atom;
      }
    };
  }

  /** Null if it meets damage. */
  private <T> @Nullable T guarded(Supplier<@Nullable T> read) {
    try {
      return read.get();
    } catch (DiskException damage) {
      onFault.accept(path(), damage.message());
    } catch (CqlException | IndexOutOfBoundsException | IllegalArgumentException _) {
      onFault.accept(path(), file.data.damaged(ForeignMessage.WRONG_TYPE.of()).message());
    }
    return null;
  }

  @Override
  public void close() {
    file.close();
    if (filter != null) {
      filter.close();
    }
  }
}
