package dev.ringside.engine.observe;

import dev.ringside.engine.topology.NodeId;
import java.util.List;

/**
 * Something that a node did. Sequence numbers rise by one from 1. The arguments fill the kind's
 * sentence, which follows the node's name.
 */
public record Event(
    long sequence, long wallMicros, NodeId node, Kind kind, List<String> arguments) {
  public enum Kind {
    STARTED("started"),
    STOPPED("stopped"),
    CRASHED("crashed"),
    FAILED("reports: %s"),
    MARKED_UP("marked %s up"),
    MARKED_DOWN("marked %s down"),
    REPLAYED("replayed its commit log, writes: %s"),
    FLUSHED("flushed %s, rows: %s"),
    COMPACTING("began to compact %s, SSTables: %s"),
    COMPACTED("compacted %s, SSTables: %s into %s, tombstones purged: %s"),
    HINT_STORED("stored a hint for %s"),
    HINTS_DELIVERED("delivered hints to %s: %s"),
    READ_REPAIRED("was repaired by a read of %s"),
    BATCH_REPLAYED("replayed a logged batch"),
    REPAIRED("repaired %s, partitions sent: %s"),
    STREAMED("received partitions from %s: %s"),
    JOINED("joined the ring"),
    LEFT("left the ring"),
    WIPED("was wiped");

    private final String sentence;

    Kind(String sentence) {
      this.sentence = sentence;
    }
  }

  /** In English, without the node's name. */
  public String text() {
    return kind.sentence.formatted(arguments.toArray());
  }
}
