package dev.ringside.engine.query.term;

import dev.ringside.engine.schema.Column;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.TupleType;
import dev.ringside.engine.types.UserType;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a term's value goes into. A bind marker takes its name and type.
 *
 * @param column set if the value is the whole of a column's
 * @param fields the columns that a tuple of values is for, if any
 */
public record Receiver(String name, CqlType type, @Nullable Column column, List<Column> fields) {
  public Receiver(String name, CqlType type) {
    this(name, type, null, List.of());
  }

  public static Receiver of(Column column) {
    return new Receiver(column.name(), column.type(), column, List.of());
  }

  /** For {@code (a, b) = ...}. */
  public static Receiver ofTuple(List<Column> columns, TupleType type) {
    return new Receiver(
        columns.stream().map(Column::name).collect(Collectors.joining(",", "(", ")")),
        type,
        null,
        columns);
  }

  /** A part of this, named like {@code value(tags)}. */
  public Receiver part(String role, CqlType partType) {
    return new Receiver(role + "(" + name + ")", partType);
  }

  /** An element of a list or set, or a value of a map. */
  public Receiver element() {
    return part("value", type.subtypes().getLast());
  }

  /** What stands in square brackets after a collection: an index, an element or a key. */
  public Receiver subscript() {
    return switch (type) {
      case ListType _ -> part("idx", NativeType.INT);
      case MapType map -> part("key", map.key());
      default -> element();
    };
  }

  public Receiver field(int index) {
    if (!fields.isEmpty()) {
      return of(fields.get(index));
    }
    String suffix =
        type instanceof UserType user ? "." + user.fieldNames().get(index) : "[" + index + "]";
    return new Receiver(name + suffix, type.subtypes().get(index));
  }
}
