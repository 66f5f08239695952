package dev.ringside.app.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ringside.app.text.VisibleText;
import dev.ringside.app.transfer.RowFile;
import dev.ringside.app.transfer.RowWriter;
import dev.ringside.app.transfer.csv.CsvRows;
import dev.ringside.app.transfer.json.JsonRows;
import dev.ringside.app.transfer.xlsx.SheetFile;
import dev.ringside.app.values.Spelling;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CqlType;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The forms in which rows of a result are copied or saved. */
public enum RowFormat {
  /** Only for a file. */
  XLSX("xlsx"),
  CSV("csv"),
  SPREADSHEET("csv"),
  JSON("jsonl"),
  MARKDOWN("md"),
  INSERTS("cql");

  private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|&~$]");

  private final String extension;

  RowFormat(String extension) {
    this.extension = extension;
  }

  public String extension() {
    return extension;
  }

  public boolean suits(Origin origin) {
    return this != INSERTS || origin.isRestorable();
  }

  /** Begins a file of such rows. */
  public RowFile begin(OutputStream out, List<ColumnSpec> columns, Origin origin)
      throws IOException {
    if (this == XLSX) {
      return new SheetFile(out, columns, Spelling.USUAL, "", true);
    }
    out.write(header(columns).getBytes(UTF_8));
    Function<byte[] @Nullable [], String> line = line(columns, origin);
    return row -> out.write(line.apply(row).getBytes(UTF_8));
  }

  public boolean isText() {
    return this != XLSX;
  }

  /** For a format that is text. */
  public String write(List<ColumnSpec> columns, Origin origin, List<byte[] @Nullable []> rows) {
    return header(columns) + rows.stream().map(line(columns, origin)).collect(joining());
  }

  private String header(List<ColumnSpec> columns) {
    return switch (this) {
      case CSV, SPREADSHEET, JSON -> writer(columns).header();
      case MARKDOWN ->
          markdownLine(columns.stream().map(column -> markdown(column.name())))
              + markdownLine(columns.stream().map(_ -> "---"));
      case INSERTS, XLSX -> "";
    };
  }

  private Function<byte[] @Nullable [], String> line(List<ColumnSpec> columns, Origin origin) {
    return switch (this) {
      case CSV, SPREADSHEET, JSON -> writer(columns)::row;
      case MARKDOWN ->
          row ->
              markdownLine(
                  IntStream.range(0, columns.size())
                      .mapToObj(i -> markdown(columns.get(i).type(), row[i])));
      case INSERTS -> row -> restoring(origin, row);
      case XLSX -> throw new IllegalStateException("a workbook is not text");
    };
  }

  private RowWriter writer(List<ColumnSpec> columns) {
    return switch (this) {
      case SPREADSHEET -> CsvRows.forSpreadsheet(columns, ',');
      case JSON -> new JsonRows(columns);
      default -> CsvRows.plain(columns, ',');
    };
  }

  private static String markdownLine(Stream<String> cells) {
    return cells.collect(joining(" | ", "| ", " |\n"));
  }

  private static String markdown(CqlType type, byte @Nullable [] value) {
    return value == null ? "*null*" : markdown(ValueText.shown(type, value));
  }

  private static String markdown(String text) {
    return MARKUP.matcher(VisibleText.line(text)).replaceAll("\\\\$0");
  }

  /** Counters cannot be inserted, only added to. */
  private static String restoring(Origin origin, byte[] @Nullable [] row) {
    Table table = requireNonNull(origin.table());
    List<Column> columns = origin.stored().stream().distinct().toList();
    if (!table.isCounter()) {
      return Write.insert(table, columns, origin.values(columns, row), "").spelled() + "\n";
    }
    StringBuilder updates = new StringBuilder();
    for (Column counter : columns) {
      byte[] value = row[origin.columns().indexOf(counter)];
      List<Column> key = counter.isStatic() ? table.partitionKey() : table.primaryKey();
      if (!counter.isPrimaryKey() && value != null) {
        updates
            .append(
                new Write.Builder()
                    .add(
                        "UPDATE "
                            + table.cql()
                            + " SET "
                            + counter.cql()
                            + " = "
                            + counter.cql()
                            + " + ")
                    .add(counter, value)
                    .where(key, origin.values(key, row))
                    .build()
                    .spelled())
            .append('\n');
      }
    }
    return updates.toString();
  }
}
