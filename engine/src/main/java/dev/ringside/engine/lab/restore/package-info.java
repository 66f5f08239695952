/** Brings SSTables into a live table: a snapshot's, or any in a folder, ours or Cassandra's. */
@NullMarked
package dev.ringside.engine.lab.restore;

import org.jspecify.annotations.NullMarked;
