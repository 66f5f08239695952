package dev.ringside.app.transfer;

import java.io.Writer;
import org.jspecify.annotations.Nullable;

/** Spells the rows of one result as text. Each string that it gives ends its own lines. */
public interface RowWriter {
  /** What comes before the rows, which may be nothing. */
  String header();

  String row(byte[] @Nullable [] row);

  /** The rows alone, without the header. */
  default RowFile into(Writer out) {
    return row -> out.write(row(row));
  }
}
