package dev.ringside.app.transfer.copy;

import dev.ringside.app.transfer.FileFormat;
import dev.ringside.app.transfer.FileRow;
import dev.ringside.app.userfiles.AtomicFile;
import dev.ringside.app.values.Literal;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps rejected rows as their file spelled them, under its header, so that they can be mended and
 * imported.
 */
final class ErrorFile implements Closeable {
  private final Path path;
  private @Nullable AtomicFile draft;
  private Writer out = Writer.nullWriter();
  private List<String> header = List.of();

  ErrorFile(Path path) {
    this.path = path;
  }

  void keep(Shape shape, FileRow row) throws IOException {
    if (draft == null) {
      draft = new AtomicFile(path);
      out = draft.writer(shape.encoding());
    }
    if (shape.format() != FileFormat.JSON
        && !shape.names().isEmpty()
        && !shape.names().equals(header)) {
      header = shape.names();
      out.write(
          shape.spell(
              new FileRow(
                  0,
                  header.stream().<Literal>map(name -> new Literal.Scalar(name, false)).toList(),
                  null,
                  null)));
    }
    out.write(shape.spell(row));
  }

  /** As in cqlsh, an earlier file of the name is set aside. */
  @Override
  public void close() throws IOException {
    try (AtomicFile whole = draft) {
      out.close();
      if (whole != null) {
        for (int number = 1; Files.isRegularFile(path); number++) {
          Path aside = path.resolveSibling(path.getFileName() + "." + number);
          if (!Files.exists(aside)) {
            Files.move(path, aside);
          }
        }
        whole.commit();
      }
    }
  }
}
