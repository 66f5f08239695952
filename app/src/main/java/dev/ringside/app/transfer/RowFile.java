package dev.ringside.app.transfer;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A file that is being filled with the rows of one result. */
public interface RowFile {
  void add(byte[] @Nullable [] row) throws IOException;

  /** Writes what ends the file, and leaves its stream open. */
  default void finish() throws IOException {}
}
