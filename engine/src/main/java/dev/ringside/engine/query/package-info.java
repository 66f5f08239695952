/** Checks a statement against the schema, plans it, and runs the plan through an executor. */
@NullMarked
package dev.ringside.engine.query;

import org.jspecify.annotations.NullMarked;
