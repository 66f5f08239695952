package dev.ringside.engine.runtime;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * Leaves SIGTERM to the operating system while the heap is full. The JVM handles a signal on a new
 * thread, and drops the signal if it has no memory for one. The system ends the process at once,
 * which leaves a cluster as a crash does.
 */
final class SigtermFallback {
  /** Enough for the JVM's handler, and for an orderly stop to begin. */
  private static final int ROOM_BYTES = 4 << 20;

  private static final long RETRY_MILLIS = 1000;

  private final ReferenceQueue<Object> cleared = new ReferenceQueue<>();
  private final Method handle;
  private final Object[] toSystem;
  private final Object[] toJvm;

  /** The JVM clears every soft reference before it gives up for lack of memory. */
  @SuppressWarnings("UnusedVariable")
  private Reference<Object> alarm = new SoftReference<>(new Object(), cleared);

  /** Written only so that the compiler cannot leave the allocation out. */
  @SuppressWarnings("UnusedVariable")
  private volatile byte @Nullable [] room;

  /** By reflection, as the compiler's warning about this supported class cannot be turned off. */
  private SigtermFallback() throws ReflectiveOperationException {
    Class<?> signal = Class.forName("sun.misc.Signal");
    Class<?> handler = Class.forName("sun.misc.SignalHandler");
    Object term = signal.getConstructor(String.class).newInstance("TERM");
    handle = signal.getMethod("handle", signal, handler);
    toSystem = new Object[] {term, handler.getField("SIG_DFL").get(null)};
    // This also loads all that the switch needs, for which there will be no memory later.
    toJvm = new Object[] {term, handle.invoke(null, toSystem)};
    handle.invoke(null, toJvm);
  }

  /** Call it once in a process. */
  static void install() {
    try {
      Thread.ofPlatform().name("ringside-sigterm").daemon().start(new SigtermFallback()::watch);
    } catch (ReflectiveOperationException notOurs) {
      // Under -Xrs the system has the signal already.
    }
  }

  private void watch() {
    try {
      while (true) {
        awaitAlarm();
        // First of all, as whatever needs memory may now wait through many collections.
        hand(toSystem);
        while (!hasRoomAgain()) {
          hand(toSystem);
          pause();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void awaitAlarm() throws InterruptedException {
    try {
      cleared.remove();
    } catch (OutOfMemoryError full) {
      // That is the alarm too.
    }
  }

  /** The JVM also clears a soft reference that has merely grown old. */
  private boolean hasRoomAgain() {
    try {
      Reference<Object> next = new SoftReference<>(new Object(), cleared);
      room = new byte[ROOM_BYTES];
      room = null;
      alarm = next;
      return hand(toJvm);
    } catch (OutOfMemoryError full) {
      return false;
    }
  }

  /** The signal changes hands before the call needs any memory. */
  private boolean hand(Object[] to) {
    try {
      handle.invoke(null, to);
      return true;
    } catch (ReflectiveOperationException | OutOfMemoryError full) {
      return false;
    }
  }

  private static void pause() throws InterruptedException {
    try {
      Thread.sleep(RETRY_MILLIS);
    } catch (OutOfMemoryError full) {
      // The next attempt waits for a collection instead.
    }
  }
}
