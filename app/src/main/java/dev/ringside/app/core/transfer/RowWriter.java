package dev.ringside.app.core.transfer;

import dev.ringside.app.core.values.Spelling;
import dev.ringside.engine.command.ColumnSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells the rows of one result as text. Each string that it gives ends its own lines. */
public interface RowWriter {
  /** What comes before the rows, which may be nothing. */
  String header();

  String row(byte[] @Nullable [] row);

  /** RFC 4180 with a header. Null is an empty field, and empty text a quoted one. */
  static RowWriter csv(List<ColumnSpec> columns, char delimiter) {
    return new CsvRows(
        columns, Dialect.RFC_4180.separatedBy(delimiter), Spelling.USUAL, FileFormat.RFC4180, "\n");
  }

  /** The same, with an apostrophe before text that a spreadsheet would run as a formula. */
  static RowWriter spreadsheet(List<ColumnSpec> columns, char delimiter) {
    return new CsvRows(
        columns,
        Dialect.RFC_4180.separatedBy(delimiter),
        Spelling.USUAL,
        FileFormat.SPREADSHEET,
        "\n");
  }

  /** JSON Lines. Numbers keep all their digits; NaN and the infinities are strings. */
  static RowWriter json(List<ColumnSpec> columns) {
    return new JsonRows(columns);
  }
}
