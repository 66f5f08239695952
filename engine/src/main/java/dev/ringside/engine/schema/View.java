package dev.ringside.engine.schema;

import java.util.UUID;

/**
 * What makes a table a materialized view. Its columns have the names, but not the ids, of the base
 * table's.
 */
public record View(
    UUID baseTableId,
    String whereClause,
    boolean includeAllColumns,
    boolean keyedByRegularColumn) {}
