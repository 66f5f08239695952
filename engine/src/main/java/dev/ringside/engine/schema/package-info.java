/** Keyspaces, tables, types, indexes and views, as immutable values. */
@NullMarked
package dev.ringside.engine.schema;

import org.jspecify.annotations.NullMarked;
