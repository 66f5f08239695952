package dev.ringside.app.ui.frame.model;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.engine.language.Message;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a view's data fresh with at most one question in flight. A refresh that is asked for
 * meanwhile follows the answer, so a slow engine is never buried in questions.
 */
public final class Latest<T> {
  private final Executor ui;
  private final Supplier<Optional<CompletableFuture<T>>> question;
  private final Consumer<T> onAnswer;
  private final Consumer<Message> onRefusal;
  private boolean waiting;
  private boolean wanted;

  public Latest(
      Executor ui,
      Supplier<Optional<CompletableFuture<T>>> question,
      Consumer<T> onAnswer,
      Consumer<Message> onRefusal) {
    this.ui = ui;
    this.question = question;
    this.onAnswer = onAnswer;
    this.onRefusal = onRefusal;
  }

  boolean isWaiting() {
    return waiting;
  }

  public void refresh() {
    wanted = waiting;
    if (!waiting) {
      question
          .get()
          .ifPresent(pending -> {
            waiting = true;
            var _ =
                pending.whenComplete(
                    (answer, failure) -> ui.execute(() -> deliver(answer, failure)));
          });
    }
  }

  private void deliver(T answer, @Nullable Throwable failure) {
    waiting = false;
    if (failure == null) {
      onAnswer.accept(answer);
    } else {
      Throwable cause =
          failure instanceof CompletionException
              ? requireNonNullElse(failure.getCause(), failure)
              : failure;
      onRefusal.accept(Message.of(cause));
    }
    if (wanted) {
      refresh();
    }
  }
}
