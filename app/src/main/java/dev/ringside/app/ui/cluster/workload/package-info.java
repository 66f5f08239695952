/** Runs a workload, and charts what comes of it. */
@NullMarked
package dev.ringside.app.ui.cluster.workload;

import org.jspecify.annotations.NullMarked;
