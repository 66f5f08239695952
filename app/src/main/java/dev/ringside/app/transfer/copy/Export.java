package dev.ringside.app.transfer.copy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.text.Cells;
import dev.ringside.app.transfer.ExportFiles;
import dev.ringside.app.transfer.FileFormat;
import dev.ringside.app.transfer.RowFile;
import dev.ringside.app.transfer.RowWriter;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.transfer.Writes;
import dev.ringside.app.transfer.csv.CsvRows;
import dev.ringside.app.transfer.json.JsonRows;
import dev.ringside.app.transfer.xlsx.SheetFile;
import dev.ringside.app.transfer.xlsx.SheetMessage;
import dev.ringside.app.values.Names;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.schema.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes the rows of a query, a page at a time. */
public final class Export {
  private static final int USUAL_PAGE = 1000;
  private static final int LONGEST_PAGE = 5000;
  private static final long PAGE_BYTES = 1 << 20;

  private interface Outlet {
    /** Begins a file with this row of the page. */
    RowFile begin(Result.Rows page, int first) throws IOException;
  }

  private final Transfer transfer;
  private final CopyOptions options;
  private final Request request;
  private @Nullable RowFile file;
  private long count;

  /** The request's statement is run anew, from its first row. */
  public Export(Transfer transfer, CopyOptions options, Request request) {
    this.transfer = transfer;
    this.options = options;
    this.request =
        request.with(
            request
                .options()
                .withPage(Math.clamp(options.number("PAGESIZE", USUAL_PAGE), 1, 1_000_000), null));
  }

  /** An empty list stands for all columns. */
  public static Export of(Transfer transfer, CopyOptions options, Table table, List<String> list) {
    String token = "token(" + Writes.names(table.partitionKey()) + ")";
    StringJoiner range = new StringJoiner(" AND ", " WHERE ", "").setEmptyValue("");
    if (options.number("BEGINTOKEN", Long.MIN_VALUE) != Long.MIN_VALUE) {
      range.add(token + " > " + options.number("BEGINTOKEN", 0));
    }
    if (options.number("ENDTOKEN", Long.MAX_VALUE) != Long.MAX_VALUE) {
      range.add(token + " <= " + options.number("ENDTOKEN", 0));
    }
    String columns =
        list.isEmpty()
            ? Writes.names(table.columns())
            : Writes.names(Destination.columnsOf(table, list));
    return new Export(
        transfer,
        options,
        transfer.settings().request("SELECT " + columns + " FROM " + table.cql() + range));
  }

  /** Returns the number of rows. */
  public long toFile(Path path) {
    long most = options.number("MAXOUTPUTSIZE", -1);
    FileFormat format = options.format(path.toString());
    return ExportFiles.write(
        path,
        options.encoding(),
        files ->
            write(
                (page, first) ->
                    format == FileFormat.XLSX
                        ? new SheetFile(
                            files.nextBinary(),
                            page.columns(),
                            options.spelling(),
                            options.sheet(),
                            options.header().orElse(true))
                        : beginText(files.next(), format, "\r\n", page, first),
                most > 0 ? most : Long.MAX_VALUE));
  }

  public long to(Writer writer) {
    FileFormat format = options.format("");
    if (format == FileFormat.XLSX) {
      throw CqlException.invalid(SheetMessage.NEEDS_A_FILE.of());
    }
    return write((page, first) -> beginText(writer, format, "\n", page, first), Long.MAX_VALUE);
  }

  private long write(Outlet outlet, long rowsInFile) {
    Consumer<Transfer.Progress> meter = transfer.meter();
    try {
      transfer.pages(
          request,
          this::nextPageSize,
          page -> {
            try {
              add(page, outlet, rowsInFile);
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
            meter.accept(new Transfer.Progress(false, count, -1));
          });
      requireNonNull(file).finish();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return count;
  }

  private void add(Result.Rows page, Outlet outlet, long rowsInFile) throws IOException {
    RowFile current = file == null ? outlet.begin(page, 0) : file;
    for (int i = 0; i < page.rows().size(); i++) {
      if (count > 0 && count % rowsInFile == 0) {
        current.finish();
        current = outlet.begin(page, i);
      }
      current.add(page.rows().get(i));
      count++;
    }
    file = current;
  }

  /** Small rows come in longer pages, which saves round trips. */
  private int nextPageSize(Result.Rows page) {
    if (options.has("PAGESIZE")) {
      return request.options().pageSize();
    }
    long bytes = 1;
    for (byte[] @Nullable [] row : page.rows()) {
      for (byte[] value : row) {
        bytes += value == null ? 0 : value.length;
      }
    }
    return Math.clamp(page.rows().size() * PAGE_BYTES / bytes, USUAL_PAGE, LONGEST_PAGE);
  }

  private RowFile beginText(
      Writer out, FileFormat format, String lineEnd, Result.Rows page, int first)
      throws IOException {
    RowWriter spelled =
        format == FileFormat.JSON
            ? new JsonRows(page.columns())
            : new CsvRows(
                    page.columns(), options.dialect(format), options.spelling(), format, lineEnd)
                .unmistakable();
    if (format == FileFormat.SPREADSHEET
        ? options.encoding().equals(UTF_8)
        : options.given().getOrDefault("ENCODING", "").endsWith("sig")) {
      out.write('\uFEFF');
    }
    if (options.header().orElse(format == FileFormat.SPREADSHEET || resemblesHeader(page, first))) {
      out.write(spelled.header());
    }
    return spelled.into(out);
  }

  /**
   * An import takes an early row of the columns' names for a header, and refuses a first row of
   * text that has one of them, unless a true header precedes it.
   */
  private static boolean resemblesHeader(Result.Rows page, int first) {
    List<ColumnSpec> columns = page.columns();
    List<String> names = columns.stream().map(ColumnSpec::name).toList();
    boolean isFirst = true;
    for (byte[] @Nullable [] row :
        page.rows().subList(first, Math.min(first + HeaderSearch.DEPTH, page.rows().size()))) {
      int filled = 0;
      int named = 0;
      boolean typed = false;
      for (int i = 0; i < columns.size(); i++) {
        String text = requireNonNullElse(Cells.text(columns, row, i), "");
        filled += text.isBlank() ? 0 : 1;
        named += Names.find(text, names) == null ? 0 : 1;
        typed |= row[i] != null && HeaderSearch.showsData(columns.get(i).type());
      }
      if (named > 0 && (named == filled || (isFirst && !typed))) {
        return true;
      }
      isFirst &= filled == 0;
    }
    return false;
  }
}
