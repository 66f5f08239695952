package dev.ringside.app.transfer.copy;

import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.SessionMessage;
import dev.ringside.app.transfer.FileRow;
import dev.ringside.app.transfer.FileRows;
import dev.ringside.app.transfer.Rejection;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.transfer.TransferMessage;
import dev.ringside.app.transfer.WriteWindow;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.language.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Loads files into a table: first reads them all through, then writes their rows. */
public final class Import {
  /**
   * What came of it.
   *
   * @param stopped why it ended before the last row, or empty
   */
  public record Report(
      long imported, long rejected, long skipped, Path errorFile, Message stopped) {}

  private record Checked(Shape shape, RowBinder binder) {}

  private final Transfer transfer;
  private final CopyOptions options;
  private final Path errorPath;
  private final ErrorFile errors;
  private final Consumer<Rejection> onRejection;
  private final Consumer<Transfer.Progress> meter;
  private final WriteWindow window;
  private final long mostUnreadable;
  private final long mostFailed;
  private final long rowsASecond;
  private long total;
  private long taken;
  private long imported;
  private long unreadable;
  private long failed;
  private long skipped;
  private long began;
  private boolean piped;
  private Message stopped = Message.NONE;

  public Import(
      Transfer transfer, CopyOptions options, Path errorPath, Consumer<Rejection> onRejection) {
    this.transfer = transfer;
    this.options = options;
    this.errorPath = errorPath;
    this.errors = new ErrorFile(errorPath);
    this.onRejection = onRejection;
    this.meter = transfer.meter();
    this.window = new WriteWindow(transfer);
    this.mostUnreadable = options.limit("MAXPARSEERRORS", -1);
    this.mostFailed = options.limit("MAXINSERTERRORS", 1000);
    this.rowsASecond = options.number("INGESTRATE", 0);
  }

  /** Says whether the rows came through standard input or another pipe. */
  public Import piped(boolean is) {
    piped = is;
    return this;
  }

  public Report run(Destination destination, List<Path> files) {
    return run(
        beforeWriting(() ->
            files.stream()
                .map(file -> withoutDoubt(FieldMap.of(shapeOf(file, destination), destination)))
                .toList()),
        () -> {});
  }

  /** Options that turn escapes off have said what a backslash is. */
  private Shape shapeOf(Path file, Destination destination) {
    Shape shape = Shape.of(file, options, destination);
    return shape.dialect() != null && shape.dialect().escapes()
        ? shape.withBackslashesSettled(options, transfer.cancellation())
        : shape;
  }

  private FieldMap withoutDoubt(FieldMap map) {
    Shape shape = map.shape();
    if (shape.doubled() > 0
        && !options.has("FORMAT")
        && !options.has("ESCAPE")
        && !new ExportSigns(map, options).areAllThere(piped)) {
      throw FileRows.refusal(shape.file(), shape.doubled(), TransferMessage.ALL_DOUBLED.of());
    }
    return map;
  }

  /** The preparation runs once the files have passed their check. */
  public Report run(List<FieldMap> files, Runnable preparation) {
    List<Checked> checked = beforeWriting(() -> check(files));
    preparation.run();
    began = System.nanoTime();
    try (errors) {
      try {
        forEachRow(files, (index, row) -> load(checked.get(index), row));
      } catch (CqlException e) {
        stopped = e.message();
      }
      window.finish();
    } catch (IOException e) {
      stopped = cannotKeep(e);
    }
    return new Report(imported, unreadable + failed, skipped, errorPath, stopped);
  }

  private static <T> T beforeWriting(Supplier<T> work) {
    try {
      return work.get();
    } catch (CqlException e) {
      throw new CqlException(
          e.code(), TransferMessage.NOTHING_IMPORTED.of(Cancellation.harmless(e)));
    }
  }

  private List<Checked> check(List<FieldMap> files) {
    List<Survey> surveys = files.stream().map(map -> new Survey(map, options)).toList();
    forEachRow(
        files,
        (index, row) -> {
          surveys.get(index).look(row);
          if (++total % 256 == 0) {
            transfer.cancellation().check();
            meter.accept(new Transfer.Progress(true, total, -1));
          }
        });
    return IntStream.range(0, files.size())
        .mapToObj(i ->
            new Checked(
                files.get(i).shape(),
                new RowBinder(files.get(i), options, surveys.get(i).conclude())))
        .toList();
  }

  /**
   * As in cqlsh, SKIPROWS and MAXROWS count through all the files, and the rows skipped count
   * towards MAXROWS.
   */
  private void forEachRow(List<FieldMap> files, BiConsumer<Integer, FileRow> visitor) {
    long skip = options.number("SKIPROWS", 0);
    long most = options.limit("MAXROWS", -1);
    AtomicLong lines = new AtomicLong();
    AtomicLong rows = new AtomicLong();
    skipped = 0;
    for (int i = 0; i < files.size(); i++) {
      Integer index = i;
      boolean keyMayBeEmpty = files.get(i).table().partitionKey().size() > 1;
      lines.addAndGet(files.get(i).shape().skipped());
      files
          .get(i)
          .shape()
          .forEachRow(row -> {
            boolean wanted = lines.incrementAndGet() > skip;
            if (row.isBlank() || (!keyMayBeEmpty && isQuotedBlank(row))) {
              return true;
            } else if (!stopped.isEmpty() || rows.incrementAndGet() > most) {
              return false;
            } else if (wanted) {
              visitor.accept(index, row);
            } else {
              skipped++;
            }
            return true;
          });
    }
  }

  private static boolean isQuotedBlank(FileRow row) {
    return row.original() == null
        && row.fields().getFirst().text().isEmpty()
        && String.join("", row.texts()).isEmpty();
  }

  private void load(Checked file, FileRow row) {
    if (transfer.cancellation().isCancelled()) {
      stopped = TransferMessage.CANCELLED_AT.of(row.line());
      return;
    }
    switch (file.binder().bind(row)) {
      case RowBinder.Refused refused -> {
        reject(file, row, refused);
        if (++unreadable > mostUnreadable) {
          stopped = TransferMessage.TOO_MANY_UNREAD.of(row.line());
        }
      }
      case RowBinder.Write write -> send(file, row, write);
    }
    meter.accept(new Transfer.Progress(false, imported, ++taken / (double) total));
    if (rowsASecond > 0) {
      LockSupport.parkNanos(began + (long) (taken * 1e9 / rowsASecond) - System.nanoTime());
    }
  }

  private void send(Checked file, FileRow row, RowBinder.Write write) {
    try {
      window.send(write.statement(), write.values(), failure -> answered(file, row, failure));
    } catch (CqlException e) {
      // This row is on its way. The next notices a cancellation, and names its line.
      if (!Cancellation.caused(e)) {
        throw e;
      }
    }
  }

  private void answered(Checked file, FileRow row, @Nullable CqlException failure) {
    if (failure == null) {
      imported++;
      return;
    }
    Message cause = SessionMessage.FAILED.of(failure.code().label(), failure);
    Message doubt =
        failure.code() == ErrorCode.WRITE_TIMEOUT
            ? TransferMessage.MAYBE_WRITTEN.of()
            : Message.NONE;
    reject(file, row, file.binder().refuse(row, "", Message.sentences(List.of(cause, doubt))));
    if ((++failed > mostFailed || failure.code() == ErrorCode.UNAUTHORIZED) && stopped.isEmpty()) {
      stopped =
          failed > mostFailed
              ? TransferMessage.TOO_MANY_FAILED.of()
              : TransferMessage.STOPPED_EARLY.of(failure);
    }
  }

  private void reject(Checked file, FileRow row, RowBinder.Refused refused) {
    onRejection.accept(refused.rejection());
    try {
      errors.keep(file.shape(), row);
    } catch (IOException e) {
      stopped = cannotKeep(e);
    }
  }

  private Message cannotKeep(IOException failure) {
    return TransferMessage.CANNOT_KEEP.of(errorPath, TextFiles.explain(failure));
  }
}
