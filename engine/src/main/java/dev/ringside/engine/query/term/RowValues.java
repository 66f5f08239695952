package dev.ringside.engine.query.term;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.data.Cell;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CollectionType;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.Numbers;
import dev.ringside.engine.types.SetType;
import dev.ringside.engine.types.UserType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A live row with its partition, read by column.
 *
 * @param row {@link Row#EMPTY} where a partition has only static values
 */
public record RowValues(Table table, PartitionKey key, Row staticRow, Row row) {
  /** The whole value, with a multi-cell column put together from its cells. */
  public byte @Nullable [] value(Column column) {
    return switch (column.kind()) {
      case PARTITION_KEY ->
          table.partitionKey().size() == 1 ? key.bytes() : key.parts(table)[column.position()];
      case CLUSTERING -> {
        byte[] @Nullable [] values = row.clustering().values();
        yield column.position() < values.length ? values[column.position()] : null;
      }
      case STATIC, REGULAR -> {
        if (column.type().isMultiCell()) {
          yield assemble(column.type(), cells(column));
        }
        Cell cell = holder(column).cell(column.id());
        yield cell == null ? null : cell.cqlValue();
      }
    };
  }

  public List<Cell> cells(Column column) {
    return holder(column).cells(column.id());
  }

  private Row holder(Column column) {
    return column.isStatic() ? staticRow : row;
  }

  /** The value of a multi-cell type that these cells make; null if there are none. */
  static byte @Nullable [] assemble(CqlType type, List<Cell> cells) {
    if (cells.isEmpty()) {
      return null;
    } else if (type instanceof UserType user) {
      return user.join(byField(user, cells, Cell::value));
    }
    List<byte @Nullable []> parts = new ArrayList<>();
    for (Cell cell : cells) {
      if (!(type instanceof ListType)) {
        parts.add(cell.path());
      }
      if (!(type instanceof SetType)) {
        parts.add(cell.value());
      }
    }
    return ((CollectionType) type).join(parts);
  }

  /** Something of each field's cell, and null for a field that has none. */
  static List<byte @Nullable []> byField(
      UserType type, List<Cell> cells, Function<Cell, byte @Nullable []> read) {
    List<byte @Nullable []> fields = new ArrayList<>();
    type.fieldNames().forEach(_ -> fields.add(null));
    cells.forEach(
        cell -> fields.set((int) Numbers.toLong(requireNonNull(cell.path())), read.apply(cell)));
    return fields;
  }
}
