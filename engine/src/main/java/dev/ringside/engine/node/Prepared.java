package dev.ringside.engine.node;

import dev.ringside.engine.assist.Secrets;
import dev.ringside.engine.cql.parse.CqlParser;
import dev.ringside.engine.cql.tree.AccessStatement;
import dev.ringside.engine.cql.tree.LabStatement;
import dev.ringside.engine.cql.tree.Modification;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.query.Plan;
import dev.ringside.engine.query.Planner;
import dev.ringside.engine.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A parsed statement, with the keyspace in which it was given. Any thread may make one; its plan
 * belongs to the event loop, and is made anew when the schema changes.
 */
public final class Prepared {
  private final String text;
  private final @Nullable String keyspace;
  private final Statement statement;
  private final boolean onlyWatches;
  private @Nullable Plan plan;
  private @Nullable Schema plannedFor;

  public Prepared(String text, @Nullable String keyspace) {
    this.text = text;
    this.statement = CqlParser.parse(text);
    this.keyspace = isQualified(statement) ? null : keyspace;
    onlyWatches =
        statement instanceof Statement.Select select
            && select.table().keyspace() != null
            && select.table().keyspace().text().equals("system_views");
  }

  private static boolean isQualified(Statement statement) {
    return switch (statement) {
      case Statement.Select select -> select.table().keyspace() != null;
      case Modification write -> write.table().keyspace() != null;
      case Statement.Batch batch -> batch.statements().stream().allMatch(Prepared::isQualified);
      case Statement.Truncate truncate -> truncate.table().keyspace() != null;
      case Statement.Explain explain -> isQualified(explain.statement());
      case LabStatement.Inspect inspect -> inspect.table().keyspace() != null;
      case LabStatement.Follow follow -> follow.table().keyspace() != null;
      case LabStatement.InspectPartitions inspect -> inspect.table().keyspace() != null;
      default -> false;
    };
  }

  /** Whether it reads {@code system_views}, which puts no load on the cluster. */
  boolean onlyWatches() {
    return onlyWatches;
  }

  public String text() {
    return text;
  }

  /** With no password. */
  public String shownText() {
    return statement instanceof AccessStatement ? Secrets.hide(text) : text;
  }

  /** Null too if the statement means the same in every keyspace. */
  public @Nullable String keyspace() {
    return keyspace;
  }

  public Statement statement() {
    return statement;
  }

  /** A lab statement has none. */
  public Plan plan(Schema schema) {
    if (plan == null || plannedFor != schema) {
      plan = Planner.plan(statement, schema, keyspace);
      plannedFor = schema;
    }
    return plan;
  }
}
