/** Append-only files with grouped syncs, and the commit log that is made of them. */
@NullMarked
package dev.ringside.engine.storage.log;

import org.jspecify.annotations.NullMarked;
