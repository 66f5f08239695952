/**
 * Cells, rows, deletions and partitions, and the one merge that reads, compaction, repair and
 * inspection share. Timestamps are microseconds and decide who wins; local times are server seconds
 * and decide expiry and purging.
 */
@NullMarked
package dev.ringside.engine.data;

import org.jspecify.annotations.NullMarked;
