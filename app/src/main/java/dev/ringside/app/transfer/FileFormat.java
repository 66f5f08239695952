package dev.ringside.app.transfer;

import java.util.Locale;
import java.util.Optional;

/** What COPY's option FORMAT chooses. */
public enum FileFormat {
  /** cqlsh's dialect, in which a backslash escapes. */
  CSV,
  RFC4180,
  /** RFC 4180 with a byte order mark, in which no text can run as a formula. */
  SPREADSHEET,
  /** JSON Lines. */
  JSON,
  /** A sheet of an Excel workbook, with typed cells. */
  XLSX;

  /** The format that a file's ending stands for, unless that may be any kind of CSV. */
  public static Optional<FileFormat> of(String fileName) {
    String name = fileName.strip().toLowerCase(Locale.ROOT);
    return name.matches("(?s).*\\.(json|jsonl|ndjson)")
        ? Optional.of(JSON)
        : name.endsWith(".xlsx") ? Optional.of(XLSX) : Optional.empty();
  }

  public boolean isCsv() {
    return this != JSON && this != XLSX;
  }
}
