package dev.ringside.engine.observe.history;

import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One partition's notes, oldest first. The oldest go when there are too many. */
public final class Followed {
  public static final int MOST_NOTES = 600;
  private static final int MOST_BYTES = 256 << 10;

  /** Why it is followed. Those that come first are given up first. The file stores these names. */
  enum Interest {
    NAMED_ONCE,
    NAMED_AGAIN,
    ASKED_FOR
  }

  final UUID table;
  final PartitionKey key;
  final long beganAt;
  final Origin beganWith;

  /** Replicas whose content is to be noted when they next start. */
  final NavigableSet<NodeId> unseen = new TreeSet<>();

  /** Whose data is in the repair that is on its way to each replica. */
  final Map<NodeId, List<NodeId>> donors = new HashMap<>();

  Interest interest;

  /** The order of the last statement that named it. */
  long named;

  /** How many notes there have been since then, in this process. */
  int unattended;

  boolean trimmed;
  private final ArrayDeque<Note> notes = new ArrayDeque<>();
  private int bytes;

  Followed(UUID table, PartitionKey key, long beganAt, Origin beganWith, Interest interest) {
    this.table = table;
    this.key = key;
    this.beganAt = beganAt;
    this.beganWith = beganWith;
    this.interest = interest;
    named = beganWith.order();
    bytes = key.bytes().length + beganWith.statement().length();
  }

  void add(Note note) {
    notes.add(note);
    bytes += note.bytes();
    while (notes.size() > MOST_NOTES || bytes > MOST_BYTES) {
      bytes -= notes.remove().bytes();
      trimmed = true;
    }
  }

  int bytes() {
    return bytes;
  }

  public List<Note> notes() {
    return List.copyOf(notes);
  }

  public long beganAt() {
    return trimmed ? notes.element().at() : beganAt;
  }

  /** Null if its oldest notes are gone. */
  public @Nullable Origin beganWith() {
    return trimmed ? null : beganWith;
  }
}
