package dev.ringside.engine.query.where;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Rule;
import dev.ringside.engine.query.term.Namespace;
import dev.ringside.engine.query.term.Scope;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.ColumnKind;
import dev.ringside.engine.schema.Index;
import dev.ringside.engine.types.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a SELECT reaches its rows: by keys or a scan, with or without an index, and what it filters.
 */
public final class AccessPath {
  private final Where where;
  private final List<Index> indexes;
  private final boolean scans;
  private final boolean usesIndex;
  private final List<Restriction> filtered = new ArrayList<>();
  private final List<Criterion> criteria;

  /**
   * Throws an Invalid error where Cassandra would, as for a filter that was not allowed.
   *
   * @param nearest the vector column of ORDER BY ANN, which has an index, or null
   */
  public AccessPath(Where where, boolean allowFiltering, @Nullable Column nearest) {
    this.where = where;
    indexes = where.table.indexes();
    scans = !where.namesPartitions();
    boolean indexed =
        nearest != null
            || Stream.of(where.partition, where.clustering, where.others).anyMatch(this::isServed);
    boolean skipsColumn = !where.clustering.isPrefix();
    boolean keysIndexed =
        indexed
            && (skipsColumn
                || (scans
                    && (where.token.isEmpty()
                        || !where.partition.isEmpty()
                        || isServed(where.clustering))));
    usesIndex = keysIndexed || (indexed && (nearest != null || !where.others.isEmpty()));
    if (scans) {
      filtered.addAll(where.partition.list());
    }
    if (keysIndexed || skipsColumn) {
      filtered.addAll(where.clustering.list());
    }
    filtered.addAll(where.others.list());
    if (!allowFiltering) {
      checkNothingIsFiltered(nearest != null);
    }
    checkVectors(nearest);
    if (usesIndex && (!scans || where.token.isEmpty()) && where.hasPartitionIn()) {
      throw CqlException.invalid(WhereMessage.INDEX_WITH_IN.of());
    }
    filtered.removeAll(answeredBySlices());
    criteria = filtered.stream().flatMap(restriction -> restriction.criteria().stream()).toList();
  }

  private boolean isServed(Restrictions restrictions) {
    return !indexes.isEmpty() && restrictions.any(restriction -> restriction.isServedBy(indexes));
  }

  /** The clustering prefix, up to the first restriction that an index can help with. */
  private List<Restriction> answeredBySlices() {
    return where.clustering.prefix().stream()
        .takeWhile(restriction -> !restriction.isServedBy(indexes))
        .toList();
  }

  private void checkNothingIsFiltered(boolean nearest) {
    if (!where.clustering.isPrefix() && !usesIndex) {
      throw where.notPrefix(WhereMessage.OR_ALLOW_FILTERING.of());
    }
    boolean answered =
        filtered.isEmpty()
            ? nearest || !scans || !where.restrictsClustering()
            : isAnsweredByIndexes(nearest);
    if (!answered) {
      List<Column> columns =
          (filtered.isEmpty() ? where.clustering.list() : filtered)
              .stream().map(Restriction::first).toList();
      throw CqlException.invalid(
              WhereMessage.NEEDS_FILTERING.of(
                  Namespace.list(columns),
                  scans
                      ? WhereMessage.GIVE_KEY_OR_INDEX.of(
                          Namespace.list(where.table.partitionKey()))
                      : WhereMessage.CREATE_AN_INDEX.of()))
          .because(Rule.FILTERING);
    }
  }

  /**
   * Storage-attached indexes answer a query together, a vector search included, and each legacy
   * index alone.
   */
  private Stream<List<Index>> indexGroups(boolean nearest) {
    return Stream.concat(
        Stream.of(indexes.stream().filter(Index::isSai).toList()),
        indexes.stream().filter(index -> !nearest && !index.isSai()).map(List::of));
  }

  private void checkVectors(@Nullable Column nearest) {
    for (Column column : where.others.columns()) {
      if (column.equals(nearest)
          || (nearest == null && column.type() instanceof VectorType && hasIndex(column))) {
        throw CqlException.invalid(WhereMessage.VECTOR_IN_WHERE.of(column.cql()));
      }
    }
    if (nearest != null && scans && !where.partition.isEmpty()) {
      throw CqlException.invalid(
          WhereMessage.VECTOR_FILTERS_PARTITION.of(Namespace.list(where.table.partitionKey())));
    }
    boolean bySlices = (!scans || !where.token.isEmpty()) && where.clustering.isPrefix();
    for (Column column : nearest == null ? List.<Column>of() : where.columns()) {
      if (!hasIndex(column)
          && (column.kind() == ColumnKind.CLUSTERING ? !bySlices : !column.isPrimaryKey())) {
        throw CqlException.invalid(WhereMessage.VECTOR_FILTERS.of(column.cql()));
      }
    }
  }

  private boolean hasIndex(Column column) {
    return indexes.stream().anyMatch(index -> index.columnId() == column.id());
  }

  public Where where() {
    return where;
  }

  /** Whether it reads a range of tokens, rather than named partitions. */
  public boolean scans() {
    return scans;
  }

  public boolean usesIndex() {
    return usesIndex;
  }

  /** Whether a partition with static values but no rows counts as a row. */
  public boolean showsBarePartitions() {
    return where.clustering.isEmpty()
        && !where.others.any(restriction -> !restriction.first().isStatic());
  }

  /** Whether indexes answer all of its tests, so that it would need no ALLOW FILTERING. */
  public boolean isAnsweredByIndexes() {
    return isAnsweredByIndexes(false);
  }

  private boolean isAnsweredByIndexes(boolean nearest) {
    return indexGroups(nearest)
        .anyMatch(group -> filtered.stream().allMatch(each -> each.isAnsweredBy(group)));
  }

  public List<Column> filteredColumns() {
    return criteria.stream().map(Criterion::column).distinct().toList();
  }

  /** Null if nothing is filtered. */
  public @Nullable Filter filter(Scope scope) {
    return criteria.isEmpty() ? null : new Filter(where.table, criteria, scope);
  }
}
