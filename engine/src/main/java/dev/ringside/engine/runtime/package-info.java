/**
 * The real world for a cluster: threads, files and start-up. {@link
 * dev.ringside.engine.runtime.Ringside} is where a program begins.
 */
@NullMarked
package dev.ringside.engine.runtime;

import org.jspecify.annotations.NullMarked;
