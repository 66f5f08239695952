package dev.ringside.app.script;

import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.Execution;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.Result;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Sends a row of writes, each once the one before has succeeded. The thread that brings an answer
 * sends the next, which saves waking two threads for every statement of a long script.
 */
final class Relay {
  /** A longer row of writes is a load, and its partitions get no history. */
  private static final int MOST_TYPED = 1000;

  private final ScriptRunner runner;
  private final int writesBefore;
  private final Cancellation cancellation;
  private final List<Statements.Arrived> statements;
  private final boolean numbered;
  private final CompletableFuture<Response> last = new CompletableFuture<>();
  private int passed;

  /** The first statement is sent whatever it is. What is typed at a prompt is not numbered. */
  Relay(
      ScriptRunner runner,
      Cancellation cancellation,
      List<Statements.Arrived> statements,
      boolean numbered,
      int writesBefore) {
    this.writesBefore = writesBefore;
    this.numbered = numbered;
    this.runner = runner;
    this.cancellation = cancellation;
    this.statements = statements;
  }

  /**
   * What came of the statement at which it stopped: one that failed, was cancelled or has something
   * to print, or the last write in the row.
   */
  Execution run() {
    try {
      follow(send(statements.getFirst()));
      Response response = cancellation.await(last);
      return new Execution.Answered(request(statements.get(passed())), runner.keyspace(), response);
    } catch (CqlException refusal) {
      return new Execution.Failed(statements.get(passed()).text(), refusal);
    }
  }

  /** How many succeeded before the one at which it stopped. */
  synchronized int passed() {
    return passed;
  }

  private CompletableFuture<Response> send(Statements.Arrived write) {
    return runner.backend().session().submit(request(write));
  }

  private Request request(Statements.Arrived write) {
    int line = numbered ? write.line() : Request.NO_LINE;
    return runner
        .request(write.text(), List.of())
        .typedAt(writesBefore + passed() < MOST_TYPED ? line : Request.NOT_TYPED);
  }

  private void follow(CompletableFuture<Response> coming) {
    // Answers that are there at once must not deepen the stack.
    while (coming != null && coming.isDone()) {
      coming = after(coming);
    }
    if (coming != null) {
      CompletableFuture<Response> awaited = coming;
      var _ = awaited.whenComplete((_, _) -> follow(awaited));
    }
  }

  private @Nullable CompletableFuture<Response> after(CompletableFuture<Response> answer) {
    try {
      Response response = answer.join();
      Statements.Arrived next = isSilent(response) ? advance() : null;
      if (next != null) {
        return send(next);
      }
      last.complete(response);
    } catch (RuntimeException e) {
      last.completeExceptionally(e);
    }
    return null;
  }

  private synchronized Statements.@Nullable Arrived advance() {
    return !cancellation.isCancelled()
            && passed + 1 < statements.size()
            && Execution.writes(statements.get(passed + 1).text())
        ? statements.get(++passed)
        : null;
  }

  private static boolean isSilent(Response response) {
    return !(response.result() instanceof Result.Rows)
        && response.warnings().isEmpty()
        && response.trace() == null;
  }
}
