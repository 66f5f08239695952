package dev.ringside.app.transfer.xlsx;

import dev.ringside.app.transfer.RowFile;
import dev.ringside.app.values.Spelling;
import dev.ringside.app.values.ValueWriter;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.NativeType;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import org.apache.commons.io.output.CountingOutputStream;
import org.dhatim.fastexcel.RichText;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/**
 * A workbook of one sheet, which is written as its rows come. A null has no cell, and no cell is a
 * formula. What does not fit is an Invalid error.
 */
public final class SheetFile implements RowFile {
  public static final int MOST_ROWS = Worksheet.MAX_ROWS;
  private static final int MOST_CHARACTERS = 32_767;
  private static final int FLUSH_BYTES = 1 << 20;
  private static final int USUAL_COMPRESSION = 4;
  private static final String AS_TEXT = "@";
  private static final Pattern NAME = Pattern.compile("[^/\\\\?*\\[\\]:'\\p{Cc}]{0,31}");
  private static final Pattern OUTER_SPACE = Pattern.compile("\\A\\s|\\s\\z|[\\t\\n\\r]");

  private final List<ColumnSpec> columns;
  private final Spelling spelling;
  private final ValueWriter values;
  private final CountingOutputStream packed;
  private final Workbook workbook;
  private final Worksheet sheet;
  private int line;

  /** No less than the size of the XML so far, and that at the last flush. */
  private long unpacked;

  private long flushed;

  /** The name may be empty. */
  public SheetFile(
      OutputStream out, List<ColumnSpec> columns, Spelling spelling, String name, boolean header) {
    if (columns.size() > Worksheet.MAX_COLS) {
      throw CqlException.invalid(SheetMessage.TOO_MANY_COLUMNS.of(Worksheet.MAX_COLS));
    } else if (!NAME.matcher(name).matches()) {
      throw CqlException.invalid(SheetMessage.BAD_SHEET_NAME.of());
    }
    this.columns = columns;
    this.spelling = spelling;
    values = ValueWriter.forFields(spelling, false);
    packed = new CountingOutputStream(out);
    workbook = new Workbook(packed, "Ringside", null);
    sheet = workbook.newWorksheet(name.isEmpty() ? "Sheet1" : name);
    for (int i = 0; i < columns.size(); i++) {
      sheet.width(
          i, Math.clamp(columns.get(i).name().length() + 3, widthOf(columns.get(i).type()), 60));
      if (header) {
        text(i, columns.get(i).name());
        sheet.style(0, i).bold().set();
      }
    }
    line = header ? 1 : 0;
    sheet.freezePane(0, line);
  }

  /** In characters. A date or a number that lacks room is shown as ###. */
  private static int widthOf(CqlType type) {
    return switch (type) {
      case NativeType.UUID, NativeType.TIMEUUID -> 38;
      case NativeType.BOOLEAN,
          NativeType.TINYINT,
          NativeType.SMALLINT,
          NativeType.INT,
          NativeType.DATE ->
          13;
      default -> 25;
    };
  }

  @Override
  public void add(byte[] @Nullable [] row) throws IOException {
    if (line == MOST_ROWS) {
      throw CqlException.invalid(SheetMessage.TOO_MANY_ROWS.of(MOST_ROWS));
    }
    for (int i = 0; i < columns.size(); i++) {
      byte[] value = row[i];
      if (value != null) {
        cell(i, value);
      }
    }
    line++;
    unpacked += 100L * columns.size();
    if (unpacked - flushed > FLUSH_BYTES) {
      // Rows that repeat themselves would pack so well that an import took them for a zip bomb.
      workbook.setCompressionLevel(
          WorkbookFile.unpacksTooFar(2 * unpacked, packed.getByteCount())
              ? Deflater.NO_COMPRESSION
              : USUAL_COMPRESSION);
      sheet.flush();
      flushed = unpacked;
    }
  }

  private void cell(int column, byte[] value) {
    CqlType type = columns.get(column).type();
    TypedCell typed =
        type instanceof NativeType scalar ? TypedCell.of(scalar, value, spelling.zone()) : null;
    if (typed != null) {
      sheet.value(line, column, typed.number());
      format(column, typed.format());
    } else if (type == NativeType.BOOLEAN && value.length > 0) {
      sheet.value(line, column, value[0] != 0);
    } else {
      text(column, values.write(type, value));
    }
  }

  private void text(int column, String text) {
    if (text.length() > MOST_CHARACTERS) {
      throw CqlException.invalid(
          SheetMessage.CELL_TOO_LONG.of(
              line + 1, columns.get(column).name(), text.length(), MOST_CHARACTERS));
    }
    String stored = CellText.escape(text);
    if (OUTER_SPACE.matcher(stored).find()) {
      // Only so does the library tell a spreadsheet to keep the spaces.
      sheet.inlineString(line, column, RichText.builder().run(stored).end().build());
    } else {
      sheet.inlineString(line, column, stored);
    }
    // Without this format, editing the cell would turn it into a formula or a number.
    format(column, !text.isEmpty() && "=+-@0123456789".indexOf(text.charAt(0)) >= 0 ? AS_TEXT : "");
    unpacked += 8L * stored.length();
  }

  private void format(int column, String format) {
    if (!format.isEmpty()) {
      sheet.style(line, column).format(format).set();
    }
  }

  @Override
  public void finish() throws IOException {
    workbook.finish();
  }
}
