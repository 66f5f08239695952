package dev.ringside.app.transfer.xlsx;

/**
 * Where in a workbook the rows are.
 *
 * @param margin how many empty columns come first
 * @param width a row with fewer cells is filled up with blanks, as a sheet does not store those
 */
public record SheetArea(String sheet, int margin, int width) {
  public SheetArea withWidth(int other) {
    return new SheetArea(sheet, margin, other);
  }
}
