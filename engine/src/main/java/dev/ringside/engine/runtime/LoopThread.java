package dev.ringside.engine.runtime;

import dev.ringside.engine.base.Promise;
import dev.ringside.engine.env.EventLoop;
import dev.ringside.engine.node.Statements;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** The thread that drives a cluster's event loop, and the one door to it from other threads. */
final class LoopThread implements Executor {
  private static final System.Logger LOG = System.getLogger("dev.ringside.engine");

  private final EventLoop loop = new EventLoop(System::nanoTime);
  private final Queue<Runnable> inbox = new ConcurrentLinkedQueue<>();
  private final Thread thread =
      Thread.ofPlatform().name("ringside-loop").daemon().stackSize(8 << 20).unstarted(this::run);
  private volatile boolean sleeping;
  private volatile boolean stopped;

  EventLoop loop() {
    return loop;
  }

  void start() {
    thread.start();
  }

  @Override
  public void execute(Runnable task) {
    inbox.add(task);
    if (sleeping) {
      LockSupport.unpark(thread);
    }
  }

  /** Runs work on the loop. The future fails with a {@link CqlException} only. */
  <T> CompletableFuture<T> call(Supplier<Promise<T>> work) {
    CompletableFuture<T> future = new CompletableFuture<>();
    execute(() -> {
      try {
        Promise.attempt(work)
            .whenDone(
                future::complete,
                cause -> future.completeExceptionally(Statements.asAnswer(cause)));
      } catch (Error fatal) {
        future.completeExceptionally(Statements.asAnswer(new IllegalStateException(fatal)));
        throw fatal;
      }
    });
    return future;
  }

  void stop() {
    stopped = true;
    LockSupport.unpark(thread);
  }

  private void run() {
    while (!stopped) {
      try {
        for (Runnable task = inbox.poll(); task != null; task = inbox.poll()) {
          loop.execute(task);
        }
        loop.runOnce();
        sleep(loop.idleNanos());
      } catch (RuntimeException | Error fault) {
        // One task's fault must not end every node.
        LOG.log(System.Logger.Level.ERROR, "A task of the event loop failed", fault);
      }
    }
  }

  private void sleep(long nanos) {
    if (nanos > 0) {
      sleeping = true;
      if (inbox.isEmpty()) {
        LockSupport.parkNanos(nanos);
      }
      sleeping = false;
    }
  }
}
