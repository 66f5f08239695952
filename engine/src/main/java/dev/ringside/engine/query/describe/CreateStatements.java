package dev.ringside.engine.query.describe;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.query.system.SystemKeyspaces;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.ColumnMask;
import dev.ringside.engine.schema.ColumnOrder;
import dev.ringside.engine.schema.DroppedColumn;
import dev.ringside.engine.schema.Index;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Replication;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.TableOption;
import dev.ringside.engine.schema.UserAggregate;
import dev.ringside.engine.schema.UserFunction;
import dev.ringside.engine.schema.View;
import dev.ringside.engine.types.Identifiers;
import dev.ringside.engine.types.UserType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The statement that would create a part of a schema, laid out as Cassandra's DESCRIBE lays it out.
 */
public final class CreateStatements {
  private static final String INDENT = "\n    ";

  private CreateStatements() {}

  public static String of(Keyspace keyspace) {
    String name = Identifiers.quoteIfNeeded(keyspace.name());
    if (SystemKeyspaces.isVirtual(keyspace.name())) {
      return virtual("KEYSPACE " + name + ";");
    }
    return "CREATE KEYSPACE %s WITH replication = %s  AND durable_writes = %s;"
        .formatted(
            name,
            map(keyspace.replication().options()).replace(Replication.PACKAGE, ""),
            keyspace.durableWrites());
  }

  public static String of(UserType type) {
    return IntStream.range(0, type.fieldNames().size())
        .mapToObj(i ->
            Identifiers.quoteIfNeeded(type.fieldNames().get(i))
                + " "
                + type.fieldTypes().get(i).cql())
        .collect(
            Collectors.joining(
                "," + INDENT,
                "CREATE TYPE "
                    + Identifiers.qualified(type.keyspace(), type.name())
                    + " ("
                    + INDENT,
                "\n);"));
  }

  public static String of(Routine routine) {
    return switch (routine) {
      case UserFunction function -> function(function);
      case UserAggregate aggregate -> aggregate(aggregate);
    };
  }

  /** Cassandra always puts a body between dollar signs, even one that they cannot hold. */
  private static String function(UserFunction function) {
    String body = function.body();
    return IntStream.range(0, function.argumentNames().size())
            .mapToObj(i ->
                Identifiers.quoteIfNeeded(function.argumentNames().get(i))
                    + " "
                    + Routine.spell(function.argumentTypes().get(i)))
            .collect(
                Collectors.joining(
                    ", ",
                    "CREATE FUNCTION "
                        + Identifiers.qualified(function.keyspace(), function.name())
                        + "(",
                    ")"))
        + (INDENT + function.nullInputClause())
        + (INDENT + "RETURNS " + Routine.spell(function.returnType()))
        + (INDENT + "LANGUAGE " + function.language())
        + (INDENT
            + "AS "
            + ((body + "$").contains("$$") ? Identifiers.quoteString(body) : "$$" + body + "$$")
            + ";");
  }

  private static String aggregate(UserAggregate aggregate) {
    StringJoiner lines =
        new StringJoiner(INDENT, "CREATE AGGREGATE ", ";")
            .add(aggregate.cql())
            .add("SFUNC " + Identifiers.quoteIfNeeded(aggregate.stateFunction()))
            .add("STYPE " + Routine.spell(aggregate.stateType()));
    if (aggregate.finalFunction() != null) {
      lines.add("FINALFUNC " + Identifiers.quoteIfNeeded(aggregate.finalFunction()));
    }
    if (aggregate.initialState() != null) {
      lines.add("INITCOND " + aggregate.stateType().literal(aggregate.initialState()));
    }
    return lines.toString();
  }

  public static String of(Index index, Table table) {
    Map<String, String> options = new TreeMap<>(index.options());
    String on =
        "INDEX %s ON %s (%s)"
            .formatted(
                Identifiers.quoteIfNeeded(index.name()), table.cql(), options.remove("target"));
    String using = options.remove("class_name");
    if (using == null) {
      return "CREATE " + on + ";";
    }
    return "CREATE CUSTOM "
        + on
        + " USING "
        + Identifiers.quoteString(using)
        + (options.isEmpty() ? "" : " WITH OPTIONS = " + map(options))
        + ";";
  }

  /**
   * A table or view. With {@code internals} it also gives the id, and makes and drops the dropped
   * columns.
   */
  public static String of(Table table, Schema schema, boolean internals) {
    View view = table.view();
    if (view != null) {
      return "CREATE MATERIALIZED VIEW "
          + table.cql()
          + " AS"
          + (INDENT
              + "SELECT "
              + (view.includeAllColumns() ? "*" : Namespace.list(declared(table))))
          + (INDENT + "FROM " + requireNonNull(schema.table(view.baseTableId())).cql())
          + (INDENT + "WHERE " + view.whereClause())
          + (INDENT + primaryKey(table))
          + ("\n WITH " + options(table, internals));
    }
    String head =
        "TABLE "
            + table.cql()
            + " ("
            + INDENT
            + String.join("," + INDENT, columns(table, internals))
            + "\n) WITH ";
    if (SystemKeyspaces.isVirtual(table.keyspace())) {
      return virtual(head + "comment = '';");
    }
    return "CREATE " + head + options(table, internals) + (internals ? drops(table) : "");
  }

  private static String virtual(String definition) {
    return "/*\nThis is built in, and no statement can create it.\nVIRTUAL " + definition + "\n*/";
  }

  private static List<Column> declared(Table table) {
    return table.columns().stream().sorted(ColumnOrder.DECLARED).toList();
  }

  private static List<String> columns(Table table, boolean internals) {
    List<String> lines = new ArrayList<>();
    declared(table).forEach(column -> lines.add(definition(table, column)));
    for (DroppedColumn dropped : internals ? table.droppedColumns() : List.<DroppedColumn>of()) {
      if (table.column(dropped.column().name()) == null) {
        lines.add(definition(dropped.column()));
      }
    }
    if (table.primaryKey().size() == 1) {
      lines.set(0, lines.getFirst() + " PRIMARY KEY");
    } else {
      lines.add(primaryKey(table));
    }
    return lines;
  }

  public static String definition(Table table, Column column) {
    ColumnMask mask = table.mask(column);
    return definition(column) + (mask == null ? "" : " MASKED WITH " + mask.cql());
  }

  public static String definition(Column column) {
    return column.cql() + " " + column.type().cql() + (column.isStatic() ? " static" : "");
  }

  public static String primaryKey(Table table) {
    String partition = Namespace.list(table.partitionKey());
    return "PRIMARY KEY ("
        + (table.partitionKey().size() == 1 ? partition : "(" + partition + ")")
        + (table.clustering().isEmpty() ? "" : ", " + Namespace.list(table.clustering()))
        + ")";
  }

  private static String options(Table table, boolean internals) {
    StringJoiner options = new StringJoiner(INDENT + "AND ", "", ";");
    if (table.isCompact()) {
      options.add("COMPACT STORAGE");
    }
    if (internals) {
      options.add("ID = " + table.id());
    }
    if (!table.clustering().isEmpty()) {
      options.add(
          table.clustering().stream()
              .map(column -> column.cql() + (column.descending() ? " DESC" : " ASC"))
              .collect(Collectors.joining(", ", "CLUSTERING ORDER BY (", ")")));
    }
    for (TableOption option : TableOption.values()) {
      if (option != TableOption.DEFAULT_TIME_TO_LIVE || !table.isView()) {
        options.add(option.cql() + " = " + option.type().literal(table.options().get(option)));
      }
    }
    return options.toString();
  }

  private static String drops(Table table) {
    StringBuilder text = new StringBuilder();
    String alter = "\nALTER TABLE " + table.cql();
    for (DroppedColumn dropped : table.droppedColumns()) {
      text.append(
          alter
              + " DROP "
              + dropped.column().cql()
              + " USING TIMESTAMP "
              + dropped.timestamp()
              + ";");
      Column again = table.column(dropped.column().name());
      if (again != null) {
        text.append(alter + " ADD " + definition(table, again) + ";");
      }
    }
    return text.toString();
  }

  private static String map(Map<String, String> entries) {
    return entries.entrySet().stream()
        .map(entry ->
            Identifiers.quoteString(entry.getKey())
                + ": "
                + Identifiers.quoteString(entry.getValue()))
        .collect(Collectors.joining(", ", "{", "}"));
  }
}
