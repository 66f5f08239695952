package dev.ringside.engine.query.guard;

import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.config.Guardrails;
import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Index;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CollectionType;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.SetType;
import dev.ringside.engine.types.VectorType;
import java.util.List;

/** The guardrails on what a write holds. */
public record WriteRails(Rails rails) {
  /** What Cassandra counts for a cell's timestamp, TTL and time of deletion. */
  private static final int CELL_BYTES = 20;

  /** It takes a list's path for a time UUID, as Cassandra has one there. */
  private static final int LIST_PATH_BYTES = 16;

  public void levels(QueryOptions options) {
    if (rails.config().hasGuardrails()) {
      rails.check(
          Guardrails.WRITE_CONSISTENCY_LEVELS,
          List.of(options.consistency().name(), options.serialConsistency().name()));
    }
  }

  public void timestamp(Table table, long micros) {
    long aheadNanos =
        Math.clamp(
                micros / 2 - rails.executor().wallMicros() / 2,
                -Long.MAX_VALUE / 2000,
                Long.MAX_VALUE / 2000)
            * 2000;
    rails.check(Guardrails.MAXIMUM_TIMESTAMP, aheadNanos, table);
    rails.check(Guardrails.MINIMUM_TIMESTAMP, -aheadNanos, table);
  }

  public void row(Table table, Row row) {
    if (rails.config().hasGuardrails()) {
      table.columns().forEach(column -> cells(column, row.cells(column.id())));
    }
    for (Index index : table.indexes()) {
      if (index.isSai()) {
        terms(index, table.columnById(index.columnId()), row);
      }
    }
  }

  private void cells(Column column, List<Cell> cells) {
    long items = 0;
    long bytes = 0;
    for (Cell cell : column.type() == NativeType.COUNTER ? List.<Cell>of() : cells) {
      byte[] value = cell.value();
      int pathBytes =
          cell.path() == null
              ? 0
              : column.type() instanceof ListType ? LIST_PATH_BYTES : cell.path().length;
      rails.check(
          Guardrails.COLUMN_VALUE_SIZE,
          Math.max(pathBytes, value == null ? 0 : value.length),
          column.cql());
      if (value != null && column.type() instanceof CollectionType collection) {
        items +=
            collection.isMultiCell() || value.length == 0
                ? 1
                : collection.split(value).size() / collection.stride();
        bytes += CELL_BYTES + pathBytes + value.length;
      }
    }
    rails.check(Guardrails.ITEMS_PER_COLLECTION, items, column.cql());
    rails.check(Guardrails.COLLECTION_SIZE, bytes, column.cql());
  }

  private void terms(Index index, Column column, Row row) {
    CqlType type = column.type();
    Guardrails.Threshold limit =
        type instanceof VectorType
            ? Guardrails.SAI_VECTOR_TERM_SIZE
            : type instanceof NativeType || type.isMultiCell()
                ? Guardrails.SAI_STRING_TERM_SIZE
                : Guardrails.SAI_FROZEN_TERM_SIZE;
    for (Cell cell : row.cells(column.id())) {
      rails.check(limit, indexedBytes(index, column, cell), column.cql());
    }
  }

  /** How much of the cell the index holds. */
  public static int indexedBytes(Index index, Column column, Cell cell) {
    byte[] value = cell.value();
    int pathBytes =
        cell.path() == null || column.type() instanceof ListType ? 0 : cell.path().length;
    return value == null
        ? 0
        : switch (index.target()) {
          case KEYS -> pathBytes;
          case ENTRIES -> pathBytes + value.length;
          case VALUE, VALUES ->
              column.type() instanceof SetType set && set.isMultiCell() ? pathBytes : value.length;
        };
  }
}
