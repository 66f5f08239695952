package dev.ringside.engine.lab.nodetool;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.env.Env;
import dev.ringside.engine.env.Workers;
import dev.ringside.engine.lab.restore.Restore;
import dev.ringside.engine.lab.restore.RestoreMessage;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Commands that bring SSTables into a table. */
final class RestoreCommands {
  private RestoreCommands() {}

  static List<Command> commands() {
    return List.of(
        new Command(
            "import",
            "[-t|--no-tokens] [-q|--quick] [-cd|--copy-data] [-v|--no-verify] [-e|--extended-verify] [-c|--no-invalidate-caches] [-niv|--no-index-validation] KEYSPACE TABLE FOLDER...",
            "Copy the SSTables in these folders, Ringside's or Cassandra's, into a table",
            Command.Scope.NODES_TOGETHER,
            RestoreCommands::importFolders),
        new Command(
            "refresh",
            "KEYSPACE TABLE",
            "Move the SSTables in the node's upload folder into a table",
            Command.Scope.NODES_TOGETHER,
            RestoreCommands::refresh),
        new Command(
            "restoresnapshot",
            "[-t|--tag TAG] KEYSPACE TABLE",
            "Copy a snapshot back into the table of its name; the latest, unless a tag is given",
            Command.Scope.NODES_TOGETHER,
            RestoreCommands::restore));
  }

  private static Table table(Invocation call) {
    return call.table(call.arguments().get(0), call.arguments().get(1));
  }

  private static List<Table> viewsOf(Invocation call, Table table) {
    return call.surroundings().catalog().keyspaceOf(table).viewsOf(table);
  }

  private static Promise<List<String>> importFolders(Invocation call) {
    List<Path> folders = call.arguments().stream().skip(2).map(call::path).distinct().toList();
    Table table = table(call);
    Restore.Share share =
        !call.namesNode()
            ? Restore.Share.OWNED
            : call.has("-t") || call.has("-q") ? Restore.Share.ALL : Restore.Share.ALL_OWNED;
    return run(
            call,
            table,
            call.targets().stream()
                .map(node -> new Restore.Order(node, table, folders, share))
                .toList())
        .map(outcomes -> {
          if (outcomes.getFirst().sstables() == 0) {
            folders.forEach(folder -> call.warn(RestoreMessage.NO_SSTABLES.of(folder)));
            return List.of();
          }
          return lines(outcomes);
        });
  }

  private static Promise<List<String>> refresh(Invocation call) {
    Table table = table(call);
    Env env = call.surroundings().env();
    List<Restore.Order> orders =
        call.targets().stream()
            .map(node ->
                new Restore.Order(
                    node, table, List.of(node.storage().folder().upload(table)), Restore.Share.ALL))
            .toList();
    orders.forEach(order -> order.folders().forEach(env.disk()::createFolder));
    return run(call, table, orders)
        .then(outcomes ->
            env.workers()
                .run(
                    Workers.Lane.SYNC,
                    () -> {
                      List<String> lines =
                          new ArrayList<>(
                              List.of(
                                  "nodetool refresh is deprecated, use nodetool import instead"));
                      for (Restore.Outcome outcome : outcomes) {
                        Path folder = outcome.order().folders().getFirst();
                        env.disk().delete(Snapshot.descriptionIn(folder));
                        outcome.files().forEach(env.disk()::delete);
                        lines.add(
                            outcome.sstables() > 0
                                ? line(outcome)
                                : outcome.order().node().id()
                                    + ": no new SSTables were found in "
                                    + folder);
                      }
                      return lines;
                    }));
  }

  private static Promise<List<String>> restore(Invocation call) {
    Table table = table(call);
    String tag = call.option("-t");
    Snapshot chosen =
        snapshots(call, table)
            .filter(snapshot -> tag == null || snapshot.tag().equals(tag))
            .reduce(BinaryOperator.maxBy(Comparator.comparingLong(Snapshot::takenAt)))
            .orElseThrow(() ->
                CqlException.invalid(
                    tag == null
                        ? RestoreMessage.NONE_AT_ALL.of(table.cql())
                        : RestoreMessage.NO_SNAPSHOT.of(tag, table.cql())));
    // A view's snapshot from a TRUNCATE has a tag of its own, and the same time.
    Predicate<Snapshot> belongs =
        snapshot -> snapshot.takenAt() == chosen.takenAt() || snapshot.tag().equals(chosen.tag());
    List<Restore.Order> orders =
        Stream.concat(Stream.of(table), viewsOf(call, table).stream())
            .flatMap(each ->
                orders(
                    call,
                    each,
                    each == table
                        ? snapshot ->
                            snapshot.tag().equals(chosen.tag())
                                && snapshot.table().id().equals(chosen.table().id())
                        : belongs))
            .toList();
    return run(call, table, orders)
        .map(outcomes ->
            Stream.concat(Stream.of("Restored snapshot " + chosen.tag()), lines(outcomes).stream())
                .toList());
  }

  private static Stream<Snapshot> snapshots(Invocation call, Table table) {
    return call.machines().runningNodes().stream()
        .flatMap(node -> node.storage().snapshots().of(table).stream());
  }

  /**
   * A node that was down then, or has been wiped or added since, takes its share of the others'.
   */
  private static Stream<Restore.Order> orders(
      Invocation call, Table table, Predicate<Snapshot> wanted) {
    List<Path> anywhere = snapshots(call, table).filter(wanted).map(Snapshot::folder).toList();
    return anywhere.isEmpty()
        ? Stream.empty()
        : call.targets().stream()
            .map(node -> {
              List<Path> own =
                  node.storage().snapshots().of(table).stream()
                      .filter(wanted)
                      .map(Snapshot::folder)
                      .toList();
              return own.isEmpty()
                  ? new Restore.Order(node, table, anywhere, Restore.Share.OWNED)
                  : new Restore.Order(node, table, own, Restore.Share.ALL);
            });
  }

  private static Promise<List<Restore.Outcome>> run(
      Invocation call, Table table, List<Restore.Order> orders) {
    List<Table> behind =
        viewsOf(call, table).stream()
            .filter(
                view -> orders.stream().noneMatch(order -> order.table().id().equals(view.id())))
            .toList();
    call.warnOfNodesLeftOut();
    return new Restore(call.surroundings())
        .run(orders)
        .map(outcomes -> {
          if (outcomes.stream().anyMatch(outcome -> outcome.partitions() > 0)) {
            behind.forEach(view -> call.warn(RestoreMessage.VIEW_BEHIND.of(view.cql())));
          }
          return outcomes;
        });
  }

  private static List<String> lines(List<Restore.Outcome> outcomes) {
    return outcomes.stream().map(RestoreCommands::line).toList();
  }

  private static String line(Restore.Outcome outcome) {
    return outcome.order().node().id()
        + ": copied "
        + outcome.partitions()
        + " partitions from "
        + outcome.sstables()
        + " SSTables into "
        + outcome.order().table().cql();
  }
}
