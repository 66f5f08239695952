package dev.ringside.engine.query;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.access.Caller;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.query.access.Needs;
import dev.ringside.engine.query.term.Scope;
import dev.ringside.engine.query.term.UserCalls;
import dev.ringside.engine.query.write.BatchPlan;
import dev.ringside.engine.query.write.WritePlan;
import dev.ringside.engine.schema.Routine;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A checked statement. It may run any number of times, until the schema's epoch changes. */
public final class Plan {
  @FunctionalInterface
  interface Action {
    Promise<Result> run(Scope scope, QueryOptions options);
  }

  private final List<ColumnSpec> variables;
  private final List<Integer> routingKey;
  private final List<ColumnSpec> resultColumns;
  private final Action action;
  private final @Nullable WritePlan write;
  private @Nullable Supplier<Needs> needsToWorkOut;
  private @Nullable Needs needs;
  private UserCalls calls = new UserCalls();
  private List<Routine> routines = List.of();

  Plan(
      List<ColumnSpec> variables,
      List<Integer> routingKey,
      List<ColumnSpec> resultColumns,
      Action action,
      @Nullable WritePlan write) {
    this.variables = variables;
    this.routingKey = routingKey;
    this.resultColumns = resultColumns;
    this.action = action;
    this.write = write;
  }

  /** For a statement without bind markers. */
  Plan(List<ColumnSpec> resultColumns, Action action) {
    this(List.of(), List.of(), resultColumns, action, null);
  }

  /** The planner's last step. */
  Plan calling(UserCalls all) {
    calls = all;
    routines = all.routines();
    return this;
  }

  /** The users' functions and aggregates that it calls, with the functions of those aggregates. */
  public List<Routine> routines() {
    return routines;
  }

  /** They are worked out only once a role runs it. */
  Plan needing(Supplier<Needs> permissions) {
    needsToWorkOut = permissions;
    return this;
  }

  private void authorize(Executor executor) {
    Caller caller = executor.caller();
    if (caller.isChecked()) {
      if (needs == null) {
        needs = requireNonNull(needsToWorkOut).get();
      }
      needs.check(caller);
    }
  }

  /** Its bind markers, in order. */
  public List<ColumnSpec> variables() {
    return variables;
  }

  /** The marker of each partition key column, or none unless every one has a marker. */
  public List<Integer> routingKey() {
    return routingKey;
  }

  /**
   * Empty where there are no rows or, as for a conditional write, the columns depend on the
   * outcome.
   */
  public List<ColumnSpec> resultColumns() {
    return resultColumns;
  }

  /** It does not throw: a refusal fails the promise. */
  public Promise<Result> execute(Executor executor, QueryOptions options) {
    return Promise.attempt(() -> {
      authorize(executor);
      Scope scope = Scope.of(executor, variables, options.values());
      return calls.inTerms()
          ? calls.computeTerms(scope).then(_ -> action.run(scope, options))
          : action.run(scope, options);
    });
  }

  /** A statement of a batch that a driver put together, with its own values. */
  public record Bound(Plan plan, List<byte @Nullable []> values) {}

  /** Runs such a batch. The values in the options are not used. */
  public static Promise<Result> executeBatch(
      Statement.BatchKind kind, List<Bound> statements, Executor executor, QueryOptions options) {
    return Promise.attempt(() -> {
      statements.forEach(bound -> bound.plan.authorize(executor));
      BatchPlan batch =
          new BatchPlan(kind, statements.stream().map(bound -> bound.plan.asWrite()).toList());
      List<Scope> scopes =
          statements.stream()
              .map(bound -> Scope.of(executor, bound.plan.variables, bound.values))
              .toList();
      if (statements.stream().noneMatch(bound -> bound.plan.calls.inTerms())) {
        return batch.execute(scopes::get, options);
      }
      Iterator<Scope> next = scopes.iterator();
      return Promise.each(statements, bound -> bound.plan.calls.computeTerms(next.next()))
          .then(_ -> batch.execute(scopes::get, options));
    });
  }

  private WritePlan asWrite() {
    if (write == null) {
      throw CqlException.invalid(PlannerMessage.BATCH_MEMBER.of());
    }
    return write;
  }
}
