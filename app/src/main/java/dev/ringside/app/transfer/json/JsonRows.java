package dev.ringside.app.transfer.json;

import dev.ringside.app.text.VisibleText;
import dev.ringside.app.transfer.RowWriter;
import dev.ringside.app.values.ValueWriter;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.types.Identifiers;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * One object a row, one row a line. Numbers keep all their digits; NaN and the infinities are
 * strings.
 */
public final class JsonRows implements RowWriter {
  private final List<ColumnSpec> columns;
  private final List<String> keys;

  public JsonRows(List<ColumnSpec> columns) {
    this.columns = columns;
    this.keys =
        columns.stream().map(column -> Identifiers.quoteJson(column.name()) + ": ").toList();
  }

  @Override
  public String header() {
    return "";
  }

  @Override
  public String row(byte[] @Nullable [] row) {
    StringJoiner object = new StringJoiner(", ", "{", "}");
    for (int i = 0; i < columns.size(); i++) {
      byte[] value = row[i];
      object.add(
          keys.get(i)
              + (value == null ? "null" : ValueWriter.JSON.write(columns.get(i).type(), value)));
    }
    return VisibleText.json(object.toString()) + "\n";
  }
}
