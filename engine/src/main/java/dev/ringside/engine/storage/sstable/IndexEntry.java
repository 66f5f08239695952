package dev.ringside.engine.storage.sstable;

/**
 * Where a partition is in an SSTable's data.
 *
 * @param rowIndex 0 for a narrow partition
 * @param bytes its size, or 0 if that is not known
 */
record IndexEntry(long token, long position, long rowIndex, long bytes) {}
