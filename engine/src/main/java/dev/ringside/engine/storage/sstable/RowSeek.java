package dev.ringside.engine.storage.sstable;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.Search;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.AtomCodec;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.ClusteringOrder;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.data.Slicer;
import dev.ringside.engine.data.Source;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds slices in a stored partition through its row index, so that a read touches only the blocks
 * that it needs, in either direction. A narrow partition is one block.
 */
final class RowSeek implements Slicer.Seek {
  private final DataCursor cursor;
  // A search goes back and forth between the two parts of the row index, which lie chunks apart.
  private final DataCursor positions;
  private final DataCursor blocks;

  private final long firstAtom;
  private final long rowIndex;
  private final ClusteringOrder order;
  private final boolean reversed;
  private int blockCount;

  /** The cursor stands at the partition's first atom. */
  RowSeek(DataCursor cursor, long rowIndex, ClusteringOrder order, boolean reversed) {
    this.cursor = cursor;
    positions = cursor.fork();
    blocks = cursor.fork();
    this.firstAtom = cursor.position();
    this.rowIndex = rowIndex;
    this.order = order;
    this.reversed = reversed;
  }

  @Override
  public Slicer.Position to(Slice slice) {
    if (blockCount == 0) {
      blockCount = rowIndex == 0 ? 1 : (int) positions.seek(rowIndex).next(8).readLong();
    }
    Clustering edge = reversed ? slice.end() : slice.start();
    int number =
        edge.equals(Clustering.BOTTOM)
            ? 0
            : Search.first(
                blockCount - 1, earlier -> order.compare(block(earlier + 1).first(), edge) >= 0);
    if (!reversed) {
      RowBlock block = block(number);
      return new Slicer.Position(
          block.open(), from(edge, cursor.seek(block.position())::nextRecord));
    }
    int[] next = {number};
    Source<Integer> backwards = () -> next[0] >= 0 ? next[0]-- : null;
    return new Slicer.Position(
        number + 1 < blockCount ? block(number + 1).open() : Deletion.NONE,
        from(edge, backwards.flatMap(earlier -> Source.of(recordsOf(earlier).reversed()))));
  }

  /** Of the rows that come before the slice's edge, only the clustering is decoded. */
  private Source<Atom> from(Clustering edge, Source<ByteReader> records) {
    boolean[] reached = {false};
    Predicate<Clustering> isWanted =
        row -> reached[0] = reached[0] || (order.compare(row, edge) < 0) == reversed;
    return records.map(record -> AtomCodec.readAtomIf(record, isWanted));
  }

  private List<ByteReader> recordsOf(int number) {
    long end = number + 1 < blockCount ? block(number + 1).position() : Long.MAX_VALUE;
    long start = block(number).position();
    cursor.seek(start);
    Source<ByteReader> records = () -> cursor.position() < end ? cursor.nextRecord() : null;
    return records.toList();
  }

  private RowBlock block(int number) {
    if (number == 0) {
      return new RowBlock(Clustering.BOTTOM, firstAtom, Deletion.NONE);
    }
    long position = positions.seek(rowIndex + 8 + 8L * number).next(8).readLong();
    return RowBlock.read(requireNonNull(blocks.seek(position).nextRecord()));
  }
}
