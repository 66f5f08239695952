package dev.ringside.engine.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.env.Workers;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * Whatever is thrown, and on whichever thread, the caller gets an answer and the cluster goes on.
 */
@Timeout(120)
class InternalErrorTest {
  private final LoopThread loop = new LoopThread();
  private final Gate gate = new Gate(loop, Promise::done);
  private final WorkerPools workers = new WorkerPools(loop);

  @BeforeEach
  void start() {
    loop.start(gate::failCalls);
  }

  @AfterEach
  void stop() {
    assertThat(gate.call(() -> workers.run(Workers.Lane.FLUSH, () -> "alive")).join())
        .isEqualTo("alive");
    loop.stop();
    workers.shutDown();
  }

  private static int recurse(int depth) {
    return depth < 0 ? 0 : recurse(depth + 1) + 1;
  }

  private static int allocate() {
    return new long[Integer.MAX_VALUE].length;
  }

  private Promise<Done> afterAWorker() {
    return workers.run(Workers.Lane.SYNC, () -> Done.DONE);
  }

  private void assertAnswered(Supplier<Promise<Integer>> work, String cause) {
    assertThatThrownBy(gate.call(work)::join)
        .cause()
        .isInstanceOf(CqlException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void anErrorInALaterStepFailsThatRequestAlone() {
    Promise<Done> other = new Promise<>();
    CompletableFuture<Done> bystander = gate.call(() -> other);
    assertAnswered(() -> afterAWorker().map(_ -> allocate()), "ran out of memory");
    assertAnswered(() -> afterAWorker().then(_ -> Promise.of(recurse(0))), "StackOverflowError");
    loop.execute(() -> other.complete(Done.DONE));
    assertThat(bystander.join()).isEqualTo(Done.DONE);
  }

  @Test
  void aClusterThatNeverClosesDoesNotKeepTheProcess() throws InterruptedException {
    CompletableFuture<Done> closed = new CompletableFuture<>();
    Thread hook = new ExitHook(closed::join, Duration.ofMillis(1)).thread();
    hook.start();
    hook.join();
    assertThat(closed).isNotDone();
    closed.complete(Done.DONE);
  }

  @Test
  void anErrorOnAWorkerIsItsResult() {
    assertAnswered(
        () -> workers.run(Workers.Lane.FLUSH, InternalErrorTest::allocate), "ran out of memory");
    assertAnswered(
        () -> workers.run(Workers.Lane.COMPACTION, () -> recurse(0)), "StackOverflowError");
  }

  @Test
  void aTaskThatIsLostFailsWhoeverMayHaveWaitedForIt() {
    assertAnswered(
        () -> {
          Promise<Integer> result = new Promise<>();
          loop.loop().schedule(1, () -> result.complete(allocate()));
          return result;
        },
        "ran out of memory");
  }
}
