/** When a node takes snapshots, and what it writes beside their SSTables. */
@NullMarked
package dev.ringside.engine.cluster.backup;

import org.jspecify.annotations.NullMarked;
