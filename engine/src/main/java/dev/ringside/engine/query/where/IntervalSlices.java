package dev.ringside.engine.query.where;

import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.ClusteringOrder;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.query.term.Scope;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns bounds on values into slices in the table's order. Where the columns of a bound sort in
 * different directions, the rows that meet it are not adjacent, and make several slices.
 */
final class IntervalSlices {
  private final List<Column> columns;
  private final ClusteringOrder order;
  private final List<Interval.Bound> bounds;
  private final List<Clustering> values = new ArrayList<>(2);

  IntervalSlices(Table table, @Nullable Interval interval, Scope scope) {
    columns = table.clustering();
    order = new ClusteringOrder(table);
    bounds = interval == null ? List.of() : interval.bounds();
    bounds.forEach(bound -> values.add(Clustering.row(bound.values(scope))));
  }

  /** The rows within the bounds under each of the prefixes, which are sorted. */
  List<Slice> under(List<byte[][]> prefixes) {
    List<Slice> slices = new ArrayList<>();
    for (byte[][] prefix : prefixes) {
      List<Slice> kept = List.of(Slice.of(Clustering.row(prefix)));
      for (int i = 0; i < bounds.size(); i++) {
        List<Slice> narrower = new ArrayList<>();
        for (Slice meeting : meeting(prefix, bounds.get(i), values.get(i))) {
          narrower.addAll(Slice.clip(kept, meeting, order));
        }
        kept = narrower;
      }
      kept.forEach(slice -> append(slices, slice));
    }
    return slices;
  }

  /** A row meets a bound if it equals it up to some column, and is beyond it in that one. */
  private List<Slice> meeting(byte[][] prefix, Interval.Bound bound, Clustering limit) {
    byte[] @Nullable [] whole = Arrays.copyOf(prefix, prefix.length + limit.values().length);
    System.arraycopy(limit.values(), 0, whole, prefix.length, limit.values().length);
    List<Slice> pieces = new ArrayList<>();
    for (int at = prefix.length; at < whole.length; at++) {
      Clustering outer = Clustering.row(Arrays.copyOf(whole, at));
      Clustering equal = Clustering.row(Arrays.copyOf(whole, at + 1));
      boolean follows = bound.comparison().isLowerBound() != columns.get(at).descending();
      boolean withEqual = bound.isInclusive() && at == whole.length - 1;
      pieces.add(
          follows
              ? new Slice(withEqual ? equal.before() : equal.after(), outer.after())
              : new Slice(outer.before(), withEqual ? equal.after() : equal.before()));
    }
    pieces.sort(Comparator.comparing(Slice::start, order));
    return pieces;
  }

  private void append(List<Slice> slices, Slice next) {
    boolean touches = !slices.isEmpty() && order.compare(slices.getLast().end(), next.start()) == 0;
    slices.add(touches ? new Slice(slices.removeLast().start(), next.end()) : next);
  }
}
