package dev.ringside.engine.storage;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.env.EventLoop;
import dev.ringside.engine.storage.compaction.Throttle;
import dev.ringside.engine.storage.sstable.SSTable;
import dev.ringside.engine.topology.TokenRange;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One replica's part in the incremental repairs of one table. A session takes the unrepaired
 * SSTables as pending, and they become repaired if it ends well. A session does not outlive the
 * node's process, so a crash leaves them unrepaired.
 */
public final class RepairState {
  /** After so long, its coordinator is taken to be gone. */
  private static final Duration LONGEST_SESSION = Duration.ofHours(1);

  private final TableStore store;
  private final Set<SSTable> pending = new HashSet<>();
  private RepairMarks marks;
  private long session = RepairMarks.NO_SESSION;
  private EventLoop.@Nullable Timer deadline;

  RepairState(TableStore store, RepairMarks marks) {
    this.store = store;
    this.marks = marks;
  }

  RepairMarks marks() {
    return marks;
  }

  /** Equal on replicas that need compare only their unrepaired data, and 0 if it is not known. */
  public long digest(TokenRange range) {
    return marks.digest(range);
  }

  public boolean isPending(SSTable sstable) {
    return pending.contains(sstable);
  }

  /** All that the node holds now is part of the session. */
  public Promise<Done> begin(long id) {
    end();
    session = id;
    deadline = store.owner().node().life().schedule(LONGEST_SESSION.toNanos(), this::end);
    return store
        .flush()
        .map(done -> {
          if (session == id) {
            store.sstables().stream()
                .filter(sstable -> !sstable.isRepaired())
                .forEach(pending::add);
          }
          return done;
        });
  }

  /** Makes durable what was compared and received, and says whether the session still stands. */
  public Promise<Boolean> promise(long id) {
    return store.flush().map(_ -> session == id);
  }

  /** What is pending in these ranges becomes repaired. With no range, the session just ends. */
  public Promise<Done> finish(long id, List<TokenRange> ranges) {
    if (session != id) {
      return Promise.done();
    } else if (ranges.isEmpty()) {
      end();
      return Promise.done();
    }
    marks = marks.with(ranges, id);
    if (pending.isEmpty()) {
      end();
      return store.owner().save(List.of());
    }
    Throttle throttle = store.owner().throttle();
    boolean heldUp =
        !store.compactor().isIdle()
            && (throttle.isPaused()
                || (throttle.bytesPerSecond() > 0 && throttle.bytesPerSecond() < 1 << 20));
    Promise<Done> sorted =
        store
            .compactor()
            .exclusively(
                !heldUp,
                () ->
                    session != id
                        ? Promise.done()
                        : new Anticompaction(
                                store, RepairMarks.NONE.with(ranges, id), () -> session == id)
                            .run(
                                store.sstables().reversed().stream()
                                    .filter(pending::contains)
                                    .toList()));
    sorted.whenDone(() -> {
      if (session == id) {
        end();
      }
    });
    // A compaction that was paused or slowed to be watched must not hold the repair up.
    if (heldUp) {
      store.owner().node().reportFailure(sorted);
    }
    return (heldUp ? Promise.done() : sorted).then(_ -> store.owner().save(List.of()));
  }

  /** The node has lost data, so the next repair must compare all that it has. */
  void forget() {
    marks = RepairMarks.NONE;
    end();
  }

  private void end() {
    session = RepairMarks.NO_SESSION;
    if (deadline != null) {
      deadline.cancel();
    }
    if (!pending.isEmpty()) {
      pending.clear();
      store.compactor().seek();
    }
  }

  /** A rewrite's output is in the set that all its inputs were in. */
  void passOn(List<SSTable> old, List<SSTable> added) {
    if (!old.isEmpty() && old.stream().allMatch(SSTable::isRepaired)) {
      added.forEach(sstable -> sstable.markRepaired(sstable.level()));
    } else if (!old.isEmpty() && pending.containsAll(old)) {
      added.stream().filter(sstable -> !sstable.isRepaired()).forEach(pending::add);
    }
    old.forEach(pending::remove);
  }

  /** The repaired ones and the others, which are never compacted together. Neither is empty. */
  public static List<List<SSTable>> apart(List<SSTable> sstables) {
    return apart(sstables, SSTable::isRepaired);
  }

  /** For automatic compactions, which also leave the pending ones among themselves. */
  List<List<SSTable>> sets(List<SSTable> sstables) {
    return apart(sstables).stream().flatMap(set -> apart(set, pending::contains).stream()).toList();
  }

  private static List<List<SSTable>> apart(List<SSTable> sstables, Predicate<SSTable> first) {
    return Stream.of(first, first.negate())
        .map(test -> sstables.stream().filter(test).toList())
        .filter(set -> !set.isEmpty())
        .toList();
  }
}
