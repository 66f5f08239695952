/** Compiles the Java of users' functions, checks and meters its bytecode, and runs it. */
@NullMarked
package dev.ringside.engine.sandbox;

import org.jspecify.annotations.NullMarked;
