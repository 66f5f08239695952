/**
 * WHERE clauses: which ones Cassandra allows, and the keys, slices, filter and index that they
 * become.
 */
@NullMarked
package dev.ringside.engine.query.where;

import org.jspecify.annotations.NullMarked;
