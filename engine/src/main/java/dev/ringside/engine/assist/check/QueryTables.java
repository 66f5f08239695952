package dev.ringside.engine.assist.check;

import static java.util.stream.Collectors.joining;

import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.assist.Rehearsal;
import dev.ringside.engine.assist.TextEdit;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.cql.parse.CqlParser;
import dev.ringside.engine.cql.text.ScriptSplitter;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.language.Translator;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.Identifiers;
import dev.ringside.engine.types.NativeType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Designs the tables and indexes for the SELECTs that are wanted of one table, and the writes that
 * keep them in step. The planner confirms each without ALLOW FILTERING.
 */
public final class QueryTables {
  private static final int MOST_QUERIES = 50;

  private final Table entity;
  private final Translator words;
  private final List<Table> copies = new ArrayList<>();
  private final List<String> parts = new ArrayList<>();
  private final List<String> served = new ArrayList<>();
  private Context context;

  private QueryTables(Table entity, Context context, Translator words) {
    this.entity = entity;
    this.context = context;
    this.words = words;
  }

  /** A script with comments. Throws a {@link CqlException} that names the query that is wrong. */
  public static String script(Table entity, String queries, Context context, Translator words) {
    List<ScriptSplitter.Piece> pieces = ScriptSplitter.split(queries);
    if (pieces.size() > MOST_QUERIES) {
      throw CqlException.invalid(QueryTablesMessage.TOO_MANY.of(MOST_QUERIES));
    }
    QueryTables design = new QueryTables(entity, context.using(entity.keyspace()), words);
    for (ScriptSplitter.Piece piece : pieces) {
      try {
        design.serve(piece.complete() ? piece.text() : piece.text() + ";");
      } catch (CqlException e) {
        throw new CqlException(e.code(), QueryTablesMessage.IN_LINE.of(piece.line(), e.message()));
      }
    }
    design.addWrites();
    design.addWorkload();
    return String.join("\n\n", design.parts) + "\n";
  }

  private void serve(String query) {
    if (!(CqlParser.parse(query) instanceof Statement.Select select) || !isOfEntity(select)) {
      throw CqlException.invalid(QueryTablesMessage.NOT_OF_TABLE.of(entity.cql()));
    }
    Proposals proposals = proposals(query, select, entity);
    Optional<Table> serving =
        Stream.concat(Stream.of(entity), copies.stream())
            .filter(table -> servesByKey(table, proposals.from(table.cql())))
            .findFirst();
    if (serving.isPresent()) {
      add(
          QueryTablesMessage.SERVED.of(serving.get().cql()),
          List.of(),
          proposals.from(serving.get().cql()));
      return;
    }
    // Within one partition an index asks only that partition's replicas, and costs no second copy.
    Optional<Proposals.Proposal> within =
        proposals.scans() || !select.orderBy().isEmpty() ? Optional.empty() : proposals.indexes();
    Optional<Proposals.Proposal> table = within.isPresent() ? Optional.empty() : proposals.table();
    if (table.isPresent()) {
      Table copy = addedBy(table.get());
      copies.add(copy);
      take(
          table.get(),
          QueryTablesMessage.NEW_TABLE.of(Namespace.list(copy.partitionKey())),
          proposals.from(copy.cql()));
      return;
    }
    Message reach =
        (proposals.scans()
                ? QueryTablesMessage.INDEX_ON_ALL_NODES
                : QueryTablesMessage.INDEX_IN_PARTITION)
            .of();
    String plain = proposals.from(entity.cql());
    within
        .or(proposals::indexes)
        .ifPresentOrElse(
            indexes -> take(indexes, reach, plain),
            () -> giveUp(query, plain, select.where().isEmpty(), reach));
  }

  /** An earlier index may serve it. Otherwise the planner says why nothing does. */
  private void giveUp(String query, String plain, boolean unrestricted, Message reach) {
    CqlException refusal = Rehearsal.refusal(plain, context);
    if (refusal == null) {
      add(unrestricted ? QueryTablesMessage.READS_ALL.of() : reach, List.of(), plain);
    } else {
      parts.add(
          commented(words.say(QueryTablesMessage.UNSERVED.of(refusal.message())) + "\n" + query));
    }
  }

  private boolean isOfEntity(Statement.Select select) {
    return select.table().name().text().equals(entity.name())
        && new Namespace(context.schema(), context.keyspace())
            .keyspaceOf(select.table())
            .equals(entity.keyspace());
  }

  private Proposals proposals(String query, Statement.Select select, Table table) {
    return new Proposals(
        query,
        select,
        Optional.ofNullable(context.schema().table(table.id())).orElse(table),
        context);
  }

  private boolean servesByKey(Table table, String query) {
    return Rehearsal.refusal(query, context) == null
        && !proposals(query, (Statement.Select) CqlParser.parse(query), table).scans();
  }

  private Table addedBy(Proposals.Proposal proposal) {
    return proposal.context().schema().keyspaces().stream()
        .flatMap(keyspace -> keyspace.tables().stream())
        .filter(table -> context.schema().table(table.keyspace(), table.name()) == null)
        .findFirst()
        .orElseThrow();
  }

  private void take(Proposals.Proposal proposal, Message why, String query) {
    context = proposal.context();
    add(why, proposal.definitions(), query);
  }

  /** The query is in a comment, so that the script can be run as it is. */
  private void add(Message why, List<String> definitions, String query) {
    served.add(query);
    parts.add(
        Stream.concat(Stream.of(commented(words.say(why) + "\n" + query)), definitions.stream())
            .collect(joining("\n")));
  }

  private void addWrites() {
    if (copies.isEmpty()) {
      return;
    }
    List<Table> all = Stream.concat(Stream.of(entity), copies.stream()).toList();
    String values =
        entity.columns().stream().map(column -> ":" + column.cql()).collect(joining(", "));
    addBatch(
        QueryTablesMessage.TO_WRITE.of(),
        all.stream()
            .map(table ->
                "INSERT INTO "
                    + table.cql()
                    + " ("
                    + Namespace.list(entity.columns())
                    + ") VALUES ("
                    + values
                    + ");"));
    List<String> moving =
        copies.stream()
            .flatMap(copy -> copy.primaryKey().stream())
            .map(Column::cql)
            .distinct()
            .filter(name -> entity.primaryKey().stream().noneMatch(key -> key.cql().equals(name)))
            .toList();
    addBatch(
        moving.isEmpty()
            ? QueryTablesMessage.TO_DELETE.of()
            : Message.sentences(
                List.of(
                    QueryTablesMessage.TO_DELETE.of(),
                    QueryTablesMessage.TO_CHANGE_KEY.of(String.join(", ", moving)))),
        all.stream()
            .map(table ->
                "DELETE FROM "
                    + table.cql()
                    + table.primaryKey().stream()
                        .map(column -> column.cql() + " = :" + column.cql())
                        .collect(joining(" AND ", " WHERE ", ";"))));
  }

  /** Each second has one new row, and one run of each query for a row that was just written. */
  private void addWorkload() {
    if (served.isEmpty()) {
      return;
    }
    List<Column> columns = entity.columns();
    List<String> inserts = new ArrayList<>();
    for (Table table : Stream.concat(Stream.of(entity), copies.stream()).toList()) {
      inserts.add(
          IntStream.range(0, columns.size())
              .mapToObj(i ->
                  "${v" + (i + 1) + (table == entity ? " = " + pattern(columns.get(i)) : "") + "}")
              .collect(
                  joining(
                      ", ",
                      "INSERT INTO " + table.cql() + " (" + Namespace.list(columns) + ") VALUES (",
                      ");")));
    }
    String write =
        copies.isEmpty()
            ? inserts.getFirst()
            : inserts.stream().collect(joining("\n    ", "BEGIN BATCH\n    ", "\n  APPLY BATCH;"));
    parts.add(
        commented(words.say(QueryTablesMessage.TO_SIMULATE.of()))
            + Stream.concat(Stream.of(write), served.stream().map(this::withPatterns))
                .collect(
                    joining(
                        "\n  1 PER SECOND ",
                        "\nBEGIN WORKLOAD "
                            + Identifiers.quoteIfNeeded(entity.name())
                            + "\n  1 PER SECOND ",
                        "\nEND WORKLOAD;")));
  }

  /** The last column of the key counts up, if it can, so that each row is a new one. */
  private String pattern(Column column) {
    return column.equals(entity.primaryKey().getLast())
            && List.of(
                    NativeType.INT,
                    NativeType.BIGINT,
                    NativeType.VARINT,
                    NativeType.TEXT,
                    NativeType.ASCII)
                .contains(column.type())
        ? "i"
        : "any";
  }

  private String withPatterns(String query) {
    Iterator<ColumnSpec> receivers = Assistant.variables(query, context).iterator();
    List<Lexeme> tokens = Lexeme.of(query);
    List<TextEdit> edits = new ArrayList<>();
    for (int i = 0; i < tokens.size() && receivers.hasNext(); i++) {
      boolean named = tokens.get(i).is(":") && Lexeme.at(tokens, i + 1).isName();
      if (named || tokens.get(i).is("?")) {
        ColumnSpec receiver = receivers.next();
        Column column = entity.column(receiver.name());
        String pattern =
            column != null && column.type().equals(receiver.type())
                ? "recent " + entity.cql() + "." + column.cql()
                : "any";
        edits.add(
            new TextEdit(
                tokens.get(i).start(), tokens.get(named ? i + 1 : i).end(), "${" + pattern + "}"));
      }
    }
    return TextEdit.apply(query, edits);
  }

  private void addBatch(Message purpose, Stream<String> statements) {
    String batch = statements.collect(joining("\n  ", "BEGIN BATCH\n  ", "\nAPPLY BATCH;"));
    var _ = Rehearsal.of(batch, context);
    parts.add(commented(words.say(purpose) + "\n" + batch));
  }

  private static String commented(String text) {
    return text.lines().map(line -> "-- " + line).collect(joining("\n"));
  }
}
