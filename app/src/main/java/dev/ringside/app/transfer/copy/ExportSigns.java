package dev.ringside.app.transfer.copy;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.transfer.FileRow;
import dev.ringside.app.transfer.TextSource;
import dev.ringside.app.transfer.csv.CsvRows;
import dev.ringside.app.transfer.csv.Dialect;
import dev.ringside.app.values.Habits;
import dev.ringside.app.values.Literal;
import dev.ringside.app.values.Names;
import dev.ringside.app.values.Spelling;
import dev.ringside.app.values.ValueReader;
import dev.ringside.app.values.ValueWriter;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.types.NativeType;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether COPY TO can have written a file from the table that it is to fill. A plain file
 * whose backslashes all come in pairs differs from such an export in nothing but these habits.
 */
final class ExportSigns {
  private static final int ROWS = 1000;

  /** So many are in token order by chance once in 120 times. */
  private static final int TELLING_PARTITIONS = 5;

  private static final Pattern WRITTEN_TIMESTAMP =
      Pattern.compile("[+-]?\\d+|\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d\\.\\d{3}[+-]\\d{4}");

  private final FieldMap map;
  private final Shape shape;
  private final Dialect dialect;
  private final Spelling spelling;
  private final ValueReader reader;
  private final ValueWriter writer;

  ExportSigns(FieldMap map, CopyOptions options) {
    this.map = map;
    shape = map.shape();
    dialect = requireNonNull(shape.dialect());
    spelling = options.spelling();
    reader = new ValueReader(spelling, new Habits());
    writer = ValueWriter.forFields(spelling, true);
  }

  /**
   * An export ends its lines in CRLF in a file, and in LF on standard output, which a pipe passes
   * on.
   */
  boolean areAllThere(boolean piped) {
    List<FileRow> rows = shape.firstRows(ROWS);
    String ending = lastLineEnd();
    int partitions = partitionsInTokenOrder(rows);
    return !ending.isEmpty()
        && partitions >= (piped || ending.equals("\r\n") ? 0 : TELLING_PARTITIONS)
        && hasExportedHeader()
        && rows.stream().allMatch(row -> isQuotedAsExported(row) && isSpelledAsExported(row));
  }

  private String lastLineEnd() {
    return new TextSource(shape.file(), shape.encoding())
        .read(text -> {
          char[] buffer = new char[1 << 16];
          String last = "";
          for (int count; (count = text.read(buffer)) > 0; ) {
            last =
                last.substring(Math.max(0, last.length() - 1))
                    + new String(buffer, Math.max(0, count - 2), Math.min(2, count));
          }
          return last.endsWith("\r\n") ? "\r\n" : last.endsWith("\n") ? "\n" : "";
        });
  }

  private boolean hasExportedHeader() {
    List<String> columns = map.table().columns().stream().map(Column::name).toList();
    return shape.leading() == (shape.names().isEmpty() ? 0 : 1)
        && !shape.spaced()
        && shape.names().stream()
            .allMatch(name -> columns.contains(name) || Names.find(name, columns) == null);
  }

  /** No quote was escaped, so one in a field's text was doubled or left bare. */
  private boolean isQuotedAsExported(FileRow row) {
    List<Literal.Scalar> fields = row.fields().stream().map(Literal.Scalar.class::cast).toList();
    String all = String.join("", row.texts());
    boolean quotedThroughout =
        all.contains("\\")
            && fields.stream()
                .allMatch(field -> field.quoted() || field.text().equals(spelling.nullMarker()));
    return all.indexOf(dialect.quote()) < 0
        && (quotedThroughout
            || fields.stream().allMatch(field -> !field.quoted() || needsQuotes(field.text())));
  }

  private boolean needsQuotes(String text) {
    return CsvRows.isMistakable(text, spelling.nullMarker())
        || text.chars().anyMatch(c -> c == dialect.delimiter() || c == '\n' || c == '\r');
  }

  private boolean isSpelledAsExported(FileRow row) {
    for (int i = 0; i < row.fields().size(); i++) {
      Column column = map.column(i);
      String text = row.fields().get(i).text();
      if (column != null
          && (column.type() == NativeType.BOOLEAN
              || column.type() == NativeType.DATE
              || (column.type() == NativeType.TIMESTAMP
                  && !WRITTEN_TIMESTAMP.matcher(text).matches()))) {
        byte[] value = valueOf(column, row.fields().get(i));
        if (value != null && !writer.write(column.type(), value).equals(text)) {
          return false;
        }
      }
    }
    return true;
  }

  /** How many there are, or -1 if they are in another order. */
  private int partitionsInTokenOrder(List<FileRow> rows) {
    List<Column> key = map.table().partitionKey();
    int count = 0;
    PartitionKey last = null;
    for (FileRow row : rows) {
      byte[][] parts = new byte[key.size()][];
      for (int i = 0; i < row.fields().size(); i++) {
        Column column = map.column(i);
        byte[] value =
            column != null && key.contains(column) ? valueOf(column, row.fields().get(i)) : null;
        if (value != null) {
          parts[key.indexOf(column)] = value;
        }
      }
      if (!Arrays.asList(parts).contains(null)) {
        PartitionKey next = PartitionKey.ofParts(parts);
        int order = last == null ? 1 : next.compareTo(last);
        if (order < 0) {
          return -1;
        }
        count += order > 0 ? 1 : 0;
        last = next;
      }
    }
    return count;
  }

  private byte @Nullable [] valueOf(Column column, Literal field) {
    try {
      return reader.field(column.type(), field);
    } catch (CqlException rejectedInItsTurn) {
      return null;
    }
  }
}
