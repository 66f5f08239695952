package dev.ringside.engine.cql.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parsed statement. Lists are empty, and parts null, where the text leaves a clause out. */
public sealed interface Statement
    permits Modification,
        SchemaStatement,
        LabStatement,
        AccessStatement,
        Statement.Select,
        Statement.Batch,
        Statement.Use,
        Statement.Truncate,
        Statement.Describe,
        Statement.Explain,
        Statement.Trigger {

  /** No selectors stand for {@code *}. */
  record Select(
      QualifiedName table,
      boolean json,
      boolean distinct,
      List<Selected> selectors,
      List<Relation> where,
      List<Expression> groupBy,
      List<Ordering> orderBy,
      @Nullable Expression perPartitionLimit,
      @Nullable Expression limit,
      boolean allowFiltering)
      implements Statement {}

  record Selected(Expression expression, @Nullable Name alias) {}

  /** With a vector, the order is by nearness to it. */
  record Ordering(Name column, @Nullable Expression nearestTo, boolean descending) {}

  record Batch(BatchKind kind, Modification.Using using, List<Modification> statements)
      implements Statement {}

  enum BatchKind {
    LOGGED,
    UNLOGGED,
    COUNTER
  }

  record Use(Name keyspace) implements Statement {}

  record Truncate(QualifiedName table) implements Statement {}

  record Describe(Subject subject, @Nullable QualifiedName name, boolean internals)
      implements Statement {
    public enum Subject {
      CLUSTER,
      SCHEMA,
      FULL_SCHEMA,
      KEYSPACES,
      TABLES,
      TYPES,
      FUNCTIONS,
      AGGREGATES,
      KEYSPACE,
      ONLY_KEYSPACE,
      TABLE,
      INDEX,
      VIEW,
      TYPE,
      FUNCTION,
      AGGREGATE,
      /** Whatever has the name. */
      ANY
    }
  }

  record Explain(Statement statement) implements Statement {}

  /** A CREATE or DROP of a trigger, which only a real cluster has. */
  record Trigger(boolean dropsIfExists) implements Statement {}
}
