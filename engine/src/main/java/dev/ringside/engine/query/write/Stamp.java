package dev.ringside.engine.query.write;

import dev.ringside.engine.data.Deletion;

/** The timestamp and TTL of a statement's cells, and the second at which they are written. */
record Stamp(long timestamp, int ttl, long now) {
  Deletion deletion() {
    return new Deletion(timestamp, now);
  }
}
