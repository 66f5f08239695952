/** What a node counts of its own work, and the system tables that show it. */
@NullMarked
package dev.ringside.engine.cluster.figures;

import org.jspecify.annotations.NullMarked;
