package dev.ringside.engine.observe;

import dev.ringside.engine.topology.NodeId;
import java.util.ArrayDeque;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/**
 * The latest events, and a count of changes. It belongs to the event loop, except for {@link
 * #changes}.
 */
public final class EventLog {
  private static final int KEPT = 1000;

  private final ArrayDeque<Event> events = new ArrayDeque<>();
  private final AtomicLong changes = new AtomicLong();
  private long sequence;
  private boolean hushed;

  /** While it is hushed, only failures are added. */
  public void hush(boolean on) {
    hushed = on;
  }

  /** Goes on from the events of an earlier process. Nothing may have been added yet. */
  public void resume(List<Event> earlier) {
    events.addAll(earlier.subList(Math.max(0, earlier.size() - KEPT), earlier.size()));
    sequence = earlier.isEmpty() ? 0 : earlier.getLast().sequence();
  }

  /** That of the latest event. */
  public long sequence() {
    return sequence;
  }

  public void add(long wallMicros, NodeId node, EventKind kind, Object... arguments) {
    if (hushed && kind != EventKind.FAILED) {
      return;
    }
    if (events.size() == KEPT) {
      events.remove();
    }
    Object[] nodeFirst = Stream.concat(Stream.of(node), Stream.of(arguments)).toArray();
    events.add(new Event(++sequence, wallMicros, node, kind.of(nodeFirst)));
    changed();
  }

  public void changed() {
    changes.setRelease(changes.getPlain() + 1);
  }

  public long changes() {
    return changes.getAcquire();
  }

  public List<Event> after(long seen) {
    return events.stream().skip(Math.max(0, events.size() - (sequence - seen))).toList();
  }
}
