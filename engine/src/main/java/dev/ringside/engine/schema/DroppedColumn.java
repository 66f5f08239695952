package dev.ringside.engine.schema;

/** A column as it was when dropped. Its cells up to the timestamp stay hidden if it comes back. */
public record DroppedColumn(Column column, long timestamp) {}
