package dev.ringside.engine.schema;

import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.Identifiers;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.Numbers;
import dev.ringside.engine.types.SetType;
import dev.ringside.engine.types.UserType;

/**
 * A column of a table.
 *
 * @param id small and dense within the table; it survives a rename, and a drop followed by an add
 * @param position its place in the partition key or clustering key, otherwise -1
 */
public record Column(
    int id, String name, CqlType type, ColumnKind kind, int position, boolean descending) {

  public boolean isPrimaryKey() {
    return kind.isPrimaryKey();
  }

  public boolean isStatic() {
    return kind == ColumnKind.STATIC;
  }

  /** The type of the paths that tell the cells of a multi-cell column apart. */
  public CqlType pathType() {
    return switch (type) {
      case SetType set -> set.element();
      case MapType map -> map.key();
      case UserType _ -> NativeType.SMALLINT;
      default -> NativeType.BLOB;
    };
  }

  /**
   * The type of a cell's value. The cells of a set are empty, and those of a user type differ by
   * field, so both count as blobs here; see {@link #cellType(byte[])}.
   */
  public CqlType cellType() {
    if (!type.isMultiCell()) {
      return type;
    }
    return switch (type) {
      case ListType list -> list.element();
      case MapType map -> map.value();
      default -> NativeType.BLOB;
    };
  }

  /** The type of the value of the cell at a path. */
  public CqlType cellType(byte[] path) {
    return type instanceof UserType user && user.isMultiCell()
        ? user.fieldTypes().get((int) Numbers.toLong(path))
        : cellType();
  }

  public Column withName(String newName) {
    return new Column(id, newName, type, kind, position, descending);
  }

  public Column withType(CqlType newType) {
    return new Column(id, name, newType, kind, position, descending);
  }

  /** The name as a statement spells it. */
  public String cql() {
    return Identifiers.quoteIfNeeded(name);
  }
}
