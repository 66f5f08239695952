package dev.ringside.engine.observe;

import java.util.List;
import java.util.stream.Stream;

/**
 * A state of the whole cluster that it can go back to.
 *
 * @param id rises from 1; the present has {@link #NOW}
 * @param parent the moment that it followed, or {@link #NONE}
 * @param name empty unless CHECKPOINT made it
 * @param lastEvent the sequence number of the latest {@link Event} by then
 * @param faults how many stopped nodes, cuts, delays and skewed clocks there were
 */
public record Moment(
    long id, long parent, String name, long wallMicros, long lastEvent, int faults, Way way) {
  public static final long NOW = 0;
  public static final long NONE = -1;

  /**
   * A statement that was run, with the settings of its session.
   *
   * @param keyspace empty if there was none, and so is the coordinator
   * @param whole false if this is not all of it, as with a long text, a whole script or bound
   *     values
   */
  public record Ran(
      String text, String keyspace, String consistency, String coordinator, boolean whole) {
    private static final int LONGEST_TEXT = 2000;

    public Ran {
      if (text.length() > LONGEST_TEXT && text.codePointCount(0, text.length()) > LONGEST_TEXT) {
        text = text.substring(0, text.offsetByCodePoints(0, LONGEST_TEXT - 1)) + "…";
        whole = false;
      }
    }
  }

  /**
   * What led to a moment from its parent.
   *
   * @param leftOut how many statements came before those that are listed
   */
  public record Way(List<Ran> statements, int leftOut, boolean flushed, boolean compacted) {
    public static final Way EMPTY = new Way(List.of(), 0, false, false);
    private static final int MOST_LISTED = 12;

    public Way then(Way next) {
      List<Ran> all = Stream.concat(statements.stream(), next.statements.stream()).toList();
      int dropped = Math.max(0, all.size() - MOST_LISTED);
      return new Way(
          List.copyOf(all.subList(dropped, all.size())),
          leftOut + next.leftOut + dropped,
          flushed || next.flushed,
          compacted || next.compacted);
    }

    public int length() {
      return leftOut + statements.size();
    }
  }

  public boolean isNamed() {
    return !name.isEmpty();
  }

  public Moment reachedBy(Way other) {
    return new Moment(id, parent, name, wallMicros, lastEvent, faults, other);
  }

  /** As it is once its parent has been thinned out. */
  public Moment without(Moment gone) {
    return new Moment(id, gone.parent, name, wallMicros, lastEvent, faults, gone.way.then(way));
  }
}
