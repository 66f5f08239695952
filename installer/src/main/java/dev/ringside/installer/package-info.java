/** Turns the built app into an installable package. */
@NullMarked
package dev.ringside.installer;

import org.jspecify.annotations.NullMarked;
