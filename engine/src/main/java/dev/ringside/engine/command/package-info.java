/**
 * The reads and writes that a statement becomes, its options and result, and the interface that
 * runs them.
 */
@NullMarked
package dev.ringside.engine.command;

import org.jspecify.annotations.NullMarked;
