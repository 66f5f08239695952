package dev.ringside.engine.sim;

import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.env.Env;
import dev.ringside.engine.env.EventLoop;
import dev.ringside.engine.env.Workers;
import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * The simulated twin of the real world: one thread, virtual time, and every delay drawn from a
 * seed.
 */
public final class Simulation implements Workers {
  /** 2027-01-02T00:00:00Z. */
  public static final long START_MICROS = 1_798_848_000_000_000L;

  private record Happening(long nanos, long order, Runnable action) {}

  private final SplittableRandom random;
  private final EventLoop loop = new EventLoop(this::nanos);
  private final PriorityQueue<Happening> happenings =
      new PriorityQueue<>(
          Comparator.comparingLong(Happening::nanos).thenComparingLong(Happening::order));
  private final Env env;
  private LongSupplier linkNanos = () -> 0;
  private long nanos;
  private long scheduled;

  public Simulation(long seed, SimulatedDisk disk, long startMicros) {
    random = new SplittableRandom(seed);
    env =
        new Env(
            loop,
            this,
            disk,
            random.split(),
            () -> startMicros + nanos / 1000,
            () -> linkNanos.getAsLong());
  }

  public Env env() {
    return env;
  }

  public RandomGenerator random() {
    return random;
  }

  public long nanos() {
    return nanos;
  }

  /** Gives each message its own latency, mostly short, so that messages overtake each other. */
  public void shakeLinks() {
    linkNanos =
        () -> random.nextInt(50) == 0 ? random.nextLong(30_000_000) : random.nextLong(500_000);
  }

  /** Work takes no simulated time, so a function's body is never stopped for being slow. */
  @Override
  public long processorNanos() {
    return 0;
  }

  @Override
  public long allocatedBytes() {
    return 0;
  }

  /** The work happens at one moment, and its result reaches the loop at a later one. */
  @Override
  public <T> Promise<T> run(Lane lane, Supplier<T> work) {
    Promise<T> promise = new Promise<>();
    long longest = lane == Lane.SYNC ? 2_000_000 : 20_000_000;
    later(
        random.nextLong(longest),
        () -> {
          Promise<T> outcome = new Promise<>();
          outcome.settle(work);
          if (outcome.failure() != null && !(outcome.failure() instanceof DiskException)) {
            throw outcome.failure();
          }
          later(random.nextLong(longest / 10), () -> outcome.forwardTo(promise));
        });
    return promise;
  }

  @Override
  public boolean isBusy() {
    return !happenings.isEmpty();
  }

  private void later(long delay, Runnable action) {
    happenings.add(new Happening(nanos + delay, scheduled++, action));
  }

  /** Runs until the promise is done, and gives its value or throws its failure. */
  public <T> T await(Promise<T> promise) {
    runUntil(promise::isDone);
    return promise.get();
  }

  public void runFor(Duration time) {
    long end = nanos + time.toNanos();
    Promise<Done> over = new Promise<>();
    if (loop.idleNanos() < Long.MAX_VALUE) {
      loop.schedule(time.toNanos(), () -> over.complete(Done.DONE));
    }
    while (!over.isDone() && nanos < end) {
      turn(end - nanos);
    }
  }

  public void runUntil(BooleanSupplier condition) {
    long deadline = nanos + Duration.ofHours(1).toNanos();
    while (!condition.getAsBoolean()) {
      if (nanos > deadline) {
        throw new AssertionError("nothing came of an hour's wait");
      }
      turn(Duration.ofMinutes(1).toNanos());
    }
  }

  private void turn(long longestSleep) {
    long sleep =
        Math.min(
            Math.min(loop.idleNanos(), longestSleep),
            happenings.isEmpty() ? Long.MAX_VALUE : happenings.peek().nanos() - nanos);
    nanos += Math.max(5000, sleep);
    while (!happenings.isEmpty() && happenings.peek().nanos() <= nanos) {
      happenings.remove().action().run();
    }
    loop.runOnce();
  }
}
