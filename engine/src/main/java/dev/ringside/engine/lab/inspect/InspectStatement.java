package dev.ringside.engine.lab.inspect;

import dev.ringside.engine.base.Promise;
import dev.ringside.engine.cluster.catalog.Catalog;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.command.ResultColumns;
import dev.ringside.engine.cql.tree.LabStatement;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.node.Machines;
import dev.ringside.engine.node.Surroundings;
import dev.ringside.engine.observe.Entry;
import dev.ringside.engine.observe.HistorySnapshot;
import dev.ringside.engine.observe.PartitionsSnapshot;
import dev.ringside.engine.observe.Recorder;
import dev.ringside.engine.observe.ReplicasSnapshot;
import dev.ringside.engine.observe.StorageSnapshot;
import dev.ringside.engine.observe.StoredEntry;
import dev.ringside.engine.query.Planner;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The forms of INSPECT that look at a table, as ordinary rows. */
public final class InspectStatement {
  private static final int ROW_LIMIT = 10_000;
  private static final long ROWS_MEASURED = 10_000_000;

  private final Catalog catalog;
  private final @Nullable String keyspace;
  private final Recorder recorder;
  private final Inspection inspection;

  public InspectStatement(
      Surroundings surroundings, Machines machines, @Nullable String keyspace, Recorder recorder) {
    this.catalog = surroundings.catalog();
    this.keyspace = keyspace;
    this.recorder = recorder;
    this.inspection = new Inspection(surroundings, machines);
  }

  public Promise<Result> run(LabStatement.Inspect inspect) {
    Schema schema = catalog.schema();
    Table table = Planner.table(inspect.table(), schema, keyspace);
    if (inspect.kind() == LabStatement.Inspect.Kind.SSTABLES) {
      recorder.subject(table, null, List.of());
      return inspection.storage(table.id(), false).map(this::sstables);
    }
    PartitionKey key = Planner.partitionKey(inspect.table(), inspect.where(), schema, keyspace);
    Promise<Result> rows =
        switch (inspect.kind()) {
          case REPLICAS -> inspection.replicas(table.id(), key, ROW_LIMIT).map(this::replicas);
          case HISTORY -> Promise.of(history(inspection.history(table.id(), key, null)));
          default ->
              inspection.versions(table.id(), key, ROW_LIMIT).map(found -> storage(table, found));
        };
    recorder.subject(table, key, catalog.placement(table).replicas(key.token()));
    return rows;
  }

  public Promise<Result> run(LabStatement.InspectPartitions inspect) {
    Table table = Planner.table(inspect.table(), catalog.schema(), keyspace);
    recorder.subject(table, null, List.of());
    return inspection
        .partitions(table.id(), inspect.limit(), ROWS_MEASURED)
        .map(found -> {
          found.leftOut().forEach(node -> recorder.warn(InspectMessage.NODE_NOT_READ.of(node)));
          if (found.truncated()) {
            recorder.warn(InspectMessage.ONLY_FIRST_PARTITIONS.of(ROWS_MEASURED));
          }
          return new ResultColumns<PartitionsSnapshot.Line>(table)
              .text("partition", line -> line.key().literal(table))
              .bigint("live_rows", PartitionsSnapshot.Line::liveRows)
              .bigint("bytes", PartitionsSnapshot.Line::bytes)
              .bigint("tombstones", PartitionsSnapshot.Line::tombstones)
              .bigint("reads", PartitionsSnapshot.Line::reads)
              .bigint("writes", PartitionsSnapshot.Line::writes)
              .of(found.by(PartitionsSnapshot.Measure.valueOf(inspect.measure())));
        });
  }

  /**
   * What a replica's own deletions hide is left out. What it lacks is listed, with the kind of what
   * the others have.
   */
  private Result replicas(ReplicasSnapshot snapshot) {
    record Held(NodeId node, Entry entry, boolean present, ReplicasSnapshot.Verdict verdict) {}
    List<Held> rows = new ArrayList<>();
    for (int i = 0; i < snapshot.replicas().size(); i++) {
      ReplicasSnapshot.Replica replica = snapshot.replicas().get(i);
      if (replica.failure() != null) {
        recorder.warn(InspectMessage.LEFT_OUT.of(replica.node(), replica.failure()));
        continue;
      }
      for (ReplicasSnapshot.Line line : snapshot.lines()) {
        ReplicasSnapshot.Copy copy = line.copies().get(i);
        if (copy.verdict() == ReplicasSnapshot.Verdict.MISSING
            || (copy.entry() != null && !copy.shadowed())) {
          rows.add(
              new Held(
                  replica.node(),
                  Objects.requireNonNullElse(copy.entry(), line.newest()),
                  copy.entry() != null,
                  copy.verdict()));
        }
      }
    }
    warnIfCut(snapshot.truncated());
    ResultColumns<Held> columns =
        new ResultColumns<Held>(snapshot.table()).text("node", row -> row.node().name());
    return entryColumns(columns, Held::entry, Held::present)
        .text("verdict", row -> row.verdict().name().toLowerCase(Locale.ROOT))
        .of(rows);
  }

  /** A tombstone has no value, so its kind stands there. */
  private Result history(HistorySnapshot history) {
    record Line(HistorySnapshot.Happening event, Optional<Entry> entry) {}
    List<Line> lines = new ArrayList<>();
    for (HistorySnapshot.Happening event : history.happenings()) {
      event.entries().forEach(entry -> lines.add(new Line(event, Optional.of(entry))));
      if (event.entries().isEmpty()) {
        lines.add(new Line(event, Optional.empty()));
      }
    }
    recorder.warn(history.beginning());
    return new ResultColumns<Line>(history.table())
        .timestamp("at", line -> Math.floorDiv(line.event().at(), 1000))
        .text("node", line -> line.event().node().name())
        .text("event", line -> line.event().kind().label())
        .text("clustering", line -> line.entry().map(Entry::clustering).orElse(null))
        .text("cell", line -> line.entry().map(Entry::cell).orElse(null))
        .text(
            "value",
            line ->
                line.entry()
                    .map(entry -> entry.kind().isTombstone() ? entry.kind().label() : entry.value())
                    .orElse(null))
        .bigint("writetime", line -> line.entry().map(Entry::writetime).orElse(null))
        .text("cause", line -> line.event().cause().english())
        .of(lines);
  }

  private Result storage(Table table, Inspection.Versions found) {
    warnIfCut(found.truncated());
    ResultColumns<StoredEntry> columns =
        new ResultColumns<StoredEntry>(table)
            .text("node", row -> row.node().name())
            .text("source", StoredEntry::source);
    return entryColumns(columns, StoredEntry::entry, _ -> true)
        .text("verdict", row -> row.fate().isHidden() ? "shadowed" : "current")
        .text("at_compaction", InspectStatement::fate)
        .of(found.entries());
  }

  private static String fate(StoredEntry stored) {
    return switch (stored.fate()) {
      case KEPT -> "kept";
      case SHADOWED ->
          stored.cause() == null ? "dropped" : "dropped when merged with " + stored.cause();
      case APART ->
          "kept until repaired: shadowed" + (stored.cause() == null ? "" : " by " + stored.cause());
      case IN_GRACE -> "kept: within gc_grace_seconds";
      case BLOCKED -> "kept: blocked by " + stored.cause();
      case PURGED -> "purged";
    };
  }

  private static <T> ResultColumns<T> entryColumns(
      ResultColumns<T> columns, Function<T, Entry> entry, Predicate<T> present) {
    return columns
        .text("clustering", row -> entry.apply(row).clustering())
        .text("cell", row -> entry.apply(row).cell())
        .text("value", row -> present.test(row) ? entry.apply(row).value() : null)
        .bigint(
            "writetime",
            row -> present.test(row) ? Long.valueOf(entry.apply(row).writetime()) : null)
        .integer("ttl", row -> present.test(row) ? entry.apply(row).ttl() : null)
        .text("kind", row -> entry.apply(row).kind().label());
  }

  private Result sstables(StorageSnapshot snapshot) {
    record File(NodeId node, StorageSnapshot.SSTableState state) {}
    snapshot.nodes().stream()
        .filter(node -> node.failure() != null)
        .forEach(node -> recorder.warn(InspectMessage.LEFT_OUT.of(node.node(), node.failure())));
    return new ResultColumns<File>(snapshot.table())
        .text("node", file -> file.node().name())
        .text("source", file -> "sstable-" + file.state().number())
        .bigint("bytes", file -> file.state().size().bytes())
        .integer("level", file -> file.state().level())
        .bigint("partitions", file -> file.state().counts().partitions())
        .bigint("rows", file -> file.state().counts().rows())
        .bigint("tombstones", file -> file.state().counts().tombstones())
        .bigint("min_writetime", file -> file.state().timestamps().min())
        .bigint("max_writetime", file -> file.state().timestamps().max())
        .text("path", file -> file.state().path())
        .text("repair", file -> file.state().repaired() ? "repaired" : "unrepaired")
        .of(
            snapshot.nodes().stream()
                .flatMap(
                    node -> node.sstables().stream().map(state -> new File(node.node(), state)))
                .toList());
  }

  private void warnIfCut(boolean truncated) {
    if (truncated) {
      recorder.warn(InspectMessage.ONLY_FIRST_ROWS.of(ROW_LIMIT));
    }
  }
}
