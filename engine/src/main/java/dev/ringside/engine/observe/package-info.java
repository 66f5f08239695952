/** Events, traces and snapshots: immutable pictures of what the engine holds and does. */
@NullMarked
package dev.ringside.engine.observe;

import org.jspecify.annotations.NullMarked;
