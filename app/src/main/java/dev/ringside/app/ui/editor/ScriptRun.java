package dev.ringside.app.ui.editor;

import dev.ringside.app.core.Execution;
import dev.ringside.app.core.Place;
import dev.ringside.app.ui.kit.Remark;
import dev.ringside.app.ui.kit.Tone;
import dev.ringside.app.ui.model.Summary;
import dev.ringside.app.ui.model.Workspace;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.cql.ScriptSplitter;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * Runs a document's statements one after another, marks each with its outcome, and stops at an
 * error.
 */
public final class ScriptRun {
  /** How far the engine may get ahead of the screen. */
  private static final int MOST_SENT = 200;

  private final Workspace workspace;
  private final Queue<Step> sent = new ArrayDeque<>();
  private final AtomicBoolean halted = new AtomicBoolean();
  private final Queue<Step> waiting = new ArrayDeque<>();
  private final BooleanProperty running = new SimpleBooleanProperty();
  private final BooleanProperty stoppable = new SimpleBooleanProperty();
  private Consumer<Failure> onFailure = _ -> {};

  private record Step(Document document, String statement, Marks.Mark mark) {}

  /** Where a run stopped. */
  record Failure(Document document, int position) {}

  public ScriptRun(Workspace workspace) {
    this.workspace = workspace;
  }

  public ObservableValue<Boolean> running() {
    return running;
  }

  /** Whether statements wait behind the one that is running. */
  public ObservableValue<Boolean> stoppable() {
    return stoppable;
  }

  void onFailure(Consumer<Failure> listener) {
    onFailure = listener;
  }

  /**
   * Runs the statement that the caret is in, or has just left on its line; otherwise the next, or
   * the last.
   */
  void runAt(Document document, int caret) {
    String text = document.text();
    List<ScriptSplitter.Piece> all = ScriptSplitter.split(text);
    int lineStart = text.lastIndexOf('\n', caret - 1) + 1;
    List<ScriptSplitter.Piece> begun =
        all.stream().filter(statement -> statement.start() <= caret).toList();
    if (!all.isEmpty()) {
      boolean onItsLine = !begun.isEmpty() && begun.getLast().end() >= lineStart;
      enqueue(
          document,
          List.of(
              onItsLine || begun.size() == all.size() ? begun.getLast() : all.get(begun.size())),
          0);
    }
  }

  void runBetween(Document document, int from, int to) {
    // A second press must not run a script's writes twice.
    if (!stoppable.get()) {
      enqueue(document, ScriptSplitter.split(document.text().substring(from, to)), from);
    }
  }

  /** The statement that is running finishes; the rest do not start. */
  public void stop() {
    halted.set(true);
    waiting.clear();
    stoppable.set(false);
  }

  private void enqueue(Document document, List<ScriptSplitter.Piece> statements, int offset) {
    workspace.notice().set(Remark.NONE);
    for (ScriptSplitter.Piece statement : statements) {
      waiting.add(
          new Step(
              document,
              statement.text(),
              document.marks().add(offset + statement.start(), offset + statement.end())));
    }
    if (!running.get()) {
      next();
    }
  }

  private void next() {
    running.set(!waiting.isEmpty());
    stoppable.set(waiting.size() > 1);
    if (waiting.isEmpty()) {
      return;
    }
    while (!waiting.isEmpty() && sent.size() < MOST_SENT) {
      sent.add(waiting.remove());
    }
    halted.set(false);
    showRunning();
    workspace
        .console()
        .runInTurn(
            sent.stream().map(Step::statement).toList(),
            halted,
            execution -> {
              finish(sent.remove(), execution);
              showRunning();
            },
            () -> {
              sent.stream().limit(1).forEach(unrun -> unrun.mark().show(Remark.NONE, null));
              if (!sent.isEmpty()) {
                waiting.clear();
              }
              sent.clear();
              next();
            });
  }

  private void showRunning() {
    sent.stream()
        .limit(1)
        .forEach(step ->
            step.mark()
                .show(new Remark(workspace.texts().get("outcome.running"), Tone.PLAIN), null));
  }

  private void finish(Step step, Execution execution) {
    Marks.Span fault = null;
    if (execution instanceof Execution.Failed failed) {
      stop();
      fault = faultOf(failed);
      String text = step.document().text();
      workspace.complain(
          failed.description(
              Place.START.after(text, 0, Math.min(text.length(), step.mark().span().start()))));
      onFailure.accept(
          new Failure(
              step.document(), step.mark().span().start() + (fault == null ? 0 : fault.start())));
    }
    step.mark().show(new Summary(workspace.texts()).of(execution), fault);
  }

  private static Marks.@Nullable Span faultOf(Execution.Failed failed) {
    ErrorDetail.Position at = failed.position();
    if (at == null) {
      return null;
    }
    // An error at the end of the text underlines the last character.
    int length = failed.statement().length();
    int start = Math.min(at.offset(), length - 1);
    return new Marks.Span(start, Math.clamp((long) start + at.length(), start + 1, length));
  }
}
