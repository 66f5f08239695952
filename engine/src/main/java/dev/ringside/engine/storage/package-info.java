/**
 * One node's data: its commit log, memtables, SSTables, compaction and indexes. Unless a method
 * says otherwise it belongs to the event loop. Workers touch only frozen memtables and files.
 */
@NullMarked
package dev.ringside.engine.storage;

import org.jspecify.annotations.NullMarked;
