package dev.ringside.engine.query.write;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.base.Rule;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.tree.QualifiedName;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.cql.tree.Statement.BatchKind;
import dev.ringside.engine.query.guard.Rails;
import dev.ringside.engine.query.guard.WriteRails;
import dev.ringside.engine.query.term.Binder;
import dev.ringside.engine.query.term.Scope;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A batch that has been checked: one written as text, or one that a driver put together. */
public final class BatchPlan {
  private final BatchKind kind;
  private final UsingClause using;
  private final List<WritePlan> writes;
  private final boolean conditional;

  public BatchPlan(BatchKind kind, List<WritePlan> writes) {
    this(kind, new UsingClause(null, null), writes);
  }

  private BatchPlan(BatchKind kind, UsingClause using, List<WritePlan> writes) {
    this.kind = kind;
    this.using = using;
    this.writes = writes;
    conditional = writes.stream().anyMatch(WritePlan::isConditional);
    long counters = writes.stream().filter(write -> write.table().isCounter()).count();
    if (counters > 0 && kind == BatchKind.LOGGED) {
      throw CqlException.invalid(WriteMessage.COUNTER_IN_LOGGED_BATCH.of()).because(Rule.COUNTER);
    } else if (counters < writes.size() && (counters > 0 || kind == BatchKind.COUNTER)) {
      throw CqlException.invalid(WriteMessage.MIXED_COUNTER_BATCH.of()).because(Rule.COUNTER);
    } else if (using.timestamp() != null
        && (conditional
            || counters > 0
            || kind == BatchKind.COUNTER
            || writes.stream().anyMatch(WritePlan::hasTimestamp))) {
      throw CqlException.invalid(WriteMessage.BATCH_TIMESTAMP.of());
    } else if (conditional
        && writes.stream().anyMatch(write -> write.table() != writes.getFirst().table())) {
      throw CqlException.invalid(WriteMessage.CONDITIONAL_BATCH_SPREADS.of())
          .because(Rule.CONDITION);
    }
  }

  /** {@code binders} gives the binder for a table of the batch. */
  public static BatchPlan of(Statement.Batch batch, Function<QualifiedName, Binder> binders) {
    if (batch.using().ttl() != null) {
      throw CqlException.invalid(WriteMessage.BATCH_TTL.of());
    }
    List<WritePlan> writes =
        batch.statements().stream()
            .map(write -> WritePlanner.plan(write, binders.apply(write.table())))
            .toList();
    UsingClause using =
        writes.isEmpty()
            ? new UsingClause(batch.using().timestamp() == null ? null : _ -> Bytes.UNSET, null)
            : UsingClause.of(batch.using(), binders.apply(batch.statements().getFirst().table()));
    return new BatchPlan(batch.kind(), using, writes);
  }

  public List<WritePlan> writes() {
    return writes;
  }

  /** {@code scopes} gives the values of the statement at an index. */
  public Promise<Result> execute(IntFunction<Scope> scopes, QueryOptions options) {
    if (writes.isEmpty()) {
      return Promise.of(Result.NOTHING);
    }
    Rails rails = Rails.of(scopes.apply(0).executor());
    if (rails != null) {
      new WriteRails(rails).levels(options);
      for (int i = 0; i < writes.size(); i++) {
        writes.get(i).guard(scopes.apply(i), options, false);
      }
    }
    Stream<BoundWrite> binding =
        IntStream.range(0, writes.size())
            .mapToObj(i -> BoundWrite.of(writes.get(i), scopes.apply(i)));
    if (conditional) {
      return new ConditionalWrite(binding.iterator(), true).run(options);
    }
    List<BoundWrite> bound = binding.toList();
    Scope scope = bound.getFirst().scope();
    return BoundWrite.run(
        bound,
        scope.executor(),
        using.timestamp(scope, scope.executor().timestamp()),
        kind == BatchKind.LOGGED
            ? Executor.WriteKind.LOGGED_BATCH
            : Executor.WriteKind.UNLOGGED_BATCH,
        options);
  }
}
