package dev.ringside.engine.query;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.command.Executor;
import dev.ringside.engine.command.IndexLookup;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.data.Clustering;
import dev.ringside.engine.data.PartitionKey;
import dev.ringside.engine.data.Slice;
import dev.ringside.engine.query.select.SelectPlan;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.query.term.Scope;
import dev.ringside.engine.query.where.AccessPath;
import dev.ringside.engine.query.where.Filter;
import dev.ringside.engine.query.write.WritePlan;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.topology.NodeId;
import dev.ringside.engine.topology.Ring;
import dev.ringside.engine.topology.TokenRange;
import dev.ringside.engine.types.NativeType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * EXPLAIN: what a statement would touch, as rows of a step and its detail. Nothing is read or
 * written.
 */
final class Explanation {
  private static final int MAX_PARTITIONS_LISTED = 20;

  private final Table table;
  private final BiConsumer<Explanation.Steps, Scope> explain;

  private Explanation(Table table, BiConsumer<Explanation.Steps, Scope> explain) {
    this.table = table;
    this.explain = explain;
  }

  static Explanation of(SelectPlan select) {
    AccessPath path = select.path();
    Table table = path.where().table();
    return new Explanation(
        table,
        (steps, scope) -> {
          if (path.scans()) {
            steps.range(path.where().tokens(scope));
          } else {
            steps.partitions(path.where().keys(scope));
          }
          steps.rows(path.where().slices(scope), select.isReversed());
          Filter filter = path.filter(scope);
          IndexLookup lookup = filter == null ? null : filter.lookup();
          List<Column> filtered = new ArrayList<>(path.filteredColumns());
          if (lookup != null) {
            Column indexed = table.columnById(lookup.index().columnId());
            steps.add(
                "index",
                "%s on %s, %s"
                    .formatted(
                        lookup.index().name(),
                        indexed.cql(),
                        lookup.index().isSai() ? "storage-attached" : "legacy"));
            filtered.remove(indexed);
          }
          steps.add(
              "filtering",
              filtered.isEmpty()
                  ? "none"
                  : "rows are read, then tested on " + Namespace.list(filtered));
          if (select.nearestBy() != null) {
            steps.add("order", "every row found is scored by " + select.nearestBy().cql());
          }
        });
  }

  static Explanation of(WritePlan write) {
    return new Explanation(
        write.table(),
        (steps, scope) -> {
          steps.partitions(write.where().keys(scope));
          if (write.where().restrictsClustering()) {
            steps.rows(write.where().slices(scope), false);
          }
          if (write.isConditional()) {
            steps.add(
                "reads first",
                "the condition is tested in a round of Paxos, among a quorum of replicas");
          } else if (!write.listsRead().isEmpty()) {
            steps.add("reads first", "the elements of " + Namespace.list(write.listsRead()));
          }
        });
  }

  List<ColumnSpec> columns() {
    return List.of(
        ColumnSpec.of(table, "step", NativeType.TEXT),
        ColumnSpec.of(table, "detail", NativeType.TEXT));
  }

  Result rows(Scope scope, QueryOptions options) {
    Steps steps = new Steps(scope.executor());
    steps.add("table", table.cql());
    steps.add("coordinator", scope.executor().coordinator() + ", at " + options.consistency());
    explain.accept(steps, scope);
    return new Result.Rows(columns(), steps.rows, null);
  }

  private final class Steps {
    private final List<byte[] @Nullable []> rows = new ArrayList<>();
    private final Function<Long, List<NodeId>> replicas;
    private final Ring ring;

    Steps(Executor executor) {
      Keyspace keyspace = executor.schema().keyspace(table.keyspace());
      ring = executor.topology().ring();
      replicas =
          keyspace == null
              ? _ -> List.of(executor.coordinator())
              : executor.topology().placement(keyspace.replication())::replicas;
    }

    void add(String step, String detail) {
      rows.add(new byte[][] {Bytes.ofText(step), Bytes.ofText(detail)});
    }

    void partitions(List<PartitionKey> keys) {
      add("partitions", Integer.toString(keys.size()));
      for (PartitionKey key : keys.subList(0, Math.min(keys.size(), MAX_PARTITIONS_LISTED))) {
        add(
            "partition",
            "%s: token %d, on %s"
                .formatted(
                    key.literal(table), key.token(), names(replicas.apply(key.token()).stream())));
      }
      add(
          "replicas",
          names(keys.stream().flatMap(key -> replicas.apply(key.token()).stream()).sorted()));
    }

    void range(@Nullable TokenRange tokens) {
      if (tokens == null) {
        add("partitions", "0: no token is in the range");
        return;
      }
      List<TokenRange> ranges =
          ring.ranges().stream()
              .filter(range -> range.first() <= tokens.last() && range.last() >= tokens.first())
              .toList();
      add(
          "partitions",
          tokens.equals(TokenRange.ALL)
              ? "all"
              : "those with tokens from " + tokens.first() + " to " + tokens.last());
      add(
          "ranges",
          String.format(
              Locale.ROOT, "%d, covering %.1f%% of the ring", ranges.size(), 100 * tokens.share()));
      add(
          "replicas",
          names(ranges.stream().flatMap(range -> replicas.apply(range.last()).stream()).sorted()));
    }

    void rows(List<Slice> slices, boolean reversed) {
      if (table.clustering().isEmpty()) {
        return;
      }
      String which =
          slices.equals(List.of(Slice.ALL))
              ? "all"
              : slices.size() == 1 ? describe(slices.getFirst()) : slices.size() + " slices";
      add("rows", which + (reversed ? ", backwards" : ""));
    }

    private String describe(Slice slice) {
      String start = "(" + slice.start().literal(table) + ")";
      String end = "(" + slice.end().literal(table) + ")";
      if (start.equals(end)) {
        return "those under " + start;
      }
      return (slice.start().equals(Clustering.BOTTOM)
              ? "from the first"
              : (slice.start().side() == Clustering.BEFORE ? "from " : "after ") + start)
          + (slice.end().equals(Clustering.TOP)
              ? " to the last"
              : (slice.end().side() == Clustering.AFTER ? " through " : " to before ") + end);
    }

    private static String names(Stream<NodeId> nodes) {
      String names = nodes.distinct().map(NodeId::name).collect(Collectors.joining(", "));
      return names.isEmpty() ? "none" : names;
    }
  }
}
