package dev.ringside.engine.data;

import dev.ringside.engine.base.Search;
import java.util.ArrayList;
import java.util.List;

/** The rows between two bounds, in the table's order. Neither bound is a row. */
public record Slice(Clustering start, Clustering end) {
  public static final Slice ALL = new Slice(Clustering.BOTTOM, Clustering.TOP);

  /** One row, or all rows that start with these values. */
  public static Slice of(Clustering prefix) {
    return new Slice(prefix.before(), prefix.after());
  }

  public static boolean isAll(List<Slice> slices) {
    return slices.size() == 1 && slices.getFirst().equals(ALL);
  }

  public boolean isEmpty(ClusteringOrder order) {
    return order.compare(start, end) >= 0;
  }

  public boolean contains(Clustering position, ClusteringOrder order) {
    return order.compare(start, position) < 0 && order.compare(position, end) < 0;
  }

  /** What lies in both. It may be empty. */
  public Slice intersect(Slice other, ClusteringOrder order) {
    return new Slice(
        order.compare(start, other.start) >= 0 ? start : other.start,
        order.compare(end, other.end) <= 0 ? end : other.end);
  }

  /** What lies in one of the slices and also within the bounds. */
  public static List<Slice> clip(List<Slice> slices, Slice bounds, ClusteringOrder order) {
    List<Slice> clipped = new ArrayList<>(slices.size());
    for (Slice slice : slices) {
      Slice part = slice.intersect(bounds, order);
      if (!part.isEmpty(order)) {
        clipped.add(part);
      }
    }
    return clipped;
  }

  /** A slice for each of these sorted rows that lies in one of the slices. */
  public static List<Slice> ofRowsWithin(
      List<Clustering> rows, List<Slice> slices, ClusteringOrder order) {
    List<Slice> within = new ArrayList<>(rows.size());
    for (Clustering row : rows) {
      int next = Search.first(slices.size(), i -> order.compare(slices.get(i).end(), row) > 0);
      if (next < slices.size() && slices.get(next).contains(row, order)) {
        within.add(of(row));
      }
    }
    return within;
  }
}
