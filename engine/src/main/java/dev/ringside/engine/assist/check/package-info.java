/** Findings: the editor's errors, advice and fixes for a script, and the verdict on a trace. */
@NullMarked
package dev.ringside.engine.assist.check;

import org.jspecify.annotations.NullMarked;
