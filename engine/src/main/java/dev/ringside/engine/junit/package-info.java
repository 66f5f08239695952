/** A cluster for each JUnit test class. */
@NullMarked
package dev.ringside.engine.junit;

import org.jspecify.annotations.NullMarked;
