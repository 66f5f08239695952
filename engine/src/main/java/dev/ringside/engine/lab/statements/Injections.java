package dev.ringside.engine.lab.statements;

import dev.ringside.engine.api.Response;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cql.tree.LabStatement;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.node.Call;
import dev.ringside.engine.node.Cluster;
import dev.ringside.engine.node.Prepared;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The failures and delays that wait for requests. A request meets the oldest that it matches. */
public final class Injections {
  private static final int MOST_WAITING = 1000;

  private static final class Waiting {
    final LabStatement.Injection what;
    int left;

    Waiting(LabStatement.Injection what) {
      this.what = what;
      left = what.count();
    }
  }

  private final Cluster cluster;
  private final List<Waiting> waiting = new ArrayList<>();

  public Injections(Cluster cluster) {
    this.cluster = cluster;
  }

  void add(LabStatement.Injection injection) {
    if (waiting.size() == MOST_WAITING) {
      throw CqlException.invalid(LabMessage.TOO_MANY_INJECTIONS.of(MOST_WAITING));
    }
    waiting.add(new Waiting(injection));
  }

  public void clear() {
    waiting.clear();
  }

  public boolean isEmpty() {
    return waiting.isEmpty();
  }

  /** Runs a request of these statements, as far as an injection lets it. */
  public Promise<Response> around(
      List<Prepared> statements,
      Statement.@Nullable BatchKind batch,
      Call call,
      Supplier<Promise<Response>> request) {
    for (Waiting next : List.copyOf(waiting)) {
      Optional<Prepared> met =
          statements.stream()
              .filter(statement -> statement.text().contains(next.what.text()))
              .findFirst();
      if (met.isPresent()) {
        if (--next.left == 0) {
          waiting.remove(next);
        }
        return befall(next.what, new InjectedError(cluster, met.get(), batch, call), request);
      }
    }
    return request.get();
  }

  private Promise<Response> befall(
      LabStatement.Injection injection, InjectedError error, Supplier<Promise<Response>> request) {
    return switch (injection) {
      case LabStatement.DelayNext delay -> delayed(request.get(), delay.delay());
      case LabStatement.FailNext fail ->
          (fail.applied() ? request.get().asDone() : Promise.done())
              .then(_ -> Promise.failed(error.of(fail)));
    };
  }

  private Promise<Response> delayed(Promise<Response> answer, Duration delay) {
    Promise<Response> late = new Promise<>();
    answer.whenDone(() ->
        cluster
            .surroundings()
            .env()
            .loop()
            .schedule(delay.toNanos(), () -> answer.forwardTo(late)));
    return late;
  }
}
