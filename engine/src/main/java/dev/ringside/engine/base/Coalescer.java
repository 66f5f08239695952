package dev.ringside.engine.base;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets many callers share runs of one slow action, such as a sync. Runs never overlap, and each
 * caller gets one that starts after its call.
 */
public final class Coalescer {
  private final Supplier<Promise<Done>> action;
  private @Nullable Promise<Done> next;
  private boolean running;

  public Coalescer(Supplier<Promise<Done>> action) {
    this.action = action;
  }

  public Promise<Done> request() {
    Promise<Done> shared = next == null ? new Promise<>() : next;
    next = shared;
    startIfIdle();
    return shared;
  }

  private void startIfIdle() {
    Promise<Done> waiting = next;
    if (running || waiting == null) {
      return;
    }
    running = true;
    next = null;
    Promise<Done> run = Promise.attempt(action);
    run.whenDone(() -> {
      running = false;
      startIfIdle();
      run.forwardTo(waiting);
    });
  }
}
