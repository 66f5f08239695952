/** Runs a workload in a scratch copy while the clock jumps, and says what becomes of its tables. */
@NullMarked
package dev.ringside.app.simulate;

import org.jspecify.annotations.NullMarked;
