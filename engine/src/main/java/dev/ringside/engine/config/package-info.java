/** Typed settings under cassandra.yaml's names. */
@NullMarked
package dev.ringside.engine.config;

import org.jspecify.annotations.NullMarked;
