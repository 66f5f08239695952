package dev.ringside.app.shell;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ringside.app.core.Cells;
import dev.ringside.app.core.VisibleText;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.Result;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/** cqlsh's layout. The heading comes again only when a page needs wider columns. */
final class TablePrinter implements RowPrinter {
  private final PrintWriter out;
  private int[] widths = {};
  private long count;

  TablePrinter(PrintWriter out) {
    this.out = out;
  }

  @Override
  public void page(Result.Rows rows) {
    List<String> names =
        rows.columns().stream().map(column -> VisibleText.line(column.name())).toList();
    List<List<String>> lines = rows.rows().stream().map(row -> cells(rows.columns(), row)).toList();
    int[] needed = Arrays.copyOf(widths, names.size());
    widen(needed, names);
    lines.forEach(line -> widen(needed, line));
    if (!Arrays.equals(needed, widths)) {
      widths = needed;
      out.println();
      print(names, false);
      out.println(
          Arrays.stream(widths).mapToObj(width -> "-".repeat(width + 2)).collect(joining("+")));
    }
    lines.forEach(line -> print(line, true));
    count += lines.size();
  }

  @Override
  public void end() {
    out.println();
    out.println("(" + count + " rows)");
  }

  private static List<String> cells(List<ColumnSpec> columns, byte[] @Nullable [] row) {
    return IntStream.range(0, columns.size())
        .mapToObj(i -> VisibleText.line(requireNonNullElse(Cells.text(columns, row, i), "null")))
        .toList();
  }

  private void print(List<String> cells, boolean toRight) {
    StringJoiner line = new StringJoiner(" | ", " ", "");
    for (int i = 0; i < widths.length; i++) {
      String padding = " ".repeat(widths[i] - width(cells.get(i)));
      line.add(toRight ? padding + cells.get(i) : cells.get(i) + padding);
    }
    out.println(toRight ? line.toString() : line.toString().stripTrailing());
  }

  private static void widen(int[] widths, List<String> cells) {
    Arrays.setAll(widths, i -> Math.max(widths[i], width(cells.get(i))));
  }

  private static int width(String text) {
    return new AttributedString(text).columnLength();
  }
}
