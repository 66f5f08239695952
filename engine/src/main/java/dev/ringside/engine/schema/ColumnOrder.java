package dev.ringside.engine.schema;

import dev.ringside.engine.base.Bytes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** The orders in which Cassandra lists the columns outside the primary key. */
public final class ColumnOrder {
  /** The order of DESCRIBE: by kind, key position, then single cells before multi-cell columns. */
  public static final Comparator<Column> DECLARED =
      Comparator.comparing(Column::kind)
          .thenComparingInt(Column::position)
          .thenComparing(column -> column.type().isMultiCell())
          .thenComparing(ColumnOrder::sortKey, Arrays::compareUnsigned);

  private ColumnOrder() {}

  /** The order of SELECT *, which interleaves single-cell and multi-cell columns by name. */
  static List<Column> selected(List<Column> columns) {
    List<Column> sorted = columns.stream().sorted(DECLARED).toList();
    List<Column> result = new ArrayList<>();
    for (ColumnKind kind : ColumnKind.values()) {
      Deque<Column> simple = new ArrayDeque<>();
      Deque<Column> complex = new ArrayDeque<>();
      for (Column column : sorted) {
        if (column.kind() == kind) {
          (column.type().isMultiCell() ? complex : simple).add(column);
        }
      }
      while (!simple.isEmpty() && !complex.isEmpty()) {
        int order = Arrays.compare(name(simple.getFirst()), name(complex.getFirst()));
        result.add((order < 0 ? simple : complex).removeFirst());
      }
      result.addAll(simple);
      result.addAll(complex);
    }
    return List.copyOf(result);
  }

  /** The first byte of a name counts as signed, and the others as unsigned. */
  private static byte[] sortKey(Column column) {
    byte[] key = name(column);
    if (key.length > 0) {
      key[0] ^= Byte.MIN_VALUE;
    }
    return key;
  }

  private static byte[] name(Column column) {
    return Bytes.ofText(column.name());
  }
}
