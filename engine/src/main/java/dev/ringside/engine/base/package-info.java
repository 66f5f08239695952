/** Bytes, errors and promises: what every other package stands on. */
@NullMarked
package dev.ringside.engine.base;

import org.jspecify.annotations.NullMarked;
