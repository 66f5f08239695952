/**
 * INSERT, UPDATE, DELETE and BATCH, with or without conditions, and the mutations that they become.
 */
@NullMarked
package dev.ringside.engine.query.write;

import org.jspecify.annotations.NullMarked;
