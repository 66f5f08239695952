/** DESCRIBE, and the CQL that would create each part of a schema. */
@NullMarked
package dev.ringside.engine.query.describe;

import org.jspecify.annotations.NullMarked;
