package dev.ringside.app.transfer;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file's records, one at a time. What makes the rest unreadable is an Invalid error. */
public interface FileRows extends Closeable {
  interface Reading<T> {
    T read(FileRows rows) throws IOException;
  }

  @Nullable FileRow next() throws IOException;

  static CqlException refusal(Path file, long line, Message cause) {
    return CqlException.invalid(TransferMessage.AT_LINE.of(file, line, cause));
  }
}
