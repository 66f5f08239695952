package dev.ringside.app.ui.workbench.transfer;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.transfer.FileFormat;
import dev.ringside.app.transfer.FileRow;
import dev.ringside.app.transfer.copy.CopyOptions;
import dev.ringside.app.transfer.copy.Destination;
import dev.ringside.app.transfer.copy.Shape;
import dev.ringside.app.transfer.copy.TableProposal;
import dev.ringside.app.transfer.xlsx.WorkbookFile;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.app.values.Habits;
import dev.ringside.app.values.Literal;
import dev.ringside.app.values.Names;
import dev.ringside.app.values.ValueReader;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CqlType;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The start of a file, and where its fields would go.
 *
 * @param sheets those of a workbook that have rows
 * @param proposal null if the table exists
 */
record Preview(
    Shape shape,
    CopyOptions options,
    List<String> sheets,
    List<FileRow> rows,
    @Nullable Table table,
    @Nullable TableProposal proposal) {
  private static final int ROWS = 100;
  private static final Pattern DATA = Pattern.compile("-?\\d[\\d\\W]*|\\p{XDigit}{8}-.*");

  /** It waits for the disk. */
  static Preview read(
      String file, CopyOptions given, @Nullable Table table, Cancellation cancellation) {
    Path path = TextFiles.path(file);
    List<String> sheets =
        given.format(file) == FileFormat.XLSX ? new WorkbookFile(path).sheets() : List.of();
    CopyOptions options = sheets.isEmpty() ? given : given.orElse("SHEET", sheets.getFirst());
    Shape shape =
        Shape.of(path, options, table == null ? null : Destination.of(table, List.of(), options))
            .withBackslashesSettled(options, cancellation);
    List<FileRow> rows = shape.firstRows(ROWS);
    return new Preview(
        shape,
        options,
        sheets,
        rows,
        table,
        table == null ? TableProposal.of(shape, options, cancellation) : null);
  }

  /** What the file calls each field; empty where it has no name. */
  List<String> headings() {
    int width =
        proposal != null
            ? proposal.names().size()
            : shape.names().isEmpty() && !rows.isEmpty()
                ? rows.getFirst().fields().size()
                : shape.names().size();
    return IntStream.range(0, width)
        .mapToObj(i -> i < shape.names().size() ? shape.names().get(i) : "")
        .toList();
  }

  /** A guess from the first row, however it was read: names begin with no digit. */
  boolean hasHeader() {
    return shape.format() == FileFormat.JSON
        || firstRow().stream().noneMatch(Preview::looksLikeData);
  }

  /**
   * A row of text is a header for sure only if it names the table's columns, or heads numbers or
   * dates.
   */
  boolean isHeaderInDoubt() {
    List<String> first = firstRow();
    if (shape.format() == FileFormat.JSON || !hasHeader() || first.isEmpty()) {
      return false;
    }
    List<String> columns =
        table == null ? List.of() : table.columns().stream().map(Column::name).toList();
    long named = first.stream().filter(text -> Names.find(text, columns) != null).count();
    return 2 * named <= first.size()
        && IntStream.range(0, first.size())
            .noneMatch(
                i -> first.get(i).codePoints().anyMatch(Character::isLetter) && holdsOnlyData(i));
  }

  /**
   * The line at which plain CSV may as well be an export of COPY, which doubles backslashes; or 0.
   */
  long doubledLine() {
    return shape.dialect() == null || shape.dialect().escapes() ? 0 : shape.doubled();
  }

  List<String> firstRow() {
    return shape.names().isEmpty() && !rows.isEmpty() ? rows.getFirst().texts() : shape.names();
  }

  private boolean holdsOnlyData(int field) {
    List<String> below =
        rows.stream()
            .skip(shape.names().isEmpty() ? 1 : 0)
            .filter(row -> field < row.fields().size())
            .map(row -> row.fields().get(field).text())
            .filter(text -> !text.isBlank())
            .toList();
    return !below.isEmpty() && below.stream().allMatch(Preview::looksLikeData);
  }

  private static boolean looksLikeData(String text) {
    return DATA.matcher(text.strip()).matches();
  }

  /** Empty unless it is a workbook. */
  String sheet() {
    return shape.area() == null ? "" : shape.area().sheet();
  }

  boolean hasFieldsOf(@Nullable Preview other) {
    return other != null
        && other.shape.file().equals(shape.file())
        && other.table == table
        && other.headings().equals(headings());
  }

  /**
   * By name if any field has a column's name, and otherwise by position. An empty name leaves a
   * field out.
   */
  List<String> columnsOf(Table target) {
    List<String> columns = target.columns().stream().map(Column::name).toList();
    List<String> named =
        headings().stream()
            .map(heading -> requireNonNullElse(Names.find(heading, columns), ""))
            .toList();
    return named.stream().anyMatch(name -> !name.isEmpty())
        ? named
        : IntStream.range(0, named.size())
            .mapToObj(i -> i < columns.size() ? columns.get(i) : "")
            .toList();
  }

  /** Why the value is none of the type, or empty. */
  Message objection(Literal value, CqlType type) {
    try {
      var _ = new ValueReader(options.spelling(), new Habits()).field(type, value);
      return Message.NONE;
    } catch (CqlException e) {
      return e.message();
    }
  }
}
