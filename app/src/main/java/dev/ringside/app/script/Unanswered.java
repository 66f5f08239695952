package dev.ringside.app.script;

import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.Execution;
import dev.ringside.engine.api.Request;
import dev.ringside.engine.api.Response;
import dev.ringside.engine.assist.Secrets;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.cql.text.ScriptSplitter;
import dev.ringside.engine.language.Message;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The statements that ASYNC has sent, until AWAIT takes their answers, the oldest first. */
final class Unanswered {
  private static final int MOST = 100;

  private record Sent(
      Request request, @Nullable String keyspace, CompletableFuture<Response> answer) {}

  private final Queue<Sent> sent = new ArrayDeque<>();

  Message send(String command, ScriptRunner runner) {
    Words words = new Words(command);
    if (Stream.of("SELECT", "INSERT", "UPDATE", "DELETE").noneMatch(words::take)) {
      throw words.expectedOneOf("SELECT", "INSERT", "UPDATE", "DELETE");
    } else if (sent.size() == MOST) {
      throw CqlException.invalid(ScriptMessage.TOO_MANY_SENT.of(MOST));
    }
    Request request = runner.request(ScriptSplitter.afterFirstWord(command), List.of());
    sent.add(new Sent(request, runner.keyspace(), runner.backend().session().submit(request)));
    return ScriptMessage.SENT.of();
  }

  /** If the wait is given up, the answer is still there for the next. */
  Execution await(String command, Cancellation until) {
    new Words(command).end();
    Sent oldest = sent.peek();
    if (oldest == null) {
      throw CqlException.invalid(ScriptMessage.NOTHING_SENT.of());
    }
    until.await(oldest.answer().handle((_, _) -> true));
    sent.remove();
    try {
      return new Execution.Answered(
          oldest.request(), oldest.keyspace(), until.await(oldest.answer()));
    } catch (CqlException failure) {
      return new Execution.Failed(
          command,
          new CqlException(
              failure.code(),
              ScriptMessage.AWAITED_FAILED.of(
                  Secrets.hide(oldest.request().statement()), failure.message())));
    }
  }
}
