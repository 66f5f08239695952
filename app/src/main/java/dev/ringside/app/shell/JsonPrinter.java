package dev.ringside.app.shell;

import dev.ringside.app.core.VisibleText;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.types.NativeType;
import java.io.PrintWriter;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One object a row, one row a line, with values as SELECT JSON gives them. */
record JsonPrinter(PrintWriter out) implements RowPrinter {
  @Override
  public void page(Result.Rows rows) {
    List<ColumnSpec> columns = rows.columns();
    List<String> keys =
        columns.stream()
            .map(column -> NativeType.TEXT.json(Bytes.ofText(column.name())) + ": ")
            .toList();
    for (byte[] @Nullable [] row : rows.rows()) {
      StringJoiner object = new StringJoiner(", ", "{", "}");
      for (int i = 0; i < columns.size(); i++) {
        byte[] value = row[i];
        object.add(keys.get(i) + (value == null ? "null" : columns.get(i).type().json(value)));
      }
      out.println(VisibleText.json(object.toString()));
    }
  }
}
