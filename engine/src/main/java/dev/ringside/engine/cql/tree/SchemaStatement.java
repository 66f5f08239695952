package dev.ringside.engine.cql.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A CREATE, ALTER or DROP. */
public sealed interface SchemaStatement extends Statement {
  record CreateKeyspace(Name name, boolean ifNotExists, WithOptions options)
      implements SchemaStatement {}

  record AlterKeyspace(Name name, boolean ifExists, WithOptions options)
      implements SchemaStatement {}

  record DropKeyspace(Name name, boolean ifExists) implements SchemaStatement {}

  /** A valid table declares exactly one key. */
  record CreateTable(
      QualifiedName name,
      boolean ifNotExists,
      List<ColumnDefinition> columns,
      List<PrimaryKey> keys,
      Layout layout)
      implements SchemaStatement {}

  record AlterTable(QualifiedName name, boolean ifExists, TableChange change)
      implements SchemaStatement {}

  record CreateType(QualifiedName name, boolean ifNotExists, List<TypedName> fields)
      implements SchemaStatement {}

  record AlterType(QualifiedName name, boolean ifExists, TypeChange change)
      implements SchemaStatement {}

  record CreateIndex(
      @Nullable Name name,
      boolean ifNotExists,
      QualifiedName table,
      List<Indexed> targets,
      boolean custom,
      @Nullable String using,
      WithOptions options)
      implements SchemaStatement {}

  record CreateView(
      QualifiedName name,
      boolean ifNotExists,
      List<Selected> selectors,
      QualifiedName base,
      List<Relation> where,
      PrimaryKey key,
      Layout layout)
      implements SchemaStatement {}

  record AlterView(QualifiedName name, boolean ifExists, WithOptions options)
      implements SchemaStatement {}

  record Drop(Kind kind, QualifiedName name, boolean ifExists) implements SchemaStatement {
    public enum Kind {
      TABLE,
      TYPE,
      INDEX,
      VIEW
    }
  }

  record CreateFunction(
      QualifiedName name,
      IfExists ifExists,
      List<TypedName> arguments,
      boolean calledOnNullInput,
      TypeName returnType,
      Name language,
      String body)
      implements SchemaStatement {}

  record CreateAggregate(
      QualifiedName name,
      IfExists ifExists,
      List<TypeName> argumentTypes,
      Name stateFunction,
      TypeName stateType,
      @Nullable Name finalFunction,
      @Nullable Expression initialState)
      implements SchemaStatement {}

  /** The types are null where the name stands alone. */
  record DropRoutine(
      boolean aggregate,
      QualifiedName name,
      @Nullable List<TypeName> argumentTypes,
      boolean ifExists)
      implements SchemaStatement {}

  /** IF NOT EXISTS keeps what is there, and OR REPLACE replaces it. */
  record IfExists(boolean keep, boolean replace) {}

  record TypedName(Name name, TypeName type) {}

  record ColumnDefinition(
      Name name, TypeName type, boolean isStatic, Expression.@Nullable Call mask) {}

  record PrimaryKey(List<Name> partitionKey, List<Name> clustering) {}

  /** What follows WITH where a table or view is created. */
  record Layout(List<Ordering> clusteringOrder, boolean compact, WithOptions options) {
    public Layout with(WithOptions other) {
      return new Layout(clusteringOrder, compact, other);
    }
  }

  record Indexed(Name column, Part part) {
    public enum Part {
      /** The column is named alone. */
      DEFAULT,
      KEYS,
      VALUES,
      ENTRIES,
      FULL
    }
  }

  record Rename(Name from, Name to) {}

  sealed interface TableChange {}

  record AddColumns(List<ColumnDefinition> columns, boolean ifNotExists) implements TableChange {}

  record DropColumns(List<Name> columns, boolean ifExists, @Nullable Long timestamp)
      implements TableChange {}

  record SetOptions(WithOptions options) implements TableChange {}

  /** A mask's call leaves out its first argument, which is the column. Null drops the mask. */
  record SetMask(Name column, boolean ifExists, Expression.@Nullable Call mask)
      implements TableChange {}

  record DropCompactStorage() implements TableChange {}

  sealed interface TypeChange {}

  record AddField(TypedName field, boolean ifNotExists) implements TypeChange {}

  record Renames(List<Rename> renames, boolean ifExists) implements TableChange, TypeChange {}

  record Retype(Name name) implements TableChange, TypeChange {}
}
