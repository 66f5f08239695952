/**
 * Reads the SSTables of Apache Cassandra 3.0 to 5.0 as the engine's own rows. It never writes. See
 * docs/formats/cassandra.md.
 */
@NullMarked
package dev.ringside.engine.foreign;

import org.jspecify.annotations.NullMarked;
