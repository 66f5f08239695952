package dev.ringside.engine.observe.history;

import dev.ringside.engine.topology.NodeId;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened to a followed partition on one replica.
 *
 * @param at microseconds, by the cluster's clock
 * @param peers the coordinator, the keeper of a hint, or the nodes from which the data came
 * @param detail a flush's SSTable, a compaction's number of inputs, or the code of a {@link
 *     Hinting}
 * @param data what arrived, was missed or went
 * @param held what the replica had of the same rows just before the data arrived
 */
public record Note(
    long at,
    NodeId node,
    Kind kind,
    @Nullable Origin origin,
    List<NodeId> peers,
    long detail,
    Excerpt data,
    Excerpt held) {
  /** The file stores these names. */
  public enum Kind {
    /** What the replica was found to hold, when the history began or after a crash. */
    FOUND,
    WRITE,
    VIEW_UPDATE,
    BATCH_REPLAY,
    HINT_DELIVERED,
    READ_REPAIR,
    REPAIR,
    STREAM,
    MISSED_DOWN,
    MISSED_SILENT,
    MISSED_FAILED,
    HINT_STORED,
    HINT_EXPIRED,
    HINT_DISCARDED,
    FLUSH,
    COMPACTION,
    PURGE,
    TRUNCATION,
    WIPE,
    CLEANUP
  }

  /** Whether a missed write leaves a hint, or why not. */
  public enum Hinting {
    STORED(0),
    SWITCHED_OFF(1),
    WINDOW_PASSED(2),
    IMPOSSIBLE(3);

    public final int code;

    Hinting(int code) {
      this.code = code;
    }
  }

  /** For a write that was missed. */
  public Hinting hinting() {
    return Stream.of(Hinting.values())
        .filter(each -> each.code == detail)
        .findFirst()
        .orElseThrow();
  }

  /** About what it takes in the file. */
  int bytes() {
    return 56 + data.bytes() + held.bytes() + (origin == null ? 0 : origin.statement().length());
  }
}
