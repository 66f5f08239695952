package dev.ringside.app.core;

import dev.ringside.engine.command.ColumnSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells of a result, as the grid and the shell show them. */
public final class Cells {
  private Cells() {}

  public static @Nullable String text(
      List<ColumnSpec> columns, byte[] @Nullable [] row, int index) {
    byte[] value = row[index];
    return value == null ? null : columns.get(index).type().display(value);
  }
}
