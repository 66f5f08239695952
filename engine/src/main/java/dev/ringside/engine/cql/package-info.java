/**
 * Text to an immutable syntax tree, script splitting and highlighting. Only this package sees
 * ANTLR.
 */
@NullMarked
package dev.ringside.engine.cql;

import org.jspecify.annotations.NullMarked;
