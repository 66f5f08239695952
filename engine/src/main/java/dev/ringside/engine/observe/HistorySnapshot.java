package dev.ringside.engine.observe;

import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What has happened to one partition on each of its replicas, oldest first.
 *
 * @param beginning where the history begins, or that the partition is not followed
 * @param nodes its replicas, and any that were, in order of number
 */
public record HistorySnapshot(
    Table table,
    PartitionKey key,
    boolean followed,
    Message beginning,
    List<NodeId> nodes,
    List<Step> steps,
    List<Happening> happenings,
    List<Outage> outages,
    Lanes lanes,
    List<Story> stories) {
  /** The step before the first, for what was so when the history began. */
  public static final int BEFORE = -1;

  /** Of a partition that is not followed. */
  public static HistorySnapshot none(Table table, PartitionKey key, Message why) {
    Lanes empty = new Lanes(List.of(), null, List.of());
    return new HistorySnapshot(
        table, key, false, why, List.of(), List.of(), List.of(), List.of(), empty, List.of());
  }

  /**
   * A statement, or a piece of work that none asked for.
   *
   * @param at microseconds, by the cluster's clock
   * @param statement empty if there is none
   * @param line 0 if it has none
   * @param after how long after the step before it came, if that is an hour or more
   */
  public record Step(long at, Message title, String statement, int line, @Nullable Message after) {}

  /**
   * One event on one replica.
   *
   * @param entries what it was about; none for a flush or a compaction
   * @param brief a few words for a picture
   * @param from the nodes whose data a repair or a stream brought
   */
  public record Happening(
      int step,
      long at,
      NodeId node,
      Kind kind,
      List<Entry> entries,
      Message cause,
      Message brief,
      List<NodeId> from) {}

  /** A node was down from one step to another, which is past the last if it still is. */
  public record Outage(NodeId node, int from, int to) {}

  /**
   * What each replica held of one row as time went by.
   *
   * @param rows the rows that there are to choose from, as {@link Entry} spells them
   * @param row null for a table without clustering columns, or if there is no row
   */
  public record Lanes(List<String> rows, @Nullable String row, List<Holding> holdings) {}

  /**
   * From this step until its next holding, a replica has these entries of the row. It may have
   * none.
   *
   * @param revived whether a deleted value has come back in it
   */
  public record Holding(NodeId node, int step, List<Entry> entries, boolean revived) {}

  /** A value that came back or a write that lost, and the chain of causes. */
  public record Story(Kind kind, int step, @Nullable String row, Message title, Message chain) {}

  public enum Kind {
    WRITE,
    MISSED,
    HINT_STORED,
    HINT_DELIVERED,
    HINT_DROPPED,
    READ_REPAIR,
    REPAIR,
    STREAM,
    FLUSH,
    COMPACTION,
    EXPIRED,
    PURGED,
    LOST_TO_OLDER_CLOCK,
    RESURRECTED;

    /** As INSPECT prints it. */
    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }
}
