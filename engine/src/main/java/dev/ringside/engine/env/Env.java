package dev.ringside.engine.env;

import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;

/**
 * The world that one cluster lives in.
 *
 * @param random for the event loop only
 * @param realMicros the real time of day
 * @param linkNanos how long the next message between nodes takes. Real links take no time; a
 *     simulation varies it, which reorders messages
 */
public record Env(
    EventLoop loop,
    Workers workers,
    Disk disk,
    RandomGenerator random,
    LongSupplier realMicros,
    LongSupplier linkNanos) {}
