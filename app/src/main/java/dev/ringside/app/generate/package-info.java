/**
 * Makes values from patterns, and from the names and types of columns. FILL, workloads and lessons
 * share it.
 */
@NullMarked
package dev.ringside.app.generate;

import org.jspecify.annotations.NullMarked;
