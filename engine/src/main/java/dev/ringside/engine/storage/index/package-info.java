/**
 * Secondary indexes, legacy and SAI alike. Each memtable and SSTable carries its own sorted list of
 * terms, so an index needs no log or tombstones, and compaction rids it of stale entries. An entry
 * is only a candidate: the read checks the merged row.
 */
@NullMarked
package dev.ringside.engine.storage.index;

import org.jspecify.annotations.NullMarked;
