package dev.ringside.app.ui.workbench.editor;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.backend.Execution;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.text.Place;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Console;
import dev.ringside.app.ui.frame.model.Summary;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.assist.check.Assistant;
import dev.ringside.engine.assist.check.Fix;
import dev.ringside.engine.base.ErrorDetail;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.cql.text.ScriptSplitter;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Runs a tab's statements one after another, and marks each with its outcome. */
final class ScriptRun {
  /** How far the engine may get ahead of the screen. */
  private static final int MOST_SENT = 200;

  /** A longer run is a load, and would push all else out of the history. */
  private static final int MOST_FOR_HISTORY = 100;

  private final ViewScope scope;
  private final ValuePrompt prompt;
  private final Queue<Step> sent = new ArrayDeque<>();
  private final AtomicBoolean halted = new AtomicBoolean();
  private final Queue<Step> waiting = new ArrayDeque<>();
  private final BooleanProperty running = new SimpleBooleanProperty();
  private final BooleanProperty stoppable = new SimpleBooleanProperty();
  private Consumer<Failure> onFailure = _ -> {};
  private Consumer<Execution> history = _ -> {};
  private final ObjectProperty<@Nullable Runnable> unseenFailure = new SimpleObjectProperty<>();
  private long runs;
  private boolean wholeScript;

  /** It goes to the session that the tab had when the user ran it. */
  private record Step(
      Console console,
      Document document,
      String statement,
      int line,
      Marks.Mark mark,
      boolean pastErrors,
      boolean forHistory,
      Console.Part part) {}

  /** Where a statement failed. */
  record Failure(Document document, int position) {}

  ScriptRun(ViewScope scope, ValuePrompt prompt) {
    this.scope = scope;
    this.prompt = prompt;
  }

  ObservableValue<Boolean> running() {
    return running;
  }

  /** Whether a run has gone on long enough for the user to want to stop it. */
  ObservableValue<Boolean> stoppable() {
    return stoppable;
  }

  void recordIn(Consumer<Execution> listener) {
    history = listener;
  }

  void onFailure(Consumer<Failure> listener) {
    onFailure = listener;
  }

  /**
   * The statement that the caret is in, or has just left on its line; otherwise the next, or the
   * last.
   */
  static Optional<ScriptSplitter.Piece> statementAt(String text, int caret) {
    List<ScriptSplitter.Piece> all = ScriptSplitter.split(text);
    int lineStart = text.lastIndexOf('\n', caret - 1) + 1;
    List<ScriptSplitter.Piece> begun =
        all.stream().filter(statement -> statement.start() <= caret).toList();
    boolean onItsLine = !begun.isEmpty() && begun.getLast().end() >= lineStart;
    return all.isEmpty()
        ? Optional.empty()
        : Optional.of(
            onItsLine || begun.size() == all.size() ? begun.getLast() : all.get(begun.size()));
  }

  void runAt(Document document, int caret) {
    statementAt(document.text(), caret)
        .ifPresent(statement -> start(document, List.of(statement), 0, false));
  }

  void runBetween(Document document, int from, int to, boolean pastErrors) {
    // A second press must not run a script's writes twice.
    if (!wholeScript) {
      start(document, ScriptSplitter.split(document.text().substring(from, to)), from, pastErrors);
    }
  }

  /** The statement that is running is given up, and the rest do not start. */
  void stop() {
    halt();
    if (!sent.isEmpty()) {
      sent.element().console().cancel();
    }
  }

  private void halt() {
    halted.set(true);
    waiting.clear();
    stoppable.set(false);
  }

  private void start(
      Document document, List<ScriptSplitter.Piece> statements, int offset, boolean pastErrors) {
    scope.notice().set(Remark.NONE);
    int linesBefore = Place.START.after(document.text(), 0, offset).line() - 1;
    for (ScriptSplitter.Piece statement : statements) {
      waiting.add(
          new Step(
              scope.console(),
              document,
              statement.text(),
              linesBefore + statement.line(),
              document.marks().add(offset + statement.start(), offset + statement.end()),
              pastErrors,
              statements.size() <= MOST_FOR_HISTORY,
              Console.Part.of(statements.size(), statement.equals(statements.getFirst()))));
    }
    wholeScript |= statements.size() > 1;
    if (!running.get()) {
      offerToStopSoon();
      next();
    }
  }

  /** At once, the button would flash for every quick statement. */
  private void offerToStopSoon() {
    long run = ++runs;
    CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS, scope.ui())
        .execute(() -> stoppable.set(stoppable.get() || (run == runs && running.get())));
  }

  private void next() {
    running.set(!waiting.isEmpty());
    if (waiting.isEmpty()) {
      stoppable.set(false);
      wholeScript = false;
      return;
    }
    Step first = waiting.remove();
    sent.add(first);
    List<ColumnSpec> markers =
        Assistant.hasMarkers(first.statement())
            ? Assistant.markers(first.statement(), scope.context())
            : List.of();
    if (markers.isEmpty()) {
      while (!waiting.isEmpty()
          && sent.size() < MOST_SENT
          && waiting.element().document() == first.document()
          && waiting.element().console() == first.console()
          && (waiting.element().part() == Console.Part.WHOLE)
              == (first.part() == Console.Part.WHOLE)
          && !Assistant.hasMarkers(waiting.element().statement())) {
        sent.add(waiting.remove());
      }
      send(List.of(), first.pastErrors());
    } else {
      prompt.ask(
          first.statement(), markers, values -> send(values, first.pastErrors()), this::afterSent);
    }
  }

  private void send(List<byte @Nullable []> values, boolean pastErrors) {
    halted.set(false);
    showRunning();
    Path file = sent.element().document().file();
    Console console = sent.element().console();
    console.workIn(
        file == null ? Path.of("") : requireNonNull(file.toAbsolutePath().getParent()),
        progress -> showProgress(scope.texts().say(progress)));
    console.runInTurn(
        sent.stream()
            .map(step -> new Console.Bound(step.statement(), values, step.line()))
            .toList(),
        sent.element().part(),
        execution ->
            execution instanceof Execution.Failed
                ? !pastErrors
                : ScriptRunner.isExit(execution.statement()),
        halted,
        execution -> {
          finish(sent.remove(), execution);
          showRunning();
        },
        this::afterSent);
  }

  private void afterSent() {
    sent.stream().limit(1).forEach(unrun -> unrun.mark().show(Remark.NONE, null));
    if (!sent.isEmpty()) {
      waiting.clear();
    }
    sent.clear();
    next();
  }

  private void showRunning() {
    showProgress(scope.texts().get("outcome.running"));
  }

  private void showProgress(String text) {
    sent.stream().limit(1).forEach(step -> step.mark().show(new Remark(text, Tone.PLAIN), null));
  }

  private void finish(Step step, Execution execution) {
    if (step.forHistory()) {
      history.accept(execution);
    }
    scope.board().outcomes().find(execution).ifPresent(step.mark()::keep);
    step.mark()
        .show(
            new Summary(scope.texts()).inOneLine(execution),
            execution instanceof Execution.Failed failed ? faultOf(failed) : null);
    if (execution instanceof Execution.Failed failed) {
      if (!step.pastErrors()) {
        halt();
      }
      unseenFailure.set(() -> explain(step.document(), step.mark(), failed));
      if (scope.board().isInFront(step.console())) {
        showUnseenFailure();
      }
    }
  }

  /** Whether a statement has failed while another tab was in front. */
  ObservableValue<Boolean> hasUnseenFailure() {
    return unseenFailure.isNotNull();
  }

  void showUnseenFailure() {
    Optional.ofNullable(unseenFailure.get()).ifPresent(Runnable::run);
    unseenFailure.set(null);
  }

  /** Brings back the rows, the trace or the error of a statement that has run. */
  void recall(Document document, Marks.Mark mark) {
    mark.kept()
        .ifPresent(kept ->
            kept.execution()
                .ifPresentOrElse(
                    execution -> {
                      scope.notice().set(Remark.NONE);
                      scope.cluster().consoles().recall(execution);
                      if (execution instanceof Execution.Failed failed) {
                        explain(document, mark, failed);
                      }
                    },
                    () ->
                        scope
                            .board()
                            .tellOfStatement(
                                new Remark(scope.texts().get("outcome.notKept"), Tone.WARNING))));
  }

  private void explain(Document document, Marks.Mark mark, Execution.Failed failed) {
    String text = document.text();
    int start = mark.span().start();
    Place place = Place.START.after(text, 0, Math.min(text.length(), start));
    scope.board().tellOfStatement(scope.texts().failure(failed.description(place)));
    scope
        .teaching()
        .explain(failed, scope.context(), fix -> apply(fix, document, mark, failed.statement()));
    onFailure.accept(new Failure(document, mark.fault().orElse(mark.span()).start()));
  }

  /** Not if the statement has been edited since. */
  private void apply(Fix fix, Document document, Marks.Mark mark, String statement) {
    int start = mark.span().start();
    if (document.text().startsWith(statement, start)) {
      document.apply(fix.shifted(start).edits());
    }
    scope.notice().set(Remark.NONE);
  }

  private static @Nullable Stretch faultOf(Execution.Failed failed) {
    ErrorDetail.Position at = failed.position();
    if (at == null) {
      return null;
    }
    // An error at the end of the text underlines the last character.
    int length = failed.statement().length();
    int start = Math.min(at.offset(), length - 1);
    return new Stretch(start, Math.clamp((long) start + at.length(), start + 1, length));
  }
}
