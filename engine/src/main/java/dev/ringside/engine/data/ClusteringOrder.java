package dev.ringside.engine.data;

import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The order of rows and bounds in a table's partitions. */
public final class ClusteringOrder implements Comparator<Clustering> {
  private final List<Column> columns;

  public ClusteringOrder(Table table) {
    this(table.clustering());
  }

  public ClusteringOrder(List<Column> columns) {
    this.columns = columns;
  }

  @Override
  public int compare(Clustering a, Clustering b) {
    int lengthA = a.values().length;
    int lengthB = b.values().length;
    for (int i = 0; i < Math.min(lengthA, lengthB); i++) {
      int order = compare(columns.get(i), a.values()[i], b.values()[i]);
      if (order != 0) {
        return order;
      }
    }
    if (lengthA == lengthB) {
      return Integer.compare(a.side(), b.side());
    }
    return lengthA < lengthB ? a.side() : -b.side();
  }

  private static int compare(Column column, byte @Nullable [] a, byte @Nullable [] b) {
    if (a == null || b == null) {
      return Boolean.compare(a != null, b != null);
    }
    return column.descending() ? column.type().compare(b, a) : column.type().compare(a, b);
  }
}
