package dev.ringside.app.transfer.keyspace;

import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.transfer.TransferMessage;
import dev.ringside.app.transfer.WriteWindow;
import dev.ringside.engine.assist.MaskedDefinition;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.cql.parse.CqlParser;
import dev.ringside.engine.cql.tree.Relation;
import dev.ringside.engine.language.CommonMessage;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.Member;
import dev.ringside.engine.topology.Topology;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.UserType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Copies a keyspace between a real cluster and a lab. */
public record KeyspaceCopy(Transfer from, Transfer to, Keyspace keyspace) {
  private static final int PAGE = 500;
  private static final int LAB_NODES_IN_A_DATACENTER = 6;
  private static final Pattern CREATION =
      Pattern.compile(
          "^CREATE (KEYSPACE|TYPE|TABLE|(CUSTOM )?INDEX|MATERIALIZED VIEW|FUNCTION|AGGREGATE) (?!IF NOT EXISTS )");

  /** What was left out is given as the first line of its statement, and the reason. */
  public record Report(long rows, List<Message> leftOut) {}

  /**
   * The same datacenters, racks and tokens, with no more nodes than a laptop carries and the
   * replicas need.
   */
  public static ClusterShape labShape(Topology real, Keyspace keyspace) {
    ClusterShape shape = ClusterShape.like(real);
    int factor =
        keyspace.replication().options().values().stream()
            .filter(value -> value.matches("\\d+"))
            .mapToInt(Integer::parseInt)
            .max()
            .orElse(1);
    int most =
        Math.min(
            Math.max(factor, LAB_NODES_IN_A_DATACENTER),
            Math.max(1, Topology.MAX_NODES / shape.nodes().size()));
    shape.nodes().replaceAll((_, count) -> Math.min(count, most));
    long racks =
        real.members().stream()
            .collect(
                Collectors.groupingBy(
                    Member::datacenter, Collectors.mapping(Member::rack, Collectors.toSet())))
            .values()
            .stream()
            .mapToLong(Set::size)
            .max()
            .orElse(1);
    return new ClusterShape(
        shape.nodes(), (int) racks, Math.clamp(shape.tokens(), 1, Topology.MAX_TOKENS));
  }

  /**
   * The schema, and each table's first rows with their writetimes. What the lab lacks, such as a
   * function, is left out.
   *
   * @param condition if not blank, picks the partitions of the tables whose partition key it names
   */
  public Report toLab(int rowsOfEach, String condition) {
    Set<String> named = columnsIn(condition);
    Predicate<Table> isPicked =
        table ->
            table.partitionKey().stream().allMatch(key -> named.contains(key.name()))
                && named.stream().allMatch(name -> table.column(name) != null);
    if (!named.isEmpty() && keyspace.tables().stream().noneMatch(isPicked)) {
      throw CqlException.invalid(TransferMessage.NO_PARTITION.of(keyspace.name()));
    }
    List<Message> leftOut = new ArrayList<>();
    define(
        masksApart(),
        (definition, refusal) ->
            leftOut.add(
                CommonMessage.ABOUT.of(
                    definition.lines().findFirst().orElse("").replaceFirst(" \\($", ""), refusal)));
    for (Table table : keyspace.tables()) {
      Table copied = to.backend().session().schema().table(keyspace.name(), table.name());
      if (copied != null) {
        to.cancellation().await(to.submit(LabCopyNote.statementFor(copied), List.of()));
      }
    }
    return new Report(
        rowsOfEach == 0
            ? 0
            : copy(
                table ->
                    (isPicked.test(table) ? " WHERE " + condition + "\n" : "")
                        + " LIMIT "
                        + rowsOfEach,
                true),
        leftOut);
  }

  /**
   * What is missing of the schema, and all rows with fresh timestamps: a lab's clock may be days
   * ahead, and its writetimes would beat every real write until then.
   */
  public Report toRealCluster(boolean withRows) {
    define(
        new KeyspaceScript(from, keyspace).definitions(),
        (_, refusal) -> {
          throw refusal;
        });
    for (Table table : new KeyspaceScript(from, keyspace).baseTables()) {
      Table theirs = to.backend().session().schema().table(keyspace.name(), table.name());
      if (theirs == null
          || !definitions(theirs.columns()).containsAll(definitions(table.columns()))
          || theirs.primaryKey().size() != table.primaryKey().size()) {
        throw CqlException.invalid(TransferMessage.OTHER_TABLE.of(table.cql()));
      }
    }
    return new Report(withRows ? copy(_ -> "", false) : 0, List.of());
  }

  /** With the fields of user types, as values pass in their bytes. */
  private static List<String> definitions(List<Column> columns) {
    return columns.stream()
        .map(column ->
            column.name()
                + " "
                + column.kind()
                + column.position()
                + " "
                + spelledOut(column.type()))
        .toList();
  }

  private static String spelledOut(CqlType type) {
    return type.cql()
        + (type instanceof UserType user ? user.fieldNames() : "")
        + type.subtypes().stream().map(part -> spelledOut(part.freeze())).toList();
  }

  private static Set<String> columnsIn(String condition) {
    List<Relation> relations =
        condition.isBlank() ? List.of() : CqlParser.parseRelations(condition);
    return relations.stream()
        .flatMap(relation ->
            relation instanceof Relation.OnColumn on
                ? Stream.of(on.column().text())
                : Stream.of("?"))
        .collect(Collectors.toSet());
  }

  /** A lab starts with masks off, and one that calls a function is refused there. */
  private List<String> masksApart() {
    List<String> definitions = new ArrayList<>();
    List<String> masks = new ArrayList<>();
    for (String definition : new KeyspaceScript(from, keyspace).definitions()) {
      try {
        MaskedDefinition parts = MaskedDefinition.of(definition);
        definitions.add(parts.plain());
        masks.addAll(parts.masks());
      } catch (CqlException refusedAgainWhenItIsRun) {
        definitions.add(definition);
      }
    }
    if (!masks.isEmpty()) {
      definitions.add(MaskedDefinition.SWITCH_ON);
    }
    definitions.addAll(masks);
    return definitions;
  }

  private void define(List<String> definitions, BiConsumer<String, CqlException> onRefusal) {
    for (String definition : definitions) {
      try {
        to.cancellation().await(to.submit(unlessThere(LabCopyNote.without(definition)), List.of()));
      } catch (CqlException refusal) {
        to.cancellation().check();
        onRefusal.accept(definition, refusal);
      }
    }
  }

  /** No error code tells that a type, an index or a function exists. */
  private static String unlessThere(String definition) {
    return CREATION.matcher(definition).replaceFirst("$0IF NOT EXISTS ");
  }

  private long copy(Function<Table, String> restriction, boolean keepsWritetimes) {
    AtomicLong count = new AtomicLong();
    Consumer<Transfer.Progress> meter = from.meter();
    WriteWindow window = new WriteWindow(to);
    for (Table table : new KeyspaceScript(from, keyspace).baseTables()) {
      if (to.backend().session().schema().table(keyspace.name(), table.name()) != null) {
        TimedRows rows = TimedRows.of(table, from.backend().session()::execute);
        TableCopy copy = new TableCopy(table, window, keepsWritetimes);
        from.pages(
            rows.select() + restriction.apply(table),
            PAGE,
            page -> {
              page.rows().forEach(row -> copy.write(rows.read(row)));
              meter.accept(new Transfer.Progress(false, count.addAndGet(page.rows().size()), -1));
            });
      }
    }
    window.finish();
    if (to.backend().takesLabStatements()) {
      // A lab that is closed next would otherwise start with replicas that missed the last rows.
      to.cancellation().await(to.submit("SETTLE", List.of()));
    }
    return count.get();
  }
}
