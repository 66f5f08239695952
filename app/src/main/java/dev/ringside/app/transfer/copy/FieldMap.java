package dev.ringside.app.transfer.copy;

import dev.ringside.app.transfer.FileFormat;
import dev.ringside.app.transfer.TransferMessage;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.ColumnKind;
import dev.ringside.engine.schema.Table;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which column each field of a file fills. */
public final class FieldMap {
  private final Shape shape;
  private final Destination destination;
  private final List<@Nullable Column> columns = new ArrayList<>();
  private final Set<Integer> strangers = new HashSet<>();

  private @Nullable Column numbered;

  private FieldMap(Shape shape, Destination destination) {
    this.shape = shape;
    this.destination = destination;
  }

  /** By name if the header's names are columns, and otherwise by position. */
  static FieldMap of(Shape shape, Destination destination) {
    FieldMap map = new FieldMap(shape, destination);
    List<String> names = shape.names();
    if (shape.format() == FileFormat.JSON) {
      return map;
    } else if (!names.isEmpty() && destination.isNamedBy(names)) {
      names
          .subList(
              0, names.size() - (int) names.reversed().stream().takeWhile(String::isBlank).count())
          .forEach(map::addNamed);
      return map.checked();
    }
    List<String> fields = destination.fields();
    for (int i = 0; i < names.size(); i++) {
      String named = destination.find(names.get(i));
      if (named != null && (i >= fields.size() || !named.equals(fields.get(i)))) {
        throw CqlException.invalid(
            TransferMessage.HEADER_CONTRADICTS.of(
                shape.file(),
                i + 1,
                names.get(i),
                i < fields.size() ? fields.get(i) : TransferMessage.NO_PLACE.of(),
                String.join(", ", names),
                String.join(", ", fields)));
      }
    }
    fields.forEach(name -> map.columns.add(destination.column(name)));
    return map.checked();
  }

  /**
   * As the user chose: a column's name for each field, or an empty one to leave it out; and
   * likewise one for the row's line.
   */
  public static FieldMap chosen(
      Shape shape, Destination destination, List<String> choices, String numbering) {
    Destination.columnsOf(
        destination.table(), choices.stream().filter(name -> !name.isEmpty()).toList());
    FieldMap map = new FieldMap(shape, destination);
    choices.forEach(name -> map.columns.add(destination.table().column(name)));
    map.numbered = destination.table().column(numbering);
    return map;
  }

  private void addNamed(String written) {
    String name = destination.find(written);
    if (name == null) {
      strangers.add(columns.size());
    }
    columns.add(name == null ? null : destination.column(name));
  }

  private FieldMap checked() {
    Table table = destination.table();
    boolean onlyStatics =
        table.hasStatics()
            && columns.stream()
                .noneMatch(column -> column != null && column.kind() == ColumnKind.REGULAR);
    for (Column key : onlyStatics ? table.partitionKey() : table.primaryKey()) {
      if (!columns.contains(key)) {
        throw CqlException.invalid(TransferMessage.NO_KEY_FIELD.of(shape.file(), key.cql()));
      }
    }
    return this;
  }

  Shape shape() {
    return shape;
  }

  Table table() {
    return destination.table();
  }

  @Nullable Column numbered() {
    return numbered;
  }

  int width() {
    return columns.size();
  }

  /** Null if the field is left out. */
  @Nullable Column column(int field) {
    while (shape.format() == FileFormat.JSON && columns.size() <= field) {
      addNamed(shape.names().get(columns.size()));
    }
    return field < columns.size() ? columns.get(field) : null;
  }

  /**
   * Whether the field has a name that is no column's, or none at all, and was not asked to be left
   * out.
   */
  boolean isStranger(int field) {
    return strangers.contains(field);
  }
}
