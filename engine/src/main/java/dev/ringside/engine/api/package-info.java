/**
 * What a program, the window or the shell may do with a cluster. Every method may be called from
 * any thread. Futures complete on an engine thread, so their callbacks must not wait.
 */
@NullMarked
package dev.ringside.engine.api;

import org.jspecify.annotations.NullMarked;
