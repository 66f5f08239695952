package dev.ringside.engine.query.write;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.command.LivePartition;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.config.Guardrails;
import dev.ringside.engine.cql.tree.Modification.Guard;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.ClusteringOrder;
import dev.ringside.engine.data.Deletion;
import dev.ringside.engine.data.Partition;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Row;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.query.guard.Rails;
import dev.ringside.engine.query.guard.ReadRails;
import dev.ringside.engine.query.guard.WriteRails;
import dev.ringside.engine.query.term.Scope;
import dev.ringside.engine.query.where.Where;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An INSERT, UPDATE or DELETE that has been checked, ready to run with any values. */
public final class WritePlan {
  enum Kind {
    INSERT,
    UPDATE,
    DELETE_CELLS,
    DELETE_ROWS
  }

  private final Kind kind;
  private final Table table;
  private final Where where;
  private final List<Edit> staticEdits;
  private final List<Edit> rowEdits;
  private final UsingClause using;
  private final Guard.Kind guard;
  private final List<Condition> conditions;
  private final List<Column> listsRead;
  private final boolean onRows;
  private final boolean namesRanges;
  private final boolean marksRows;

  WritePlan(
      Kind kind,
      Table table,
      Where where,
      List<Edit> edits,
      UsingClause using,
      Guard.Kind guard,
      List<Condition> conditions) {
    this.kind = kind;
    this.table = table;
    this.where = where;
    this.using = using;
    this.guard = guard;
    this.conditions = conditions;
    staticEdits = edits.stream().filter(edit -> edit.column().isStatic()).toList();
    rowEdits = edits.stream().filter(edit -> !edit.column().isStatic()).toList();
    listsRead = edits.stream().filter(Edit::readsRow).map(Edit::column).toList();
    onRows = table.clustering().isEmpty() || where.restrictsClustering();
    namesRanges =
        deletes() && !where.namesRows() && (where.restrictsClustering() || !rowEdits.isEmpty());
    // A compact table that is all key has nothing else to keep a row alive.
    marksRows = kind == Kind.INSERT && (!table.isCompact() || edits.isEmpty());
  }

  public Table table() {
    return table;
  }

  public Where where() {
    return where;
  }

  public boolean isConditional() {
    return guard != Guard.Kind.NONE;
  }

  /** The lists that it must read before it can write. */
  public List<Column> listsRead() {
    return listsRead;
  }

  Guard.Kind guard() {
    return guard;
  }

  List<Condition> conditions() {
    return conditions;
  }

  boolean hasTimestamp() {
    return using.timestamp() != null;
  }

  /** Whether it names rows, rather than only the static part of partitions. */
  boolean isOnRows() {
    return onRows;
  }

  boolean writesStatics() {
    return !staticEdits.isEmpty();
  }

  public Promise<Result> execute(Scope scope, QueryOptions options) {
    guard(scope, options, true);
    List<BoundWrite> alone = List.of(BoundWrite.of(this, scope));
    return isConditional()
        ? new ConditionalWrite(alone.iterator(), false).run(options)
        : BoundWrite.run(
            alone,
            scope.executor(),
            scope.executor().timestamp(),
            Executor.WriteKind.SINGLE,
            options);
  }

  /** In a batch, Cassandra does not judge the timestamp of each statement. */
  void guard(Scope scope, QueryOptions options, boolean alone) {
    Rails rails = Rails.of(scope.executor());
    if (rails == null || !rails.config().hasGuardrails()) {
      return;
    }
    if (hasTimestamp()) {
      rails.allow(Guardrails.USER_TIMESTAMPS);
    }
    if (alone) {
      new WriteRails(rails).levels(options);
      if (hasTimestamp() && !isConditional()) {
        new WriteRails(rails)
            .timestamp(table, using.timestamp(scope, scope.executor().timestamp()));
      }
    }
    ReadRails.combinations(rails, where, scope);
    if (!listsRead.isEmpty()) {
      rails.allow(Guardrails.READ_BEFORE_WRITE_LIST_OPERATIONS);
    }
  }

  /**
   * What it touches in each partition, for one execution.
   *
   * @param ranges those that it deletes, or null if it names rows
   */
  record Targets(List<Clustering> rows, @Nullable List<Slice> ranges) {
    int size() {
      return ranges == null ? rows.size() : ranges.size();
    }
  }

  Targets targets(Scope scope) {
    return namesRanges
        ? new Targets(List.of(), where.slices(scope))
        : new Targets(where.rows(scope), null);
  }

  /** Cassandra once stored such a value as a cell's name, which could not be empty. */
  private void checkCompactClustering(Clustering row) {
    if (table.isCompact()
        && table.clustering().size() == 1
        && row.values().length == 1
        && Arrays.equals(row.values()[0], Bytes.EMPTY)) {
      throw CqlException.invalid(
          WriteMessage.EMPTY_COMPACT_CLUSTERING.of(table.clustering().getFirst().cql()));
    }
  }

  Stamp stamp(Scope scope, long timestamp) {
    return using.stamp(scope, timestamp, deletes() ? 0 : table.options().defaultTimeToLive());
  }

  /**
   * Under Paxos the ballot overrules USING TIMESTAMP, and a deletion of a range or partition spares
   * what is written with it.
   */
  Stamp ballotStamp(Scope scope, long ballot) {
    Stamp asked = stamp(scope, ballot);
    boolean wide = kind == Kind.DELETE_ROWS && (namesRanges || !where.restrictsClustering());
    return new Stamp(wide ? ballot - 1 : ballot, asked.ttl(), asked.now());
  }

  private boolean deletes() {
    return kind == Kind.DELETE_CELLS || kind == Kind.DELETE_ROWS;
  }

  /** The updates of one partition; {@code stored} is what it held, if that was read. */
  List<Partition> updates(
      PartitionKey key, Targets targets, Scope scope, Stamp stamp, @Nullable LivePartition stored) {
    if (kind == Kind.DELETE_ROWS && !where.restrictsClustering()) {
      return List.of(Partition.deleted(key, stamp.deletion()));
    } else if (targets.ranges != null) {
      if (kind == Kind.DELETE_CELLS) {
        throw WritePlanner.needsWholeRows(table);
      }
      return targets.ranges.stream()
          .map(slice -> Partition.ofDeletedRange(key, slice, stamp.deletion()))
          .toList();
    }
    List<Partition> updates = new ArrayList<>(targets.rows.size());
    for (Clustering clustering : targets.rows) {
      checkCompactClustering(clustering);
      updates.add(
          kind == Kind.DELETE_ROWS
              ? Partition.ofRow(key, Row.deleted(clustering, stamp.deletion()))
              : edit(key, clustering, scope, stamp, stored));
    }
    return updates;
  }

  private Partition edit(
      PartitionKey key,
      Clustering clustering,
      Scope scope,
      Stamp stamp,
      @Nullable LivePartition stored) {
    Row row =
        onRows
            ? apply(rowEdits, scope, stamp, rowAt(table, stored, clustering))
                .build(clustering, marksRows)
            : Row.EMPTY;
    Row statics =
        staticEdits.isEmpty()
            ? Row.EMPTY
            : apply(staticEdits, scope, stamp, stored == null ? Row.EMPTY : stored.staticRow())
                .build(Clustering.EMPTY, false);
    table
        .indexes()
        .forEach(index ->
            IndexedValues.check(
                table, index, table.columnById(index.columnId()).isStatic() ? statics : row));
    Rails rails = Rails.of(scope.executor());
    if (rails != null) {
      new WriteRails(rails).row(table, statics);
      new WriteRails(rails).row(table, row);
    }
    return new Partition(key, Deletion.NONE, statics, row.isEmpty() ? List.of() : List.of(row));
  }

  private RowEditor apply(List<Edit> edits, Scope scope, Stamp stamp, Row stored) {
    RowEditor editor = new RowEditor(table, scope, stamp, stored);
    for (Edit edit : edits) {
      edit.action().accept(editor);
    }
    return editor;
  }

  /** The partition's row at a position, or an empty one. */
  static Row rowAt(Table table, @Nullable LivePartition partition, Clustering clustering) {
    if (partition == null) {
      return Row.EMPTY;
    }
    Comparator<Row> order = Comparator.comparing(Row::clustering, new ClusteringOrder(table));
    int at =
        Collections.binarySearch(partition.rows(), Row.deleted(clustering, Deletion.NONE), order);
    return at < 0 ? Row.EMPTY : partition.rows().get(at);
  }
}
