package dev.ringside.engine.storage.sstable;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.data.AtomCodec;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.Deletion;

/**
 * An entry of a wide partition's row index: a run of atoms, and the range tombstone in force ahead
 * of its first.
 */
record RowBlock(Clustering first, long position, Deletion open) {
  void write(ByteWriter out) {
    AtomCodec.writeClustering(first, out);
    out.writeVarint(position);
    AtomCodec.writeDeletion(open, out);
  }

  static RowBlock read(ByteReader in) {
    return new RowBlock(AtomCodec.readClustering(in), in.readVarint(), AtomCodec.readDeletion(in));
  }
}
