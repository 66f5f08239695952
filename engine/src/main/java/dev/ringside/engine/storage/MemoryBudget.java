package dev.ringside.engine.storage;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.base.Quota;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The memory that all nodes' memtables share. Past half of it the largest is flushed; past all of
 * it, writers wait.
 */
public final class MemoryBudget {

  private final Set<TableStore> stores = new LinkedHashSet<>();
  private final Quota largeMerges = new Quota(1);
  private long limit;
  private long active;
  private long frozen;
  private Promise<Done> room = Promise.done();

  public MemoryBudget(long limit) {
    this.limit = limit;
  }

  /** The size at which the memtables that take writes, all together, start a flush. */
  public long flushThreshold() {
    return limit / 2;
  }

  /** Memtables that no longer fit are flushed. */
  public void resize(long bytes) {
    limit = bytes;
    flushLargestIfFull();
    released(0);
  }

  public long used() {
    return active + frozen;
  }

  /** Waits until there is room for more writes. It fails if the flush that would make room does. */
  public Promise<Done> whenRoom() {
    if (used() > limit && room.isDone()) {
      Promise<Done> waiting = new Promise<>();
      room = waiting;
      flushLargestIfFull();
      // Flushes that failed are tried again.
      List.copyOf(stores).stream()
          .filter(TableStore::hasFrozenMemtables)
          .forEach(TableStore::writeFrozen);
      return waiting;
    }
    return room;
  }

  /** What one compaction may hold: a row of each input. */
  long mergeBytes() {
    return limit;
  }

  /**
   * Compactions whose rows are so large that they count run one at a time, on all nodes together.
   */
  Promise<Done> turnToMerge(long bytes, Promise<?> until) {
    return bytes < mergeBytes() / 8 ? Promise.done() : largeMerges.turn(1, until);
  }

  void join(TableStore store) {
    stores.add(store);
  }

  void leave(TableStore store) {
    stores.remove(store);
  }

  void grew(long bytes) {
    active += bytes;
  }

  void flushLargestIfFull() {
    while (active > flushThreshold()) {
      Collections.max(stores, Comparator.comparingLong(store -> store.memtable().bytes())).flush();
    }
  }

  void froze(long bytes) {
    active -= bytes;
    frozen += bytes;
  }

  void released(long frozenBytes) {
    frozen -= frozenBytes;
    if (used() <= limit) {
      Promise<Done> waiting = room;
      room = Promise.done();
      waiting.complete(Done.DONE);
    }
  }

  void flushFailed(RuntimeException cause) {
    Promise<Done> waiting = room;
    room = Promise.done();
    waiting.fail(cause);
  }
}
