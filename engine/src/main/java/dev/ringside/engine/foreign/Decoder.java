package dev.ringside.engine.foreign;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.data.Atom;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.RangeBound;
import dev.ringside.engine.data.Row;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads partitions from Data.db. A cell's column is its place among the header's fields, and its
 * value and path are as the file has them.
 *
 * <pre>
 * partition:  | key | deletion | static row, if the header has statics | atom | ... | END |
 * row:        | flags | clustering | size | size before | marker | deletion | columns present | cells |
 * bound:      | flags | kind | count | clustering | size | size before | one or two deletions |
 * cell:       | flags | timestamp | local time | ttl | path | value |
 * </pre>
 */
final class Decoder {
  private static final int END = 1;
  private static final int IS_BOUND = 2;
  private static final int HAS_MARKER = 4;
  private static final int HAS_TTL = 8;
  private static final int HAS_DELETION = 0x10;
  private static final int HAS_ALL_COLUMNS = 0x20;
  private static final int CLEARS_COLLECTIONS = 0x40;
  private static final int HAS_MORE_FLAGS = 0x80;

  private static final int DELETED = 1;
  private static final int EXPIRING = 2;
  private static final int EMPTY = 4;
  private static final int ROWS_TIMESTAMP = 8;
  private static final int ROWS_TTL = 0x10;

  /** For each kind of bound: its side, and whether it closes a range and opens one. */
  private static final String KINDS = "<c  < o <co         >co >c  > o ";

  /** A few bytes in a file are fifty in memory. */
  private static final int MOST_CELLS = 2_000_000;

  private static final int MOST_IN_BITMAP = 63;

  /** What stands before a partition's rows. */
  record Head(byte[] key, Deletion deletion, Row staticRow) {}

  private final Header header;
  private final boolean recent;

  Decoder(Header header, FileSet files) {
    this.header = header;
    recent = files.isSince("oa");
  }

  Head head(Input in) {
    byte[] key = in.readShortBytes();
    Deletion deletion = wholeDeletion(in);
    if (header.statics().isEmpty()) {
      return new Head(key, deletion, Row.EMPTY);
    }
    int flags = in.readByte();
    in.require((flags & HAS_MORE_FLAGS) != 0 && (in.readByte() & 1) != 0);
    return new Head(key, deletion, row(in, flags, Clustering.EMPTY, header.statics(), 0));
  }

  /** One that does not count from the header's times, as a partition's or one in an index. */
  Deletion wholeDeletion(Input in) {
    if (!recent) {
      int localTime = in.readInt();
      return deletion(in.readLong(), Integer.toUnsignedLong(localTime));
    }
    long first = in.readByte();
    return first >= 0x80
        ? Deletion.NONE
        : deletion(first << 56 | in.readNumber(7), in.readNumber(4));
  }

  private static Deletion deletion(long timestamp, long localTime) {
    return timestamp == Long.MIN_VALUE ? Deletion.NONE : new Deletion(timestamp, localTime);
  }

  /** Null at the end of the partition. */
  @Nullable Atom atom(Input in) {
    while (true) {
      int flags = in.readByte();
      if ((flags & END) != 0) {
        return null;
      } else if ((flags & IS_BOUND) != 0) {
        int kind = in.readByte();
        Clustering place = bound(in, kind, header.clustering());
        in.readVint();
        in.readVint();
        Deletion closed = KINDS.charAt(4 * kind + 1) == 'c' ? deletion(in) : Deletion.NONE;
        return new RangeBound(
            place, closed, KINDS.charAt(4 * kind + 2) == 'o' ? deletion(in) : Deletion.NONE);
      }
      Row row = row(in, flags, clustering(in, flags), header.regulars(), header.statics().size());
      if (!row.isEmpty()) {
        return row;
      }
    }
  }

  /** Passes one atom unread. Returns false, having passed the end, if there is none. */
  boolean skipAtom(Input in) {
    int flags = in.readByte();
    if ((flags & END) != 0) {
      return false;
    }
    var _ =
        (flags & IS_BOUND) != 0
            ? bound(in, in.readByte(), header.clustering())
            : clustering(in, flags);
    in.skip(in.readVint());
    return true;
  }

  private Clustering clustering(Input in, int flags) {
    in.require((flags & HAS_MORE_FLAGS) == 0 || (in.readByte() & 1) == 0);
    return values(in, header.clustering().size(), header.clustering());
  }

  static Clustering bound(Input in, int kind, List<StoredType> types) {
    in.require(4 * kind < KINDS.length() && KINDS.charAt(4 * kind) != ' ');
    Clustering prefix = values(in, in.readShort(), types);
    return KINDS.charAt(4 * kind) == '<' ? prefix.before() : prefix.after();
  }

  /** Each 32 values come after two bits for each: whether it is empty, and whether it is null. */
  static Clustering values(Input in, int count, List<StoredType> types) {
    in.require(count <= types.size());
    byte[] @Nullable [] values = new byte[count][];
    long bits = 0;
    for (int i = 0; i < count; i++, bits >>>= 2) {
      bits = i % 32 == 0 ? in.readVint() : bits;
      if ((bits & 2) == 0) {
        values[i] = (bits & 1) != 0 ? Bytes.EMPTY : types.get(i).read(in);
      }
    }
    return count == 0 ? Clustering.EMPTY : Clustering.row(values);
  }

  private Row row(
      Input in, int flags, Clustering clustering, List<Header.Field> fields, int firstId) {
    long size = in.readVint();
    long end = in.position() + in.count(size, 1);
    in.readVint();
    Cell marker = null;
    if ((flags & HAS_MARKER) != 0) {
      long timestamp = timestamp(in);
      int ttl = (flags & HAS_TTL) == 0 ? 0 : ttl(in);
      long dies = (flags & HAS_TTL) == 0 ? Cell.NEVER : localTime(in);
      marker = new Cell(Cell.MARKER, null, timestamp, ttl, dies, Bytes.EMPTY, false);
    }
    Deletion deletion = (flags & HAS_DELETION) == 0 ? Deletion.NONE : deletion(in);
    BitSet absent = (flags & HAS_ALL_COLUMNS) != 0 ? null : absent(in, fields.size());
    List<Cell> cells = new ArrayList<>(fields.size());
    for (int i = 0; i < fields.size(); i++) {
      StoredType stored = fields.get(i).stored();
      if (absent != null && absent.get(i)) {
        continue;
      } else if (!stored.type().isMultiCell()) {
        cells.add(cell(in, firstId + i, stored, marker));
        continue;
      }
      Deletion cleared = (flags & CLEARS_COLLECTIONS) == 0 ? Deletion.NONE : deletion(in);
      if (!cleared.isNone()) {
        cells.add(Cell.tombstone(firstId + i, null, cleared.timestamp(), cleared.localTime()));
      }
      int count = in.count(in.readVint(), 2);
      in.require(cells.size() + count <= MOST_CELLS);
      for (; count > 0; count--) {
        cells.add(cell(in, firstId + i, stored, marker));
      }
    }
    in.require(in.position() == end);
    return new Row(clustering, marker, deletion, cells.toArray(new Cell[cells.size()]));
  }

  /** A bitmap or, among many columns, the places of those present or of those absent. */
  private static BitSet absent(Input in, int columns) {
    long code = in.readVint();
    if (columns <= MOST_IN_BITMAP || code == 0) {
      return BitSet.valueOf(new long[] {code});
    }
    in.require(code > 0 && code <= columns);
    boolean listsPresent = columns - code < columns / 2;
    BitSet listed = new BitSet(columns);
    for (long left = listsPresent ? columns - code : code; left > 0; left--) {
      long place = in.readVint();
      in.require(place >= 0 && place < columns);
      listed.set((int) place);
    }
    listed.flip(0, listsPresent ? columns : 0);
    return listed;
  }

  private Cell cell(Input in, int id, StoredType stored, @Nullable Cell marker) {
    int flags = in.readByte();
    if (marker == null && (flags & (ROWS_TIMESTAMP | ROWS_TTL)) != 0) {
      throw in.malformed();
    }
    long timestamp =
        marker != null && (flags & ROWS_TIMESTAMP) != 0 ? marker.timestamp() : timestamp(in);
    long localTime;
    int ttl;
    if (marker != null && (flags & ROWS_TTL) != 0) {
      localTime = marker.localTime();
      ttl = marker.ttl();
    } else {
      localTime = (flags & (DELETED | EXPIRING)) == 0 ? Cell.NEVER : localTime(in);
      ttl = (flags & EXPIRING) == 0 ? 0 : ttl(in);
    }
    boolean ofMany = stored.type().isMultiCell();
    byte[] path = ofMany ? in.readVintBytes() : null;
    byte[] value =
        (flags & EMPTY) != 0 ? Bytes.EMPTY : ofMany ? in.readVintBytes() : stored.read(in);
    return new Cell(
        id, path, timestamp, ttl, localTime, (flags & DELETED) != 0 ? null : value, false);
  }

  private long timestamp(Input in) {
    return header.leastTimestamp() + in.readVint();
  }

  private long localTime(Input in) {
    return Integer.toUnsignedLong(header.leastLocalTime() + (int) in.readVint());
  }

  private int ttl(Input in) {
    int ttl = header.leastTtl() + (int) in.readVint();
    in.require(ttl >= 0);
    return ttl;
  }

  private Deletion deletion(Input in) {
    return deletion(timestamp(in), localTime(in));
  }
}
