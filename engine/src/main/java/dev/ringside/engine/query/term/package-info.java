/** Gives expressions their types, and binds them into terms that are quick to evaluate. */
@NullMarked
package dev.ringside.engine.query.term;

import org.jspecify.annotations.NullMarked;
