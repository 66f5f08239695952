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
import java.util.Collection;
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
  /**
   * A way to serve the query.
   *
   * @param what the primary key, or the indexed columns
   * @param context has the definitions in it
   */
  record Proposal(String what, Fix fix, List<String> definitions, Context context) {}

  private final String text;
  private final Statement.Select select;
  private final Table table;
  private final boolean scans;
  private final Collection<Column> filtered;
  private final Context context;

  Proposals(String text, Statement.Select select, AccessPath path, Context context) {
    this.text = text;
    this.select = select;
    this.table = path.where().table();
    scans = path.scans();
    filtered = path.filteredColumns();
    this.context = context;
  }

  /**
   * For a query that the planner may refuse as it stands, such as one that orders by any column.
   */
  Proposals(String text, Statement.Select select, Table table, Context context) {
    this.text = text;
    this.select = select;
    this.table = table;
    this.context = context;
    scans = !equalities().containsAll(table.partitionKey());
    filtered =
        Stream.concat(
                select.where().stream()
                    .flatMap(relation ->
                        switch (relation) {
                          case Relation.OnColumn on ->
                              Stream.of(Namespace.column(table, on.column()));
                          case Relation.OnEntry entry ->
                              Stream.of(Namespace.column(table, entry.column()));
                          default -> Stream.<Column>empty();
                        }),
                ordered().stream())
            .filter(column -> scans || !table.partitionKey().contains(column))
            .distinct()
            .toList();
  }

  /** Whether the query does not name a partition of its table. */
  boolean scans() {
    return scans;
  }

  private List<Column> equalities() {
    return restricted(by -> by == Comparison.EQ || by == Comparison.IN);
  }

  private List<Column> ordered() {
    return select.orderBy().stream()
        .filter(by -> by.nearestTo() == null)
        .map(by -> Namespace.column(table, by.column()))
        .toList();
  }

  /** It keeps every column of the old key, so that no two rows become one. */
  Optional<Proposal> table() {
    List<Column> equal = equalities();
    List<Column> partition = !scans ? table.partitionKey() : equal;
    List<Column> clustering =
        Stream.of(equal, ordered(), restricted(Comparison::isSlice), table.primaryKey())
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
                    + (column.isStatic() && !scans ? " STATIC" : "")
                    + ",\n")
            .collect(
                joining(
                    "",
                    "CREATE TABLE " + name + " (\n",
                    "  PRIMARY KEY " + key + "\n)" + order(clustering) + ";"));
    return confirmed(FixMessage.TRY_TABLE, key, List.of(definition), name);
  }

  private boolean descends(Column column) {
    return select.orderBy().stream()
        .filter(by -> by.column().text().equals(column.name()))
        .map(Statement.Ordering::descending)
        .findFirst()
        .orElse(column.descending());
  }

  private String order(List<Column> clustering) {
    return clustering.stream().noneMatch(this::descends)
        ? ""
        : clustering.stream()
            .map(column -> column.cql() + (descends(column) ? " DESC" : " ASC"))
            .collect(joining(", ", " WITH CLUSTERING ORDER BY (", ")"));
  }

  private String freeName() {
    String wanted =
        (table.name() + "_by_" + filtered.stream().map(Column::name).collect(joining("_")))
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
    return filtered.contains(column)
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

  /** The query, from another table and without ALLOW FILTERING. */
  String from(String other) {
    return TextEdit.apply(text, editsFor(other));
  }

  private List<TextEdit> editsFor(String from) {
    List<TextEdit> edits =
        new ArrayList<>(List.of(new TextEdit(Stretch.of(select.table().span()), from)));
    List<Lexeme> tokens = Lexeme.of(text);
    for (int i = 1; i < tokens.size() - 1; i++) {
      if (tokens.get(i).is("ALLOW")) {
        edits.add(new TextEdit(tokens.get(i - 1).end(), tokens.get(i + 1).end(), ""));
      }
    }
    return edits;
  }

  private Optional<Proposal> confirmed(
      FixMessage title, String what, List<String> definitions, String from) {
    Context changed = context;
    try {
      for (String definition : definitions) {
        changed = Rehearsal.of(definition, changed).next();
      }
    } catch (CqlException notPossible) {
      return Optional.empty();
    }
    if (definitions.isEmpty() || Rehearsal.refusal(from(from), changed) != null) {
      return Optional.empty();
    }
    List<TextEdit> edits = editsFor(from);
    edits.add(new TextEdit(0, 0, String.join("\n", definitions) + "\n\n"));
    return Optional.of(
        new Proposal(what, new Fix(title.of(), List.copyOf(edits)), definitions, changed));
  }
}
