/** What Cassandra's sstabledump and sstablemetadata print. */
@NullMarked
package dev.ringside.engine.foreign.tools;

import org.jspecify.annotations.NullMarked;
