package dev.ringside.engine.storage.compaction;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.env.Incarnation;

/**
 * A node's limit on compaction throughput, and its pause switch. Flushes are subject to neither.
 */
public final class Throttle {
  public static final double DEFAULT_BYTES_PER_SECOND = 64 << 20;

  private static final long MAX_STEP_BYTES = 1 << 20;

  private final Incarnation life;
  private double bytesPerSecond = DEFAULT_BYTES_PER_SECOND;
  private long freeAt;
  private Promise<Done> resumed = Promise.done();

  public Throttle(Incarnation life) {
    this.life = life;
  }

  /** 0 means no limit. */
  public double bytesPerSecond() {
    return bytesPerSecond;
  }

  public void limit(double newBytesPerSecond) {
    bytesPerSecond = newBytesPerSecond;
    freeAt = 0;
  }

  public boolean isPaused() {
    return !resumed.isDone();
  }

  public void pause() {
    if (!isPaused()) {
      resumed = new Promise<>();
    }
  }

  public void resume() {
    resumed.complete(Done.DONE);
  }

  /** A tenth of a second's worth, so that a slow compaction is seen to move. */
  public long stepBytes() {
    return bytesPerSecond == 0
        ? MAX_STEP_BYTES
        : Math.clamp((long) (bytesPerSecond / 10), 1, MAX_STEP_BYTES);
  }

  /** Waits until the next step may start. */
  public Promise<Done> turn() {
    long wait = freeAt - life.nanos();
    return (wait > 0 ? life.sleep(wait) : Promise.done()).then(_ -> resumed);
  }

  /** Charges for a step that began at timer time {@code started}. */
  public void spend(long bytes, long started) {
    if (bytesPerSecond > 0) {
      freeAt = Math.max(freeAt, started) + (long) (bytes / bytesPerSecond * 1e9);
    }
  }
}
