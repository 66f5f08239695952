/** What the nodes note of the partitions that are followed, and the file that keeps it. */
@NullMarked
package dev.ringside.engine.observe.history;

import org.jspecify.annotations.NullMarked;
