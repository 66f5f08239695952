/**
 * The outside world as interfaces: clocks, disk, threads and randomness. The engine reaches it in
 * no other way, so a test can replace it and replay a run from a seed.
 */
@NullMarked
package dev.ringside.engine.env;

import org.jspecify.annotations.NullMarked;
