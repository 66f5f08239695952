package dev.ringside.engine.observe;

import dev.ringside.engine.base.Promise;
import dev.ringside.engine.env.Incarnation;
import dev.ringside.engine.env.Settings;
import dev.ringside.engine.observe.history.Histories;
import dev.ringside.engine.topology.NodeId;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * What every part of a running node needs to know of its surroundings.
 *
 * @param wallClock microseconds, with the cluster's advance and the node's skew
 */
public record NodeContext(
    NodeId id,
    Incarnation life,
    Supplier<Settings> currentSettings,
    LongSupplier wallClock,
    EventLog events,
    Histories histories) {
  public Settings settings() {
    return currentSettings.get();
  }

  public long wallMicros() {
    return wallClock.getAsLong();
  }

  /** The second that decides expiry and purging. */
  public long now() {
    return Math.floorDiv(wallMicros(), 1_000_000);
  }

  public void report(EventKind kind, Object... arguments) {
    events.add(wallMicros(), id, kind, arguments);
  }

  /** For background work, whose failure no client would hear of. */
  public void reportFailure(Promise<?> work) {
    work.whenDone(_ -> {}, cause -> report(EventKind.FAILED, cause));
  }
}
