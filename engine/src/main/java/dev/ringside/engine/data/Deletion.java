package dev.ringside.engine.data;

/** A tombstone over a partition, a range or a row. It hides all in its scope that is no newer. */
public record Deletion(long timestamp, long localTime) {
  public static final Deletion NONE = new Deletion(Long.MIN_VALUE, Long.MIN_VALUE);

  public boolean isNone() {
    return localTime == Long.MIN_VALUE;
  }

  public boolean hides(Cell cell) {
    return cell.timestamp() <= timestamp && !isNone();
  }

  public boolean supersedes(Deletion other) {
    return timestamp != other.timestamp ? timestamp > other.timestamp : localTime > other.localTime;
  }

  public Deletion max(Deletion other) {
    return other.supersedes(this) ? other : this;
  }

  /** This deletion, or none if a wider one already does its work. */
  public Deletion unlessUnder(Deletion wider) {
    return supersedes(wider) ? this : NONE;
  }
}
