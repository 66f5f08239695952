package dev.ringside.engine.assist;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.cql.parse.CqlParser;
import dev.ringside.engine.cql.tree.AccessStatement;
import dev.ringside.engine.cql.tree.LabStatement;
import dev.ringside.engine.cql.tree.Modification;
import dev.ringside.engine.cql.tree.SchemaStatement;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.data.Mutation;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.query.Plan;
import dev.ringside.engine.query.Planner;
import dev.ringside.engine.query.guard.GuardrailMessage;
import dev.ringside.engine.query.system.SystemKeyspaces;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.topology.NodeId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A statement that has been planned, and run against nothing.
 *
 * @param mutations what it would write, if its text alone says so
 * @param warnings those of a change of the schema
 */
public record Rehearsal(
    Statement statement, Context next, List<Mutation> mutations, List<Message> warnings) {
  /**
   * Throws what the engine would refuse the statement with, as far as no data is needed to know.
   */
  public static Rehearsal of(String text, Context context) {
    Statement statement = CqlParser.parse(text);
    if (statement instanceof LabStatement.AlterCluster alter && context.config() != null) {
      return new Rehearsal(
          statement,
          context.with(context.config().with(alter.settings()).checked()),
          List.of(),
          List.of());
    }
    RehearsalExecutor stage = new RehearsalExecutor(context, statement);
    switch (statement) {
      // Whether these work is for the cluster to say.
      case LabStatement _, AccessStatement _, Statement.Trigger _, Statement.Describe _ -> {}
      case Statement.Select select
          when SystemKeyspaces.isReserved(
              new Namespace(context.schema(), context.keyspace()).keyspaceOf(select.table())) ->
          Planner.plan(statement, context.schema(), context.keyspace());
      default -> run(Planner.plan(statement, context.schema(), context.keyspace()), stage);
    }
    Context next =
        statement instanceof Statement.Use use
            ? context.using(use.keyspace().text())
            : context.with(stage.schema());
    boolean warningsHold = statement instanceof SchemaStatement && context.topology() != null;
    return new Rehearsal(
        statement, next, stage.mutations(), warningsHold ? stage.warnings() : List.of());
  }

  /** What the guardrails would say to a role that is no superuser, as far as no data is needed. */
  public List<Message> guardrails(Context context) {
    if (context.config() == null
        || !context.config().hasGuardrails()
        || !(statement instanceof SchemaStatement
            || statement instanceof Modification
            || statement instanceof Statement.Batch
            || statement instanceof Statement.Select
            || statement instanceof Statement.Truncate)) {
      return List.of();
    }
    RehearsalExecutor stage = new RehearsalExecutor(context, statement);
    // These depend on how and when it is sent.
    stage.bindByGuardrails(
        context
            .config()
            .without(
                it -> it.key().matches("(page_size|m..imum_timestamp|.*_consistency_levels)_.*")));
    try {
      run(Planner.plan(statement, context.schema(), context.keyspace()), stage);
    } catch (CqlException refusal) {
      stage.warn(refusal.message());
    }
    return stage.warnings().stream()
        .filter(said -> said.kind() instanceof GuardrailMessage)
        .distinct()
        .toList();
  }

  /** Answers an EXPLAIN for a cluster that does not know the word, from its schema and its ring. */
  public static Result explain(
      String text, QueryOptions options, Context context, NodeId coordinator, long wallMicros) {
    Statement.Explain explain = (Statement.Explain) CqlParser.parse(text);
    Promise<Result> rows =
        Planner.plan(explain, context.schema(), context.keyspace())
            .execute(new RehearsalExecutor(context, explain, coordinator, wallMicros), options);
    RuntimeException failure = rows.failure();
    if (failure != null) {
      throw failure;
    } else if (!rows.isDone()) {
      throw CqlException.invalid(AssistMessage.EXPLAIN_CALLS_FUNCTION.of());
    }
    return rows.get();
  }

  /** The refusal, or null if there is none. */
  public static @Nullable CqlException refusal(String text, Context context) {
    try {
      var _ = of(text, context);
      return null;
    } catch (CqlException refusal) {
      return refusal;
    }
  }

  private static void run(Plan plan, RehearsalExecutor stage) {
    RuntimeException failure =
        plan.variables().isEmpty()
            ? plan.execute(stage, QueryOptions.DEFAULT.withPage(1, null)).failure()
            : null;
    if (failure != null) {
      throw failure;
    }
  }
}
