/** Checkpoints and rewinds, and looking at a cluster as it was. */
@NullMarked
package dev.ringside.engine.lab.timeline;

import org.jspecify.annotations.NullMarked;
