/** The built-in functions, operators and casts, and the choice among their overloads. */
@NullMarked
package dev.ringside.engine.query.function;

import org.jspecify.annotations.NullMarked;
