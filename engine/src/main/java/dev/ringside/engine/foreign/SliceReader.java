package dev.ringside.engine.foreign;

import dev.ringside.engine.base.Search;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.ClusteringOrder;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.RangeBound;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.data.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads slices of one partition, either way, beginning at the block in which each begins. What it
 * gives closes every range tombstone that it opens.
 */
final class SliceReader {
  private final CassandraFile file;
  private final RowMapper mapper;
  private final ClusteringOrder order;
  private final long start;
  private final List<PartitionIndex.Block> blocks;

  /** The cursor is at the partition's first atom. A narrow partition needs no blocks. */
  SliceReader(
      CassandraFile file,
      RowMapper mapper,
      ClusteringOrder order,
      CassandraFile.Cursor cursor,
      List<PartitionIndex.Block> blocks) {
    this.file = file;
    this.mapper = mapper;
    this.order = order;
    start = cursor.start();
    this.blocks =
        new ArrayList<>(
            List.of(new PartitionIndex.Block(cursor.position() - start, Deletion.NONE)));
    this.blocks.addAll(blocks.subList(Math.min(1, blocks.size()), blocks.size()));
  }

  Source<Atom> read(List<Slice> slices, boolean reversed) {
    return Source.of(reversed ? slices.reversed() : slices)
        .flatMap(slice -> reversed ? backwards(slice) : forwards(slice));
  }

  private Input at(int block) {
    return file.data.at(start + blocks.get(block).offset());
  }

  private @Nullable Atom next(Input in) {
    Atom atom = file.decoder.atom(in);
    return atom == null ? null : mapper.atom(atom);
  }

  /** The last block that begins before a place. */
  private int blockOf(Clustering place) {
    return Search.first(
        blocks.size() - 1,
        i -> {
          Atom first = next(at(i + 1));
          return first == null || order.compare(first.clustering(), place) >= 0;
        });
  }

  private Source<Atom> forwards(Slice slice) {
    int block = blockOf(slice.start());
    Input in = at(block);
    Deletion open = blocks.get(block).open();
    while (true) {
      Input rest = in.fork();
      Atom atom = next(in);
      if (atom == null || order.compare(atom.clustering(), slice.start()) > 0) {
        return within(slice.start(), slice.end(), open, () -> next(rest), false);
      }
      open = atom instanceof RangeBound bound ? bound.after() : open;
    }
  }

  private Source<Atom> backwards(Slice slice) {
    int last = blockOf(slice.end());
    List<Atom> before =
        atomsOf(last).stream()
            .filter(atom -> order.compare(atom.clustering(), slice.end()) < 0)
            .toList();
    Deletion open = blocks.get(last).open();
    for (Atom atom : before) {
      open = atom instanceof RangeBound bound ? bound.after() : open;
    }
    Iterable<Integer> downwards =
        IntStream.iterate(last, block -> block >= 0, block -> block - 1)::iterator;
    Source<Atom> all =
        Source.of(downwards)
            .flatMap(block -> Source.of((block == last ? before : atomsOf(block)).reversed()));
    return within(slice.end(), slice.start(), open, all, true);
  }

  private List<Atom> atomsOf(int block) {
    long end = block + 1 < blocks.size() ? start + blocks.get(block + 1).offset() : Long.MAX_VALUE;
    Input in = at(block);
    List<Atom> atoms = new ArrayList<>();
    for (Atom atom; in.position() < end && (atom = next(in)) != null; ) {
      atoms.add(atom);
    }
    return atoms;
  }

  /**
   * The atoms come after {@code from}, where a deletion is in force. They are cut off at {@code
   * to}.
   */
  private Source<Atom> within(
      Clustering from, Clustering to, Deletion inForce, Source<Atom> atoms, boolean reversed) {
    return new Source<>() {
      private Deletion open = Deletion.NONE;
      private boolean begun = inForce.isNone();
      private boolean ended;

      @Override
      public @Nullable Atom next() {
        Atom atom =
            ended
                ? null
                : begun
                    ? atoms.next()
                    : RangeBound.crossing(from, Deletion.NONE, inForce, reversed);
        begun = true;
        if (atom == null
            || (reversed
                    ? order.compare(to, atom.clustering())
                    : order.compare(atom.clustering(), to))
                >= 0) {
          ended = true;
          atom = open.isNone() ? null : RangeBound.crossing(to, open, Deletion.NONE, reversed);
        }
        open = atom instanceof RangeBound bound ? bound.ahead(reversed) : open;
        return atom;
      }
    };
  }
}
