/** Tokens, the ring, and which nodes hold which keys. Everything here is immutable. */
@NullMarked
package dev.ringside.engine.topology;

import org.jspecify.annotations.NullMarked;
