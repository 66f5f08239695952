package dev.ringside.engine.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts a partition's atoms to slices, closing each range tombstone at a slice's edge. */
public final class Slicer implements Source<Atom> {
  /** Opens a slice at its first bound in reading order. */
  @FunctionalInterface
  public interface Seek {
    /** The atoms may start before the slice and run past it. */
    Position to(Slice slice);
  }

  /** Atoms in reading order, and the range deletion in force ahead of the first. */
  public record Position(Deletion open, Source<Atom> atoms) {}

  private final Source<Atom> atoms;
  private final ClusteringOrder order;
  private final Clustering from;
  private final Clustering to;
  private final boolean reversed;
  private Deletion open;
  private @Nullable Atom held;
  private boolean started;
  private boolean ended;

  /** The slices are disjoint and in the table's order, whichever way they are read. */
  public static Source<Atom> slice(
      List<Slice> slices, ClusteringOrder order, boolean reversed, Seek seek) {
    if (slices.size() == 1) {
      return new Slicer(seek.to(slices.getFirst()), slices.getFirst(), order, reversed);
    }
    return Source.of(reversed ? slices.reversed() : slices)
        .flatMap(slice -> new Slicer(seek.to(slice), slice, order, reversed));
  }

  private Slicer(Position position, Slice slice, ClusteringOrder order, boolean reversed) {
    this.atoms = position.atoms();
    this.open = position.open();
    this.order = order;
    this.from = reversed ? slice.end() : slice.start();
    this.to = reversed ? slice.start() : slice.end();
    this.reversed = reversed;
  }

  @Override
  public @Nullable Atom next() {
    if (ended) {
      return null;
    }
    if (!started) {
      started = true;
      for (held = atoms.next();
          held != null && compare(held.clustering(), from) <= 0;
          held = atoms.next()) {
        cross(held);
      }
      if (!open.isNone()) {
        return RangeBound.crossing(from, Deletion.NONE, open, reversed);
      }
    }
    Atom atom = held != null ? held : atoms.next();
    held = null;
    if (atom != null && compare(atom.clustering(), to) < 0) {
      cross(atom);
      return atom;
    }
    ended = true;
    return open.isNone() ? null : RangeBound.crossing(to, open, Deletion.NONE, reversed);
  }

  private void cross(Atom atom) {
    if (atom instanceof RangeBound bound) {
      open = bound.ahead(reversed);
    }
  }

  private int compare(Clustering a, Clustering b) {
    return reversed ? order.compare(b, a) : order.compare(a, b);
  }
}
