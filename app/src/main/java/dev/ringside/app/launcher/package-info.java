/** The command line, which puts a back end and a face together. */
@NullMarked
package dev.ringside.app.launcher;

import org.jspecify.annotations.NullMarked;
