package dev.ringside.engine.observe.history;

import dev.ringside.engine.base.ByteReader;
import dev.ringside.engine.base.ByteWriter;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.AtomCodec;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.RangeBound;
import dev.ringside.engine.data.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/**
 * As much of a partition as a note keeps, encoded: its first rows, with a stand-in for each long
 * value.
 *
 * <pre>
 * stand-in: | mark: 8 bytes | the value's length: int | its checksum: int |
 * </pre>
 */
public final class Excerpt {
  public static final int MOST_ROWS = 50;
  public static final Excerpt NONE = new Excerpt(Bytes.EMPTY);

  private static final int MOST_BYTES = 16 << 10;
  private static final int LONGEST_VALUE = 256;
  private static final long MARK = 0xFF_00_4C_4F_4E_47_00_FFL;

  private final byte[] encoded;

  Excerpt(byte[] encoded) {
    this.encoded = encoded;
  }

  public static Excerpt of(Partition whole) {
    int rows = Math.min(MOST_ROWS, whole.atoms().size());
    while (!whole.isEmpty()) {
      ByteWriter out = new ByteWriter();
      AtomCodec.writePartition(start(whole, rows), out);
      if (out.size() <= MOST_BYTES) {
        return new Excerpt(out.toBytes());
      } else if (rows == 0) {
        break;
      }
      rows /= 2;
    }
    return NONE;
  }

  private static Partition start(Partition whole, int count) {
    List<Atom> atoms = new ArrayList<>();
    Deletion open = Deletion.NONE;
    for (Atom atom : whole.atoms().subList(0, count)) {
      atoms.add(atom instanceof Row row ? shortened(row) : atom);
      open = atom instanceof RangeBound bound ? bound.after() : open;
    }
    if (!open.isNone()) {
      closeRange(atoms, open);
    }
    return new Partition(whole.key(), whole.deletion(), shortened(whole.staticRow()), atoms);
  }

  private static void closeRange(List<Atom> atoms, Deletion open) {
    if (atoms.getLast() instanceof RangeBound last) {
      atoms.removeLast();
      if (!last.before().isNone()) {
        atoms.add(new RangeBound(last.clustering(), last.before(), Deletion.NONE));
      }
    } else {
      atoms.add(new RangeBound(atoms.getLast().clustering().after(), open, Deletion.NONE));
    }
  }

  private static Row shortened(Row row) {
    return row.retain(
        row.deletion(),
        cell -> {
          byte[] value = cell.value();
          if (value == null || value.length <= LONGEST_VALUE || cell.counter()) {
            return cell;
          }
          byte[] standIn =
              new ByteWriter(16)
                  .writeLong(MARK)
                  .writeInt(value.length)
                  .writeInt(Bytes.checksum(value, 0, value.length))
                  .toBytes();
          return new Cell(
              cell.column(),
              cell.path(),
              cell.timestamp(),
              cell.ttl(),
              cell.localTime(),
              standIn,
              false);
        });
  }

  /** The length of the value that this cell had, if it was too long to be kept. */
  public static OptionalInt lengthLeftOut(Cell cell) {
    byte[] value = cell.value();
    return value != null && value.length == 16 && Bytes.getLong(value, 0) == MARK
        ? OptionalInt.of(Bytes.getInt(value, 8))
        : OptionalInt.empty();
  }

  public Partition partition(PartitionKey key) {
    return encoded.length == 0
        ? Partition.empty(key)
        : AtomCodec.readPartition(new ByteReader(encoded));
  }

  public boolean sameAs(Excerpt other) {
    return Arrays.equals(encoded, other.encoded);
  }

  byte[] encoded() {
    return encoded;
  }

  int bytes() {
    return encoded.length;
  }
}
