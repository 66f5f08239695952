package dev.ringside.app.ui.workbench.results;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.edit.RowFormat;
import dev.ringside.app.transfer.RowFile;
import dev.ringside.app.transfer.TransferMessage;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.userfiles.AtomicFile;
import dev.ringside.app.userfiles.FileFailure;
import dev.ringside.app.userfiles.TextFiles;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.language.Message;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Saves a result in a file, a page at a time. The file changes only once all of it is written. */
final class SavingModel {
  private final ViewScope scope;
  private final ResultModel result;
  private final BooleanProperty running = new SimpleBooleanProperty();
  private volatile boolean stopped;

  SavingModel(ViewScope scope, ResultModel result) {
    this.scope = scope;
    this.result = result;
  }

  ObservableValue<Boolean> running() {
    return running;
  }

  void stop() {
    stopped = true;
  }

  void start(RowFormat format, Path file, Consumer<String> say) {
    start(format, file, say, scope::complain);
  }

  /** {@code offerCsv} is told why the rows do not fit a sheet. */
  void start(RowFormat format, Path file, Consumer<String> say, Consumer<Message> offerCsv) {
    Texts texts = scope.texts();
    Pages pages = result.pages();
    Result.Rows loaded =
        result.savesAll() && !pages.isWhole()
            ? null
            : new Result.Rows(pages.columns(), result.loadedRows(), null);
    stopped = false;
    running.set(true);
    Thread.ofVirtual()
        .name("saving")
        .start(() -> {
          Runnable ending = () -> say.accept("");
          try (AtomicFile draft = new AtomicFile(file).goneOnExit()) {
            long rows =
                write(
                    draft,
                    format,
                    pages,
                    loaded,
                    count -> say.accept(texts.get("results.saving", count)));
            draft.commit();
            ending = () -> say.accept(texts.get("results.saved", rows, file));
          } catch (CancellationException _) {
            ending = () -> say.accept(texts.get("results.saveStopped"));
          } catch (CqlException noRoom) {
            ending =
                () -> {
                  say.accept("");
                  offerCsv.accept(noRoom.message());
                };
          } catch (IOException e) {
            scope
                .ui()
                .execute(() -> scope.complainOf("results.notSaved", file, TextFiles.explain(e)));
          } finally {
            scope.ui().execute(ending);
            scope.ui().execute(() -> running.set(false));
          }
        });
  }

  private long write(
      AtomicFile draft,
      RowFormat format,
      Pages pages,
      Result.@Nullable Rows loaded,
      LongConsumer onProgress)
      throws IOException {
    long count = 0;
    try (OutputStream out = draft.stream()) {
      Result.Rows page = loaded == null ? fetch(pages, null) : loaded;
      RowFile rows = format.begin(out, pages.columns(), result.origin());
      while (true) {
        for (byte[] @Nullable [] row : page.rows()) {
          rows.add(row);
        }
        count += page.rows().size();
        if (page.pagingState() == null) {
          rows.finish();
          return count;
        }
        long soFar = count;
        scope.ui().execute(() -> onProgress.accept(soFar));
        page = fetch(pages, page.pagingState());
      }
    }
  }

  /** The user's statements run between the pages. */
  private Result.Rows fetch(Pages pages, byte @Nullable [] state) throws IOException {
    CompletableFuture<Result.Rows> next = new CompletableFuture<>();
    scope
        .ui()
        .execute(() -> {
          if (stopped || !pages.isLive()) {
            next.cancel(false);
          } else {
            scope
                .console()
                .nextPage(pages.bulkFrom(state), execution -> settle(next, execution, pages));
          }
        });
    try {
      return next.join();
    } catch (CompletionException e) {
      throw new FileFailure(Message.of(requireNonNull(e.getCause())), e);
    }
  }

  private void settle(CompletableFuture<Result.Rows> next, Execution execution, Pages pages) {
    if (execution instanceof Execution.Answered answered
        && answered.rows() != null
        && answered.rows().columns().equals(pages.columns())) {
      next.complete(answered.rows());
    } else {
      next.completeExceptionally(
          new FileFailure(
              execution instanceof Execution.Failed failed
                  ? failed.description()
                  : TransferMessage.ALTERED.of()));
    }
  }
}
