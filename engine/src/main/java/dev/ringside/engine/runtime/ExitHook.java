package dev.ringside.engine.runtime;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Closes a cluster when a signal ends the process, but cannot keep the process alive: a cluster
 * that has not closed in time is left as a crash leaves it.
 */
public final class ExitHook {
  private static final Duration LIMIT = Duration.ofSeconds(20);

  private static final AtomicBoolean FIRST = new AtomicBoolean(true);

  private final Thread hook;

  ExitHook(Runnable close, Duration limit) {
    // Both are made now, as there may be no memory for them then.
    Thread closer = Thread.ofPlatform().name("ringside-close").daemon().unstarted(close);
    hook =
        Thread.ofPlatform()
            .name("ringside-exit")
            .unstarted(() -> {
              closer.start();
              try {
                if (!closer.join(limit)) {
                  System.err.println(
                      "The cluster did not stop within "
                          + limit.toSeconds()
                          + " s. Its next start replays the commit log.");
                }
              } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
              }
            });
  }

  public static ExitHook closing(Ringside cluster) {
    ExitHook exit = new ExitHook(cluster::close, LIMIT);
    Runtime.getRuntime().addShutdownHook(exit.hook);
    if (FIRST.getAndSet(false)) {
      SigtermFallback.install();
    }
    return exit;
  }

  Thread thread() {
    return hook;
  }

  /** For a cluster that was closed before the process ends. */
  public void remove() {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      // The process is ending, and the hook finds nothing left to do.
    }
  }
}
