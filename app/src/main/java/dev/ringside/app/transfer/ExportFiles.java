package dev.ringside.app.transfer;

import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.userfiles.AtomicFile;
import dev.ringside.app.userfiles.FileMessage;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.base.CqlException;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files of one export. None takes its name until all are whole. */
public final class ExportFiles implements Closeable {
  private final Path first;
  private final Charset encoding;
  private final List<AtomicFile> drafts = new ArrayList<>();
  private Closeable out = () -> {};

  public interface Filling {
    long fill(ExportFiles files) throws IOException;
  }

  private ExportFiles(Path first, Charset encoding) {
    this.first = first;
    this.encoding = encoding;
  }

  /** Every failure becomes an error that says that the old file is as it was. */
  public static long write(Path file, Charset encoding, Filling filling) {
    try (ExportFiles files = new ExportFiles(file, encoding)) {
      long rows;
      try {
        rows = filling.fill(files);
      } catch (UncheckedIOException e) {
        throw e.getCause();
      }
      files.out.close();
      for (AtomicFile draft : files.drafts) {
        draft.commit();
      }
      return rows;
    } catch (CharacterCodingException e) {
      throw CqlException.invalid(TransferMessage.UNENCODABLE.of(encoding.name(), file));
    } catch (IOException e) {
      throw CqlException.invalid(FileMessage.CANNOT_WRITE.of(file, TextFiles.explain(e)));
    } catch (CqlException e) {
      throw new CqlException(
          e.code(), TransferMessage.NOT_WRITTEN.of(Cancellation.harmless(e), file), e.detail());
    }
  }

  /** Begins a file of text. */
  public Writer next() throws IOException {
    Writer writer = nextDraft().writer(encoding);
    out = writer;
    return writer;
  }

  public OutputStream nextBinary() throws IOException {
    OutputStream stream = nextDraft().stream();
    out = stream;
    return stream;
  }

  /** As in cqlsh, files after the first have .1, .2 and so on after its name. */
  private AtomicFile nextDraft() throws IOException {
    out.close();
    AtomicFile draft =
        new AtomicFile(
            drafts.isEmpty()
                ? first
                : first.resolveSibling(first.getFileName() + "." + drafts.size()));
    drafts.add(draft.goneOnExit());
    return draft;
  }

  @Override
  public void close() throws IOException {
    for (AtomicFile draft : drafts) {
      draft.close();
    }
  }
}
