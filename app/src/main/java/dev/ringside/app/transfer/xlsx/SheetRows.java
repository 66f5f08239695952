package dev.ringside.app.transfer.xlsx;

import dev.ringside.app.transfer.FileRow;
import dev.ringside.app.transfer.FileRows;
import dev.ringside.app.values.Literal;
import dev.ringside.engine.base.CqlException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** The rows of a sheet that the file holds, each with the number that a spreadsheet shows. */
final class SheetRows implements FileRows {
  private final Path file;
  private final ReadableWorkbook workbook;
  private final Iterator<Row> rows;
  private final SheetArea area;
  private final CellReader cells = new CellReader();
  private long line;

  SheetRows(Path file, ReadableWorkbook workbook, Sheet sheet, SheetArea area) throws IOException {
    this.file = file;
    this.workbook = workbook;
    this.area = area;
    rows = sheet.openStream().iterator();
  }

  @Override
  public @Nullable FileRow next() {
    try {
      return rows.hasNext() ? fieldsOf(rows.next()) : null;
    } catch (RuntimeException | OutOfMemoryError damaged) {
      // The library trusts the numbers in the file, and fails in many ways if they are wrong.
      throw CqlException.invalid(SheetMessage.UNREADABLE.of(file, line));
    }
  }

  private FileRow fieldsOf(Row row) {
    line = Math.max(line + 1, row.getRowNum());
    List<Literal> fields = new ArrayList<>();
    for (int i = area.margin(); i < row.getCellCount(); i++) {
      fields.add(cells.read(row.getCell(i)));
    }
    while (!fields.isEmpty() && fields.getLast().equals(CellReader.BLANK)) {
      fields.removeLast();
    }
    while (fields.size() < Math.max(1, area.width())) {
      fields.add(CellReader.BLANK);
    }
    // A value in the margin makes the row too long, so that it is not lost unseen.
    for (int i = 0; i < Math.min(area.margin(), row.getCellCount()); i++) {
      Literal stray = cells.read(row.getCell(i));
      if (!stray.text().isBlank()) {
        fields.add(stray);
      }
    }
    return new FileRow(line, fields, null, null);
  }

  @Override
  public void close() throws IOException {
    workbook.close();
  }
}
