/**
 * Which SSTables to compact, as pure functions of their statistics, and the rewrite that does it.
 */
@NullMarked
package dev.ringside.engine.storage.compaction;

import org.jspecify.annotations.NullMarked;
