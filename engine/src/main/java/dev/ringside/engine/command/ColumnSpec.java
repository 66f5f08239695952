package dev.ringside.engine.command;

import dev.ringside.engine.types.CqlType;

/** A column of a result, or a bind marker. */
public record ColumnSpec(String keyspace, String table, String name, CqlType type) {}
