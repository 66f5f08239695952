package dev.ringside.engine.runtime;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.PendingPromises;
import dev.ringside.engine.base.Promise;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/**
 * Lets callers onto the event loop until the cluster closes, and leaves none of them waiting after
 * that.
 */
final class Gate {
  private final LoopThread loop;
  private final Supplier<Promise<Done>> steady;

  /** On the loop only. */
  private final PendingPromises waiting = new PendingPromises();

  private boolean closed;

  /** Each call first waits for a promise from {@code steady}. */
  Gate(LoopThread loop, Supplier<Promise<Done>> steady) {
    this.steady = steady;
    this.loop = loop;
  }

  synchronized <T> CompletableFuture<T> call(Supplier<Promise<T>> work) {
    if (closed) {
      return CompletableFuture.failedFuture(closedError());
    }
    return loop.call(() -> waiting.add(steady.get().then(_ -> work.get())));
  }

  /** On the loop. */
  void failCalls(CqlException error) {
    waiting.failAll(() -> error);
  }

  /** The last work that is let in. */
  synchronized CompletableFuture<Done> close(Supplier<Promise<Done>> last) {
    closed = true;
    return loop.call(() -> {
      Promise<Done> finished = waiting.add(Promise.attempt(last));
      finished.whenDone(() -> waiting.failAll(Gate::closedError));
      return finished;
    });
  }

  private static CqlException closedError() {
    return new CqlException(ErrorCode.SERVER, RuntimeMessage.CLOSED.of());
  }

  static <T> T await(CompletableFuture<T> future) {
    try {
      return future.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
