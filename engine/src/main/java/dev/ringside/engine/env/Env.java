package dev.ringside.engine.env;

import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;

/**
 * The world that one cluster lives in.
 *
 * @param random for the event loop only
 * @param realMicros the real time of day
 */
public record Env(
    EventLoop loop, Workers workers, Disk disk, RandomGenerator random, LongSupplier realMicros) {}
