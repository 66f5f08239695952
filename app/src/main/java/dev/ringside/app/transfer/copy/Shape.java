package dev.ringside.app.transfer.copy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.transfer.FileFormat;
import dev.ringside.app.transfer.FileRow;
import dev.ringside.app.transfer.FileRows;
import dev.ringside.app.transfer.TextSource;
import dev.ringside.app.transfer.csv.CsvFileRows;
import dev.ringside.app.transfer.csv.CsvRows;
import dev.ringside.app.transfer.csv.Dialect;
import dev.ringside.app.transfer.csv.EscapeFilter;
import dev.ringside.app.transfer.json.JsonFileRows;
import dev.ringside.app.transfer.xlsx.SheetArea;
import dev.ringside.app.transfer.xlsx.WorkbookFile;
import dev.ringside.app.values.Literal;
import dev.ringside.engine.base.CqlException;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a file is laid out, as its first rows show.
 *
 * @param dialect null unless it is CSV
 * @param area null unless it is a workbook
 * @param names the header's or, growing as the file is read, the JSON keys; empty if it has none
 * @param leading how many records come before the data: titles, empty rows and the header
 * @param skipped how many of those count towards SKIPROWS
 * @param spaced whether the header shows that a space follows each delimiter
 * @param doubled the first line whose pairs of backslashes may as well be escapes as not, or 0
 */
public record Shape(
    Path file,
    Charset encoding,
    FileFormat format,
    @Nullable Dialect dialect,
    @Nullable SheetArea area,
    List<String> names,
    int leading,
    int skipped,
    boolean spaced,
    long doubled) {
  private static final int SAMPLE = 50;
  private static final Pattern SEPARATOR_LINE = Pattern.compile("sep=(.)");

  /** With no destination, the widest of the first rows is the header if HEADER says so. */
  public static Shape of(Path file, CopyOptions options, @Nullable Destination destination) {
    FileFormat format = options.format(file.toString());
    if (format == FileFormat.JSON) {
      return new Shape(
          file, options.encoding(), format, null, null, new ArrayList<>(), 0, 0, false, 0);
    }
    HeaderSearch search = new HeaderSearch(file, options, destination);
    return format == FileFormat.XLSX
        ? ofSheet(file, options, destination, search)
        : ofCsv(file, format, options, search);
  }

  private static Shape ofSheet(
      Path file, CopyOptions options, @Nullable Destination destination, HeaderSearch search) {
    SheetArea area = new WorkbookFile(file).area(options.sheet());
    int columns = destination == null ? 0 : destination.fields().size();
    // With no table to measure it by, a title is told by its being shorter than the rows.
    HeaderSearch.Found found =
        search.find(
            unsurveyed(file, options, FileFormat.XLSX, null, area.withWidth(columns)).sample());
    List<String> names =
        found.names().reversed().stream().dropWhile(String::isBlank).toList().reversed();
    int width =
        names.isEmpty()
            ? Math.max(area.width(), columns)
            : destination == null || destination.isNamedBy(names)
                ? names.size()
                : Math.max(names.size(), columns);
    return unsurveyed(file, options, FileFormat.XLSX, null, area.withWidth(width))
        .under(new HeaderSearch.Found(names, found.leading()), options, false);
  }

  private static Shape unsurveyed(
      Path file,
      CopyOptions options,
      FileFormat format,
      @Nullable Dialect dialect,
      @Nullable SheetArea area) {
    return new Shape(file, options.encoding(), format, dialect, area, List.of(), 0, 0, false, 0);
  }

  private static Shape ofCsv(
      Path file, FileFormat format, CopyOptions options, HeaderSearch search) {
    Shape best = null;
    int bestFit = -1;
    List<FileRow> bestRows = List.of();
    for (Dialect dialect :
        dialects(new TextSource(file, options.encoding()), options, options.dialect(format))) {
      Shape shape = unsurveyed(file, options, format, dialect, null);
      List<FileRow> rows = shape.sample();
      int fit = search.fit(rows);
      if (fit > bestFit) {
        best = shape;
        bestFit = fit;
        bestRows = rows;
      }
    }
    HeaderSearch.Found found = search.find(bestRows);
    boolean spaced =
        found.names().size() > 1
            && found.names().stream().skip(1).allMatch(name -> name.matches(" \\S.*"))
            && !found.names().getFirst().startsWith(" ");
    return requireNonNull(best).under(found, options, spaced);
  }

  private Shape under(HeaderSearch.Found header, CopyOptions options, boolean withSpaces) {
    boolean skipsHeader = options.header().orElse(false) && header.leading() > 0;
    return new Shape(
        file,
        encoding,
        format,
        dialect,
        area,
        withSpaces ? header.names().stream().map(String::strip).toList() : header.names(),
        header.leading(),
        header.leading() - (skipsHeader ? 1 : 0),
        withSpaces,
        0);
  }

  /** Reads the whole file to see what its backslashes are, unless UNESCAPE says so. */
  public Shape withBackslashesSettled(CopyOptions options, Cancellation cancellation) {
    if (dialect == null
        || format == FileFormat.SPREADSHEET
        || options.has("UNESCAPE")
        || !dialect.mayPassForCqlsh()) {
      return this;
    }
    BackslashSurvey.Finding found =
        new BackslashSurvey(this, dialect).conclude(options, cancellation);
    return new Shape(
        file,
        encoding,
        format,
        found.dialect(),
        area,
        names,
        leading,
        skipped,
        spaced,
        found.doubled());
  }

  private static List<Dialect> dialects(TextSource source, CopyOptions options, Dialect given) {
    if (options.has("DELIMITER")) {
      return List.of(given);
    }
    Matcher named =
        SEPARATOR_LINE.matcher(
            source.read(text -> {
              char[] start = new char[6];
              return new String(start, 0, Math.max(0, text.read(start)))
                  .lines()
                  .findFirst()
                  .orElse("");
            }));
    return (named.matches() ? named.group(1) : ",;\t|")
        .chars()
        .filter(c -> c != given.quote() && c != given.escape())
        .mapToObj(c -> given.separatedBy((char) c))
        .toList();
  }

  /** Goes through the data until the visitor returns false. Empty rows are among them. */
  void forEachRow(Predicate<FileRow> visitor) {
    read(rows -> {
      long index = 0;
      for (FileRow row = rows.next(); row != null && (index++ < leading || visitor.test(row)); ) {
        row = rows.next();
      }
      return index;
    });
  }

  public List<FileRow> firstRows(int count) {
    List<FileRow> rows = new ArrayList<>();
    forEachRow(row -> row.isBlank() || (rows.add(row) && rows.size() < count));
    return rows;
  }

  /** A row as the file would hold it, or as plain CSV if the file is a workbook. */
  String spell(FileRow row) {
    if (format == FileFormat.JSON) {
      return row.original() + "\n";
    }
    Dialect csv = requireNonNullElse(dialect, Dialect.RFC_4180);
    StringBuilder line = new StringBuilder();
    for (Literal field : row.fields()) {
      String text = format == FileFormat.SPREADSHEET ? CsvRows.guarded(field.text()) : field.text();
      csv.append(
          line,
          EscapeFilter.protect(text, csv),
          field instanceof Literal.Scalar scalar && scalar.quoted());
      line.append(csv.delimiter());
    }
    return line.substring(0, line.length() - 1) + "\n";
  }

  private <T> T read(FileRows.Reading<T> reading) {
    if (area != null) {
      return new WorkbookFile(file).read(area, reading);
    }
    return new TextSource(file, encoding)
        .read(text -> {
          try (FileRows rows = open(text)) {
            return reading.read(rows);
          }
        });
  }

  private FileRows open(BufferedReader text) throws IOException {
    return dialect == null
        ? new JsonFileRows(file, text, names)
        : new CsvFileRows(file, text, dialect, format == FileFormat.SPREADSHEET, spaced);
  }

  private List<FileRow> sample() {
    List<FileRow> sample = new ArrayList<>();
    return read(rows -> {
      try {
        for (FileRow row; sample.size() < SAMPLE && (row = rows.next()) != null; ) {
          sample.add(row);
        }
      } catch (CqlException malformed) {
        // With this delimiter, at least. If it is chosen even so, reading the whole file tells.
      }
      return sample;
    });
  }
}
