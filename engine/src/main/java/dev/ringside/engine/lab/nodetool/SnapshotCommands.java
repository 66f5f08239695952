package dev.ringside.engine.lab.nodetool;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.backup.Backups;
import dev.ringside.engine.config.Kind;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.storage.Snapshot;
import dev.ringside.engine.storage.Snapshots;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Commands that take, list and delete snapshots. */
final class SnapshotCommands {
  private static final String INSTANT = "yyyy-MM-dd'T'HH:mm:ss.SSS'Z'";
  private static final long SHORTEST_TTL_MICROS = 60_000_000;

  private SnapshotCommands() {}

  static List<Command> commands() {
    return List.of(
        new Command(
            "snapshot",
            "[-t|--tag TAG] [-cf|--column-family|--table TABLE] [-kt|--kt-list|-kc|--kc.list TABLES] [-sf|--skip-flush] [--ttl TIME] [KEYSPACE...]",
            "Flush, and keep the SSTables under a tag",
            Command.Scope.NODES_TOGETHER,
            SnapshotCommands::take),
        Command.report(
            "listsnapshots",
            "[-nt|--no-ttl] [-e|--ephemeral]",
            "The node's snapshots and their sizes",
            SnapshotCommands::list),
        new Command(
            "clearsnapshot",
            "[-t TAG] [--all] [--older-than TIME] [--older-than-timestamp INSTANT] [KEYSPACE...]",
            "Delete the snapshots of one tag, or all",
            Command.Scope.NODES_TOGETHER,
            SnapshotCommands::clear));
  }

  private static Promise<List<String>> take(Invocation call) {
    long now = call.surroundings().clock().micros();
    String tag =
        Snapshot.checkTag(requireNonNullElse(call.option("-t"), Long.toString(now / 1000)));
    String ttl = call.option("--ttl");
    if (ttl != null && micros(call, ttl) < SHORTEST_TTL_MICROS) {
      throw call.misuse(NodetoolMessage.SHORT_TTL.of());
    }
    List<Table> tables = tables(call);
    Schema schema = call.surroundings().catalog().schema();
    call.warnOfNodesLeftOut();
    return call.onTargets(node -> node.storage().snapshots().clearExpired())
        .then(_ -> {
          call.targets().forEach(node -> node.storage().snapshots().checkRoom(tag, tables));
          return call.onTargets(node ->
              call.has("-sf")
                  ? Promise.done()
                  : Promise.all(
                          tables.stream()
                              .map(table -> node.storage().store(table).flush())
                              .toList())
                      .asDone());
        })
        .then(_ ->
            call.onTargets(node -> {
              long expiresAt = ttl == null ? Snapshot.NEVER : now + micros(call, ttl);
              return Promise.all(
                      tables.stream()
                          .map(table ->
                              Backups.take(
                                  node.storage().store(table), schema, tag, now, expiresAt))
                          .toList())
                  .asDone();
            }))
        .map(_ ->
            List.of(
                "Requested creating snapshot(s) for ["
                    + requireNonNullElse(call.option("-kt"), keyspaces(call))
                    + "] with snapshot name ["
                    + tag
                    + "] and options {skipFlush="
                    + call.has("-sf")
                    + (ttl == null ? "" : ", ttl=" + ttl)
                    + "}",
                "Snapshot directory: " + tag));
  }

  private static String keyspaces(Invocation call) {
    return call.arguments().isEmpty() ? "all keyspaces" : String.join(", ", call.arguments());
  }

  private static List<Table> tables(Invocation call) {
    String list = call.option("-kt");
    String table = call.option("-cf");
    if (list != null) {
      if (table != null || !call.arguments().isEmpty()) {
        throw call.misuse(NodetoolMessage.EXCLUDES.of("-kt", table != null ? "-cf" : "KEYSPACE"));
      }
      return Stream.of(list.replace(" ", "").split(",", -1))
          .flatMap(name -> {
            if (!name.contains(".")) {
              throw call.misuse(NodetoolMessage.NOT_A_TABLE_NAME.of(name));
            }
            return call.tablesAt(name).stream();
          })
          .distinct()
          .toList();
    } else if (table != null) {
      if (call.arguments().size() != 1) {
        throw call.misuse(NodetoolMessage.TABLE_NEEDS_ONE_KEYSPACE.of());
      }
      return List.of(call.table(call.arguments().getFirst(), table));
    }
    return (call.arguments().isEmpty()
            ? call.allKeyspaces().stream()
            : call.arguments().stream().map(call::keyspace))
        .flatMap(keyspace -> keyspace.tables().stream())
        .distinct()
        .toList();
  }

  private static long micros(Invocation call, String period) {
    return Kind.TIME
            .reader()
            .apply(period)
            .orElseThrow(() -> call.misuse(NodetoolMessage.BAD_PERIOD.of(period)))
        / 1000;
  }

  private static List<String> list(Invocation call) {
    Snapshots snapshots = call.node().storage().snapshots();
    List<Snapshot> all = snapshots.all();
    List<List<String>> rows = new ArrayList<>();
    for (Snapshot snapshot : all) {
      boolean expires = snapshot.expiresAt() != Snapshot.NEVER;
      if (!(expires && call.has("-nt"))) {
        rows.add(
            ReportFormat.row(
                snapshot.tag(),
                snapshot.table().keyspace(),
                snapshot.table().name(),
                ReportFormat.size(snapshots.trueBytes(List.of(snapshot))),
                ReportFormat.size(snapshot.bytes()),
                ReportFormat.time(snapshot.takenAt(), INSTANT),
                expires ? ReportFormat.time(snapshot.expiresAt(), INSTANT) : "",
                false));
      }
    }
    List<String> lines = new ArrayList<>(List.of("Snapshot Details: "));
    if (rows.isEmpty()) {
      lines.add("There are no snapshots");
      return lines;
    }
    rows.addFirst(
        ReportFormat.row(
            "Snapshot name",
            "Keyspace name",
            "Column family name",
            "True size",
            "Size on disk",
            "Creation time",
            "Expiration time",
            "Ephemeral"));
    lines.addAll(
        ReportFormat.table(
            rows.stream()
                .map(row -> call.has("-e") ? row : row.subList(0, row.size() - 1))
                .toList(),
            1));
    lines.addAll(
        List.of("", "Total TrueDiskSpaceUsed: " + ReportFormat.size(snapshots.trueBytes(all)), ""));
    return lines;
  }

  /** A keyspace may have been dropped, so its name is not checked. */
  private static Promise<List<String>> clear(Invocation call) {
    String tag = call.option("-t");
    if (tag == null && !call.has("--all")) {
      throw call.misuse(NodetoolMessage.SAY_WHICH_SNAPSHOT.of());
    }
    for (List<String> pair :
        List.of(
            List.of("-t", "--all"),
            List.of("-t", "--older-than"),
            List.of("-t", "--older-than-timestamp"),
            List.of("--older-than", "--older-than-timestamp"))) {
      if (pair.stream().allMatch(call::has)) {
        throw call.misuse(NodetoolMessage.EXCLUDES.of(pair.getFirst(), pair.getLast()));
      }
    }
    String age = call.option("--older-than");
    String moment = call.option("--older-than-timestamp");
    long before =
        age != null
            ? call.surroundings().clock().micros() - micros(call, age)
            : moment != null ? instant(call, moment) : Long.MAX_VALUE;
    Predicate<Snapshot> unwanted =
        snapshot ->
            (tag == null || snapshot.tag().equals(tag))
                && snapshot.takenAt() < before
                && (call.arguments().isEmpty()
                    || call.arguments().contains(snapshot.table().keyspace()));
    call.warnOfNodesLeftOut();
    return call.onTargets(node -> node.storage().snapshots().clear(unwanted))
        .map(_ ->
            List.of(
                "Requested clearing snapshot(s) for ["
                    + keyspaces(call)
                    + "] with "
                    + (tag == null ? "[all snapshots]" : "snapshot name [" + tag + "]")
                    + (age == null
                        ? ""
                        : " older than " + micros(call, age) / 1_000_000 + " seconds.")
                    + (moment == null ? "" : " older than timestamp " + moment)));
  }

  private static long instant(Invocation call, String text) {
    try {
      return Math.multiplyExact(Instant.parse(text).toEpochMilli(), 1000);
    } catch (DateTimeException | ArithmeticException _) {
      throw call.misuse(NodetoolMessage.BAD_INSTANT.of(text));
    }
  }
}
