package dev.ringside.app.transfer.csv;

import dev.ringside.app.transfer.FileFormat;
import dev.ringside.app.transfer.RowWriter;
import dev.ringside.app.values.NumberSpellings;
import dev.ringside.app.values.Spelling;
import dev.ringside.app.values.ValueWriter;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.NativeType;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A record a row. Text is quoted wherever it could be taken for a null, padding or the end of
 * input.
 */
public final class CsvRows implements RowWriter {
  private static final Pattern FORMULA = Pattern.compile("'*+(?:\\s*+[-+=@＝＋－＠]|[\t\r])");

  private final List<ColumnSpec> columns;
  private final Dialect dialect;
  private final String nullMarker;
  private final ValueWriter values;
  private final boolean forSpreadsheet;
  private final String lineEnd;
  private final boolean hasMarks;
  private @Nullable CqlshLines cqlsh;
  private boolean pointInDoubt;

  public CsvRows(
      List<ColumnSpec> columns,
      Dialect dialect,
      Spelling spelling,
      FileFormat format,
      String lineEnd) {
    this.columns = columns;
    this.dialect = dialect;
    this.nullMarker = spelling.nullMarker();
    this.values = ValueWriter.forFields(spelling, format == FileFormat.CSV);
    this.forSpreadsheet = format == FileFormat.SPREADSHEET;
    this.lineEnd = lineEnd;
    this.hasMarks = spelling.hasMarks();
  }

  /** For one file, which an import is to read with no option: it gives that no cause for doubt. */
  public CsvRows unmistakable() {
    cqlsh = dialect.mayPassForCqlsh() && !forSpreadsheet ? CqlshLines.escapedTwice(dialect) : null;
    pointInDoubt = dialect.delimiter() != ',' && !hasMarks;
    return this;
  }

  public static String guarded(String field) {
    return FORMULA.matcher(field).lookingAt() ? "'" + field : field;
  }

  /** Takes back the apostrophe that kept a field from being a formula. */
  static String unguarded(String field) {
    return field.startsWith("'") && FORMULA.matcher(field).lookingAt() ? field.substring(1) : field;
  }

  /** RFC 4180 with a header. Null is an empty field, and empty text a quoted one. */
  public static RowWriter plain(List<ColumnSpec> columns, char delimiter) {
    return new CsvRows(
        columns, Dialect.RFC_4180.separatedBy(delimiter), Spelling.USUAL, FileFormat.RFC4180, "\n");
  }

  /** The same, with an apostrophe before text that a spreadsheet would run as a formula. */
  public static RowWriter forSpreadsheet(List<ColumnSpec> columns, char delimiter) {
    return new CsvRows(
        columns,
        Dialect.RFC_4180.separatedBy(delimiter),
        Spelling.USUAL,
        FileFormat.SPREADSHEET,
        "\n");
  }

  @Override
  public String header() {
    StringBuilder line = new StringBuilder();
    columns.forEach(column -> field(line, column.name(), false, false));
    return ended(line);
  }

  @Override
  public String row(byte[] @Nullable [] row) {
    boolean wasInDoubt = pointInDoubt;
    StringBuilder line = spell(row, false);
    if (passesForCqlsh(line)) {
      pointInDoubt = wasInDoubt;
      // cqlsh uses no quotes that it does not need, and never escapes a delimiter.
      line = spell(row, true);
      if (dialect.escapes() && passesForCqlsh(line)) {
        line.insert(
            line.indexOf("" + dialect.delimiter(), line.indexOf("" + dialect.quote())), '\\');
      }
    }
    return ended(line);
  }

  private boolean passesForCqlsh(StringBuilder line) {
    return cqlsh != null
        && line.indexOf("\\") >= 0
        && (!dialect.escapes() || line.indexOf("\\\\") >= 0)
        && cqlsh.include(line);
  }

  private StringBuilder spell(byte[] @Nullable [] row, boolean quoted) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < columns.size(); i++) {
      CqlType type = columns.get(i).type();
      byte[] value = row[i];
      if (value == null) {
        dialect.append(line, nullMarker, false);
        line.append(dialect.delimiter());
      } else if (type instanceof NativeType scalar && scalar.isNumber()) {
        field(line, withClearPoint(scalar, values.write(type, value)), true, quoted);
      } else {
        field(line, values.write(type, value), false, quoted);
      }
    }
    return line;
  }

  /** One number whose point cannot stand between thousands shows it for the whole file. */
  private String withClearPoint(NativeType type, String number) {
    if (!pointInDoubt || number.indexOf('.') < 0) {
      return number;
    }
    pointInDoubt = false;
    // A further zero would change a decimal's scale.
    return number
        + (!NumberSpellings.isDoubtful(number) ? "" : type == NativeType.DECIMAL ? "E0" : "0");
  }

  private void field(StringBuilder line, String text, boolean isNumber, boolean quoted) {

    boolean special = quoted || isMistakable(text, nullMarker);
    dialect.append(line, forSpreadsheet && !isNumber ? guarded(text) : text, special);
    line.append(dialect.delimiter());
  }

  /** Whether the text is quoted although it holds no character that calls for it. */
  public static boolean isMistakable(String text, String nullMarker) {
    return text.isBlank()
        || text.equals(nullMarker)
        || text.startsWith("\\.")
        || text.startsWith("\uFEFF")
        || text.startsWith("sep=");
  }

  private String ended(StringBuilder line) {
    return line.replace(Math.max(0, line.length() - 1), line.length(), lineEnd).toString();
  }
}
