package dev.ringside.engine.node;

import dev.ringside.engine.api.Response;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.ErrorCode;
import dev.ringside.engine.base.InternalErrors;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.figures.Coordinated;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.env.DiskException;
import dev.ringside.engine.observe.Outcome;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.observe.Trace;
import dev.ringside.engine.topology.NodeId;
import org.jspecify.annotations.Nullable;

/** Turns a statement's result into its response, and lets a USE or a schema change be known. */
public final class Responder {
  private final Surroundings surroundings;

  public Responder(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  /** For a statement that no node coordinates. */
  public Promise<Response> respond(Promise<Result> running, ClientState client, Recorder recorder) {
    return respond(running, client, recorder, null, null, null);
  }

  Promise<Response> respond(
      Promise<Result> running,
      ClientState client,
      Recorder recorder,
      @Nullable NodeId coordinator,
      Coordinated.@Nullable Request request,
      Traces.@Nullable Growing tracer) {
    Promise<Response> response = new Promise<>();
    running.whenDone(() -> {
      Outcome outcome = recorder.outcome(coordinator);
      if (request != null) {
        request.end(outcome.elapsedNanos());
      }
      RuntimeException failure = running.failure();
      Trace trace =
          tracer == null
              ? null
              : tracer.finish(
                  failure == null && running.get() instanceof Result.Rows rows
                      ? rows.rows().size()
                      : 0,
                  failure == null ? null : asAnswer(failure).code().label());
      surroundings.events().changed();
      if (failure != null) {
        response.fail(asAnswer(failure));
        return;
      }
      if (running.get() instanceof Result.SchemaChanged change) {
        surroundings.listener().schemaChanged(change);
      } else if (running.get() instanceof Result.KeyspaceSet use) {
        client.use(use.keyspace());
      }
      response.complete(new Response(running.get(), recorder.warnings(), outcome, trace));
    });
    return response;
  }

  /** A fault of the engine's own keeps its stack trace, as the cause. */
  public static CqlException asAnswer(RuntimeException failure) {
    if (failure instanceof CqlException answer) {
      return answer;
    }
    if (!(failure instanceof DiskException disk)) {
      return InternalErrors.asAnswer(failure);
    }
    CqlException error = new CqlException(ErrorCode.SERVER, disk.message());
    error.addSuppressed(failure);
    return error;
  }
}
