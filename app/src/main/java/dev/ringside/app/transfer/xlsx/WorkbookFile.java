package dev.ringside.app.transfer.xlsx;

import dev.ringside.app.transfer.FileRow;
import dev.ringside.app.transfer.FileRows;
import dev.ringside.app.userfiles.FileMessage;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.app.values.Names;
import dev.ringside.engine.base.CqlException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** A workbook to be read. Every failure becomes an Invalid error that names the file. */
public record WorkbookFile(Path file) {
  private static final long HARMLESS_BYTES = 32 << 20;

  /** A sheet's XML packs to a tenth or, if it repeats itself, to a fortieth. */
  private static final int MOST_RATIO = 200;

  private static final int FIRST_ROWS = 50;

  static boolean unpacksTooFar(long unpacked, long packed) {
    return unpacked > HARMLESS_BYTES && unpacked / MOST_RATIO > packed;
  }

  /** The visible sheets that are not empty. It first checks that the file is safe to unpack. */
  public List<String> sheets() {
    checkSize();
    return names(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE).stream()
        .filter(name -> !firstRows(name).isEmpty())
        .toList();
  }

  /** With no name, the one sheet that has rows. */
  public SheetArea area(String name) {
    List<String> filled = sheets();
    List<String> all = names(_ -> true);
    if (name.isEmpty() && filled.size() > 1) {
      throw CqlException.invalid(SheetMessage.WHICH_SHEET.of(file, String.join(", ", filled)));
    }
    String sheet =
        name.isEmpty()
            ? Stream.concat(filled.stream(), all.stream()).findFirst().orElse(null)
            : Names.find(name, all);
    if (sheet == null) {
      throw CqlException.invalid(SheetMessage.NO_SUCH_SHEET.of(file, name, String.join(", ", all)));
    }
    List<FileRow> rows = firstRows(sheet);
    int margin =
        rows.stream()
            .mapToInt(
                row -> (int) row.fields().stream().takeWhile(CellReader.BLANK::equals).count())
            .min()
            .orElse(0);
    return new SheetArea(
        sheet, margin, rows.stream().mapToInt(row -> row.fields().size() - margin).max().orElse(0));
  }

  public <T> T read(SheetArea area, FileRows.Reading<T> reading) {
    try (ReadableWorkbook workbook = open()) {
      return reading.read(
          understood(() ->
              new SheetRows(file, workbook, workbook.findSheet(area.sheet()).orElseThrow(), area)));
    } catch (IOException e) {
      throw cannotRead(e);
    }
  }

  private List<FileRow> firstRows(String sheet) {
    return read(
        new SheetArea(sheet, 0, 0),
        rows -> {
          List<FileRow> first = new ArrayList<>();
          for (FileRow row; first.size() < FIRST_ROWS && (row = rows.next()) != null; ) {
            if (!row.isBlank()) {
              first.add(row);
            }
          }
          return first;
        });
  }

  private List<String> names(Predicate<Sheet> wanted) {
    try (ReadableWorkbook workbook = open()) {
      return workbook.getSheets().filter(wanted).map(Sheet::getName).toList();
    } catch (IOException e) {
      throw cannotRead(e);
    }
  }

  /** With formats, the library refuses a workbook that has no styles. Such a one has no dates. */
  private ReadableWorkbook open() throws IOException {
    boolean styled;
    try (ZipFile zip = new ZipFile(file.toFile())) {
      styled =
          zip.stream().anyMatch(part -> part.getName().toLowerCase(Locale.ROOT).contains("style"));
    }
    return understood(() -> new ReadableWorkbook(file.toFile(), new ReadingOptions(styled, true)));
  }

  private <T> T understood(Callable<T> opening) {
    try {
      return opening.call();
    } catch (Exception damaged) {
      throw CqlException.invalid(SheetMessage.NOT_A_WORKBOOK.of(file));
    }
  }

  /** The sizes that the archive states are believed only as far as its parts keep to them. */
  private void checkSize() {
    try (InputStream start = Files.newInputStream(file)) {
      if (ReadableWorkbook.isOLE2Header(Arrays.copyOf(start.readNBytes(8), 8))) {
        throw CqlException.invalid(SheetMessage.OLD_OR_LOCKED.of(file));
      }
      try (ZipFile zip = new ZipFile(file.toFile())) {
        long total = 0;
        for (ZipEntry part : Collections.list(zip.entries())) {
          total += part.getSize();
          if (unpacksTooFar(part.getSize(), part.getCompressedSize())
              || unpacksTooFar(total, Files.size(file))
              || exceedsItsSize(zip, part)) {
            throw CqlException.invalid(SheetMessage.UNPACKS_TOO_FAR.of(file));
          }
        }
      }
    } catch (IOException e) {
      throw cannotRead(e);
    }
  }

  private static boolean exceedsItsSize(ZipFile zip, ZipEntry part) throws IOException {
    try (InputStream content = zip.getInputStream(part)) {
      content.skipNBytes(part.getSize());
      return content.read() >= 0;
    }
  }

  private CqlException cannotRead(IOException failure) {
    return CqlException.invalid(
        failure instanceof ZipException || failure instanceof EOFException
            ? SheetMessage.NOT_A_WORKBOOK.of(file)
            : FileMessage.CANNOT_READ.of(file, TextFiles.explain(failure)));
  }
}
