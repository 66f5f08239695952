package dev.ringside.app.shell;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import dev.ringside.app.core.Cells;
import dev.ringside.app.core.VisibleText;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.types.NativeType;
import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A header, then a record a row. Null is an empty field, and empty text a quoted one. */
final class CsvPrinter implements RowPrinter {
  private static final Pattern FORMULA = Pattern.compile("\\s*[-+=@]|[\t\r]");

  private final PrintWriter out;
  private final boolean forSpreadsheet;
  private final boolean toTerminal;
  private boolean begun;

  CsvPrinter(PrintWriter out, boolean forSpreadsheet, boolean toTerminal) {
    this.out = out;
    this.forSpreadsheet = forSpreadsheet;
    this.toTerminal = toTerminal;
  }

  @Override
  public void page(Result.Rows rows) {
    List<ColumnSpec> columns = rows.columns();
    CsvWriter csv =
        CsvWriter.builder()
            .quoteStrategy(QuoteStrategies.EMPTY)
            .lineDelimiter(LineDelimiter.LF)
            .bufferSize(0)
            .build(out);
    if (!begun) {
      begun = true;
      out.print(forSpreadsheet ? "\uFEFF" : "");
      csv.writeRecord(columns.stream().map(column -> field(column.name(), false)).toList());
    }
    for (byte[] @Nullable [] row : rows.rows()) {
      CsvWriter.CsvWriterRecord fields = csv.writeRecord();
      for (int i = 0; i < columns.size(); i++) {
        String text = Cells.text(columns, row, i);
        boolean isNumber = columns.get(i).type() instanceof NativeType type && type.isNumber();
        fields.writeField(text == null ? null : field(text, isNumber));
      }
      fields.endRecord();
    }
  }

  private String field(String text, boolean isNumber) {
    String safe =
        forSpreadsheet && !isNumber && FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    return toTerminal ? VisibleText.line(safe) : safe;
  }
}
