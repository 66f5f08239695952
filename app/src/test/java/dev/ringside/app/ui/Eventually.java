package dev.ringside.app.ui;

import java.time.Instant;
import java.util.concurrent.locks.LockSupport;

/**
 * Retries an assertion. The limit only keeps a broken test from hanging; -Dpatience sets its
 * seconds.
 */
public final class Eventually {
  private Eventually() {}

  public static void holds(Runnable assertion) {
    Instant limit = Instant.now().plusSeconds(Integer.getInteger("patience", 60));
    while (true) {
      try {
        assertion.run();
        return;
      } catch (AssertionError notYet) {
        if (Instant.now().isAfter(limit)) {
          throw notYet;
        }
        LockSupport.parkNanos(2_000_000);
      }
    }
  }
}
