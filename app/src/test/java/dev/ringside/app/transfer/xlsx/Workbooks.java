package dev.ringside.app.transfer.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Workbooks with their XML spelled out, as other programs write it. */
public final class Workbooks {
  private static final String MAIN =
      " xmlns='http://schemas.openxmlformats.org/spreadsheetml/2006/main'";

  /** A cell's style is an index into these, of which the last three are the file's own. */
  private static final List<Integer> FORMATS = List.of(0, 14, 22, 21, 31, 164, 165, 166);

  private Workbooks() {}

  /** A row of cells, each of which is text unless it is XML; an empty one is left out. */
  public static String row(int number, String... cells) {
    StringBuilder row = new StringBuilder("<row r='" + number + "'>");
    for (int i = 0; i < cells.length; i++) {
      String cell =
          cells[i].startsWith("<c")
              ? cells[i]
              : "<c t='inlineStr'><is><t>" + cells[i] + "</t></is></c>";
      row.append(
          cells[i].isEmpty() ? "" : "<c r='" + (char) ('A' + i) + number + "'" + cell.substring(2));
    }
    return row + "</row>";
  }

  public static String number(String value, int style) {
    return "<c s='" + style + "'><v>" + value + "</v></c>";
  }

  /** The sheets are named S1, S2 and so on. */
  public static Path write(Path file, boolean from1904, String... sheets) throws IOException {
    Map<String, String> parts = new LinkedHashMap<>();
    StringBuilder listed = new StringBuilder();
    StringBuilder related = new StringBuilder();
    for (int i = 1; i <= sheets.length; i++) {
      listed.append("<sheet name='S#' sheetId='#' r:id='r#'/>".replace("#", "" + i));
      related.append("<Relationship Id='r#' Target='s#.xml'/>".replace("#", "" + i));
      parts.put(
          "xl/s" + i + ".xml",
          "<worksheet" + MAIN + "><sheetData>" + sheets[i - 1] + "</sheetData></worksheet>");
    }
    parts.put(
        "[Content_Types].xml",
        "<Types><Override PartName='/xl/styles.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml'/></Types>");
    parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + related + "</Relationships>");
    parts.put(
        "xl/workbook.xml",
        "<workbook%s xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><workbookPr date1904='%s'/><sheets>%s</sheets></workbook>"
            .formatted(MAIN, from1904, listed));
    parts.put(
        "xl/styles.xml",
        "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='00000'/><numFmt numFmtId='165' formatCode='0.0 \"days\";[Red]0'/><numFmt numFmtId='166' formatCode='[$-407]d. mmmm yyyy'/></numFmts>"
            + FORMATS.stream()
                .map(id -> "<xf numFmtId='" + id + "'/>")
                .collect(joining("", "<cellXfs>", "</cellXfs></styleSheet>")));
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return file;
  }
}
