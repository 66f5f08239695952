/**
 * The SSTable: one immutable file of sorted partitions, with its indexes, Bloom filter and
 * statistics. See docs/formats.
 */
@NullMarked
package dev.ringside.engine.storage.sstable;

import org.jspecify.annotations.NullMarked;
