package dev.ringside.engine.query.write;

import dev.ringside.engine.schema.Column;
import java.util.function.Consumer;

/**
 * One change to one column.
 *
 * @param readsRow whether it must know what the row holds, as changes by position in a list must
 */
record Edit(Column column, boolean readsRow, Consumer<RowEditor> action) {
  Edit(Column column, Consumer<RowEditor> action) {
    this(column, false, action);
  }
}
