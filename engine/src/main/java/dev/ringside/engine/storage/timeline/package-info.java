/** The files of the moments that a cluster can go back to. See docs/formats/timeline.md. */
@NullMarked
package dev.ringside.engine.storage.timeline;

import org.jspecify.annotations.NullMarked;
