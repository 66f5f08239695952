package dev.ringside.engine.assist;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.cql.text.ScriptSplitter;
import dev.ringside.engine.query.describe.CreateStatements;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Index;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.UserType;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The statements that would create a part of a schema again. */
public final class Definitions {
  private Definitions() {}

  /** With all that it holds, each thing after those that it needs. */
  public static String of(Keyspace keyspace, Schema schema) {
    return Stream.of(
            Stream.of(CreateStatements.of(keyspace)),
            typesInOrder(keyspace).stream().map(CreateStatements::of),
            routinesInOrder(keyspace).stream().map(CreateStatements::of),
            keyspace.tables().stream()
                .sorted(Comparator.comparing(Table::isView))
                .map(table -> of(table, schema)))
        .flatMap(statements -> statements)
        .collect(Collectors.joining("\n\n"));
  }

  /**
   * The schema that a script builds. Statements on data are passed over, and a refusal names its
   * line.
   */
  public static Schema read(String script) {
    Context context = new Context(Schema.EMPTY, null);
    for (ScriptSplitter.Piece piece : ScriptSplitter.split(script)) {
      try {
        context =
            Context.isChangedBy(piece.text())
                ? Rehearsal.of(piece.text(), context).next()
                : context;
      } catch (CqlException refusal) {
        throw CqlException.invalid(
            AssistMessage.DEFINITION_REFUSED.of(piece.line(), refusal.message()));
      }
    }
    return context.schema();
  }

  /** With its indexes. */
  public static String of(Table table, Schema schema) {
    return Stream.concat(
            Stream.of(CreateStatements.of(table, schema, false)),
            table.indexes().stream().map(index -> of(index, table)))
        .collect(Collectors.joining("\n\n"));
  }

  public static String of(Index index, Table table) {
    return CreateStatements.of(index, table);
  }

  public static String of(UserType type) {
    return CreateStatements.of(type);
  }

  public static String of(Routine routine) {
    return CreateStatements.of(routine);
  }

  /** Functions come before the aggregates that may use them. */
  public static List<Routine> routinesInOrder(Keyspace keyspace) {
    return keyspace.routines().stream().sorted(Comparator.comparing(Routine::kind)).toList();
  }

  public static String column(Column column) {
    return CreateStatements.definition(column);
  }

  /** With its mask. */
  public static String column(Table table, Column column) {
    return CreateStatements.definition(table, column);
  }

  public static List<UserType> typesInOrder(Keyspace keyspace) {
    return keyspace.types().stream().sorted(Comparator.comparingInt(Definitions::depth)).toList();
  }

  private static int depth(CqlType type) {
    return 1 + type.subtypes().stream().mapToInt(Definitions::depth).max().orElse(0);
  }
}
