/**
 * Cassandra's own SSTables in the window: opening them, their report, and loading them into a lab.
 */
@NullMarked
package dev.ringside.app.ui.cluster.files;

import org.jspecify.annotations.NullMarked;
