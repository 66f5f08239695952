package dev.ringside.engine.assist.check;

import static java.util.stream.Collectors.joining;

import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.assist.Rehearsal;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.assist.TextEdit;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.cql.tree.Comparison;
import dev.ringside.engine.cql.tree.Name;
import dev.ringside.engine.cql.tree.Relation;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.query.where.AccessPath;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CollectionType;
import dev.ringside.engine.types.Identifiers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The table and the indexes that would serve a SELECT without filtering. Each is offered only if
 * the planner accepts it, and then accepts the query without ALLOW FILTERING.
 */
final class Proposals {
  /** {@code what} is the primary key, or the indexed columns. */
  record Proposal(String what, Fix fix) {}

  private final String text;
  private final Statement.Select select;
  private final Table table;
  private final AccessPath path;
  private final Context context;

  Proposals(String text, Statement.Select select, AccessPath path, Context context) {
    this.text = text;
    this.select = select;
    this.table = path.where().table();
    this.path = path;
    this.context = context;
  }

  /** It keeps every column of the old key, so that no two rows become one. */
  Optional<Proposal> table() {
    List<Column> equal = restricted(by -> by == Comparison.EQ || by == Comparison.IN);
    List<Column> partition = !path.scans() ? table.partitionKey() : equal;
    List<Column> clustering =
        Stream.of(equal, restricted(Comparison::isSlice), table.primaryKey())
            .flatMap(List::stream)
            .distinct()
            .filter(column -> !partition.contains(column))
            .toList();
    String key =
        "(("
            + Namespace.list(partition)
            + ")"
            + (clustering.isEmpty() ? "" : ", " + Namespace.list(clustering))
            + ")";
    String name = Identifiers.qualified(table.keyspace(), freeName());
    String definition =
        table.columns().stream()
            .map(column ->
                "  "
                    + column.cql()
                    + " "
                    + column.type().cql()
                    + (column.isStatic() && !path.scans() ? " STATIC" : "")
                    + ",\n")
            .collect(
                joining(
                    "",
                    "CREATE TABLE " + name + " (\n",
                    "  PRIMARY KEY " + key + "\n)" + order(clustering) + ";"));
    return confirmed(FixMessage.TRY_TABLE, key, List.of(definition), name);
  }

  private static String order(List<Column> clustering) {
    return clustering.stream().noneMatch(Column::descending)
        ? ""
        : clustering.stream()
            .map(column -> column.cql() + (column.descending() ? " DESC" : " ASC"))
            .collect(joining(", ", " WITH CLUSTERING ORDER BY (", ")"));
  }

  private String freeName() {
    String wanted =
        (table.name()
                + "_by_"
                + path.filteredColumns().stream().map(Column::name).collect(joining("_")))
            .replaceAll("\\W", "_");
    String stem = wanted.substring(0, Math.min(wanted.length(), 44));
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> number == 1 ? stem : stem + "_" + number)
        .filter(name -> context.schema().table(table.keyspace(), name) == null)
        .findFirst()
        .orElseThrow();
  }

  Optional<Proposal> indexes() {
    List<String> targets = select.where().stream().flatMap(this::target).distinct().toList();
    return confirmed(
        FixMessage.TRY_INDEX,
        String.join(", ", targets),
        targets.stream()
            .map(target -> "CREATE INDEX ON " + table.cql() + " (" + target + ") USING 'sai';")
            .toList(),
        table.cql());
  }

  private Stream<String> target(Relation relation) {
    return switch (relation) {
      case Relation.OnEntry entry when lacksIndex(entry.column()) ->
          Stream.of("ENTRIES(" + entry.column().cql() + ")");
      case Relation.OnColumn on when lacksIndex(on.column()) ->
          Stream.of(
              on.comparison() == Comparison.CONTAINS_KEY
                  ? "KEYS(" + on.column().cql() + ")"
                  : !on.comparison().isContains()
                          && Namespace.column(table, on.column()).type() instanceof CollectionType
                      ? "FULL(" + on.column().cql() + ")"
                      : on.column().cql());
      default -> Stream.empty();
    };
  }

  private boolean lacksIndex(Name name) {
    Column column = Namespace.column(table, name);
    return path.filteredColumns().contains(column)
        && table.indexes().stream()
            .noneMatch(index -> index.isSai() && index.columnId() == column.id());
  }

  private List<Column> restricted(Predicate<Comparison> by) {
    return select.where().stream()
        .flatMap(relation ->
            relation instanceof Relation.OnColumn on && by.test(on.comparison())
                ? Stream.of(Namespace.column(table, on.column()))
                : Stream.empty())
        .distinct()
        .toList();
  }

  private Optional<Proposal> confirmed(
      FixMessage title, String what, List<String> definitions, String from) {
    List<TextEdit> edits =
        new ArrayList<>(List.of(new TextEdit(Stretch.of(select.table().span()), from)));
    List<Lexeme> tokens = Lexeme.of(text);
    for (int i = 1; i < tokens.size() - 1; i++) {
      if (tokens.get(i).is("ALLOW")) {
        edits.add(new TextEdit(tokens.get(i - 1).end(), tokens.get(i + 1).end(), ""));
      }
    }
    try {
      Context changed = context;
      for (String definition : definitions) {
        changed = Rehearsal.of(definition, changed).next();
      }
      if (definitions.isEmpty()
          || Rehearsal.refusal(TextEdit.apply(text, edits), changed) != null) {
        return Optional.empty();
      }
    } catch (CqlException notPossible) {
      return Optional.empty();
    }
    edits.add(new TextEdit(0, 0, String.join("\n", definitions) + "\n\n"));
    return Optional.of(new Proposal(what, new Fix(title.of(), List.copyOf(edits))));
  }
}
