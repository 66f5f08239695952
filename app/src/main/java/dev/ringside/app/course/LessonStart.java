package dev.ringside.app.course;

import dev.ringside.app.backend.Backend;
import dev.ringside.app.backend.Cancellation;
import dev.ringside.app.backend.ClusterShape;
import dev.ringside.app.script.ScriptRunner;
import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.transfer.keyspace.KeyspaceScript;
import dev.ringside.engine.assist.MaskedDefinition;
import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.config.Config;
import dev.ringside.engine.config.Setting;
import dev.ringside.engine.observe.ClusterSnapshot;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.Identifiers;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The statements that give a new cluster what a moment had: its schema and settings, the live rows
 * of the tables that are wanted, and its faults.
 */
record LessonStart(ClusterShape shape, List<String> statements) {
  private static final int MOST_ROWS = 2000;

  /**
   * The back end is a copy of the moment, and is changed. A table is wanted if the text names it.
   */
  static LessonStart of(Backend copy, String text) {
    ClusterSnapshot cluster = copy.ring().orElseThrow().cluster().join();
    ScriptRunner runner = new ScriptRunner(copy, 0);
    runner.run("HEAL NETWORK");
    cluster.nodes().forEach(node -> runner.run("START NODE " + node.id()));
    Transfer transfer =
        new Transfer(
            copy, runner.settings().withConsistency(Consistency.ALL), new Cancellation(), _ -> {});
    List<String> statements = new ArrayList<>(switchesFor(cluster.schema()));
    for (Keyspace keyspace : cluster.schema().keyspaces()) {
      KeyspaceScript script = new KeyspaceScript(transfer, keyspace);
      statements.addAll(script.definitions());
      script.baseTables().stream()
          .filter(table ->
              Stream.concat(Stream.of(table), keyspace.viewsOf(table).stream())
                  .anyMatch(each -> mentions(text, each)))
          .forEach(table ->
              script.rowsOf(
                  table,
                  insert -> {
                    statements.add(insert);
                    if (statements.size() > MOST_ROWS) {
                      throw CqlException.invalid(
                          CourseMessage.START_TOO_LARGE.of(MOST_ROWS, table.cql()));
                    }
                  }));
    }
    if (!statements.isEmpty()) {
      statements.add("SETTLE");
    }
    statements.addAll(settingsOf(copy.config().orElseThrow()));
    cluster.nodes().forEach(node -> statements.addAll(faultsOf(node)));
    cluster
        .network()
        .cuts()
        .forEach(
            cut -> statements.add("CUT NETWORK BETWEEN (" + cut.a() + ") AND (" + cut.b() + ")"));
    return new LessonStart(ClusterShape.like(cluster.topology()), statements);
  }

  /** The schema may have been made under settings that have not been stored. */
  private static List<String> switchesFor(Schema schema) {
    List<String> switches = new ArrayList<>();
    if (schema.keyspaces().stream().anyMatch(keyspace -> !keyspace.routines().isEmpty())) {
      switches.add("ALTER CLUSTER WITH " + Setting.USER_DEFINED_FUNCTIONS_ENABLED + " = true");
    }
    if (schema.keyspaces().stream()
        .flatMap(keyspace -> keyspace.tables().stream())
        .anyMatch(table -> !table.maskedColumns().isEmpty())) {
      switches.add(MaskedDefinition.SWITCH_ON);
    }
    return switches;
  }

  /** Those that a statement can put into effect. */
  private static List<String> settingsOf(Config config) {
    return Setting.all().stream()
        .filter(it -> it.group() != Setting.Group.START && it.group() != Setting.Group.STORAGE)
        .filter(it -> !config.text(it).equals(it.usualText()))
        .map(it -> it + " = " + Identifiers.quoteString(config.text(it)))
        .reduce((first, second) -> first + " AND " + second)
        .map(all -> List.of("ALTER CLUSTER WITH " + all))
        .orElse(List.of());
  }

  private static boolean mentions(String text, Table table) {
    return Pattern.compile("(?i)\\b" + Pattern.quote(table.name()) + "\\b").matcher(text).find();
  }

  private static List<String> faultsOf(ClusterSnapshot.NodeState node) {
    ClusterSnapshot.Faults faults = node.faults();
    return Stream.of(
            node.hints().handoffEnabled() ? "" : "NODETOOL ON " + node.id() + " disablehandoff",
            faults.delay().isZero()
                ? ""
                : "DELAY NODE " + node.id() + " BY " + faults.delay().toMillis() + "ms",
            faults.skew().isZero()
                ? ""
                : "SKEW NODE " + node.id() + " BY " + faults.skew().toMillis() + "ms",
            node.running() ? "" : "STOP NODE " + node.id())
        .filter(statement -> !statement.isEmpty())
        .toList();
  }
}
