/** CQL values as a function's body sees them, under the names that Cassandra gives to bodies. */
@NullMarked
package dev.ringside.engine.sandbox.values;

import org.jspecify.annotations.NullMarked;
