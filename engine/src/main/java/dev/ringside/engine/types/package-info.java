/**
 * CQL types. Values stay in their wire bytes; a type validates, compares, reads and prints them.
 */
@NullMarked
package dev.ringside.engine.types;

import org.jspecify.annotations.NullMarked;
