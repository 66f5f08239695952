/**
 * The strip that goes back through a cluster's moments, and what can be made of a stretch of it.
 */
@NullMarked
package dev.ringside.app.ui.cluster.timeline;

import org.jspecify.annotations.NullMarked;
