/** The report on Cassandra's own SSTables. */
@NullMarked
package dev.ringside.app.audit;

import org.jspecify.annotations.NullMarked;
