package dev.ringside.engine.data;

/**
 * A place where the range tombstone in force changes. {@code before} and {@code after} are meant in
 * the table's order, whichever way the partition is read. Ranges are thus always disjoint, and
 * every sequence of atoms closes what it opens.
 */
public record RangeBound(Clustering clustering, Deletion before, Deletion after) implements Atom {
  /** The deletion in force once a reader has passed this bound. */
  public Deletion ahead(boolean reversed) {
    return reversed ? before : after;
  }

  /** The bound that a reader crosses from one deletion into another. */
  public static RangeBound crossing(
      Clustering position, Deletion left, Deletion entered, boolean reversed) {
    return reversed
        ? new RangeBound(position, entered, left)
        : new RangeBound(position, left, entered);
  }
}
