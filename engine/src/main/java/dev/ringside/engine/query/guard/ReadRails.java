package dev.ringside.engine.query.guard;

import dev.ringside.engine.base.Consistency;
import dev.ringside.engine.command.QueryOptions;
import dev.ringside.engine.config.Guardrails;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.query.term.Scope;
import dev.ringside.engine.query.where.AccessPath;
import dev.ringside.engine.query.where.Where;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Table;
import java.util.List;

/** The guardrails on a SELECT. */
public record ReadRails(Rails rails, Statement.Select select, AccessPath path) {
  /** {@code paged} is false where one page holds all that its LIMIT allows. */
  public void check(Scope scope, QueryOptions options, boolean paged) {
    Where where = path.where();
    Table table = where.table();
    if (rails.config().hasGuardrails()) {
      if (!select.groupBy().isEmpty()) {
        rails.allow(Guardrails.GROUP_BY);
      }
      if (select.allowFiltering() && !Keyspace.isReserved(table.keyspace())) {
        rails.allow(Guardrails.ALLOW_FILTERING);
      }
      rails.check(Guardrails.READ_CONSISTENCY_LEVELS, List.of(options.consistency().name()));
      if (path.scans() && path.usesIndex()) {
        rails.allow(Guardrails.NON_PARTITION_RESTRICTED_INDEX_QUERY);
      }
      combinations(rails, where, scope);
      if (where.hasPartitionIn() && !path.scans()) {
        rails.check(Guardrails.PARTITION_KEYS_IN_SELECT, where.uncheckedKeys(scope).size(), table);
      }
      if (paged) {
        rails.check(Guardrails.PAGE_SIZE, options.pageSize(), table);
      }
    }
    if (select.allowFiltering() && mergesReplicas(table, options.consistency()) && intersects()) {
      rails.allow(
          Guardrails.INTERSECT_FILTERING_QUERY,
          Guardrails.INTERSECT_FILTERING_QUERY_WARNED,
          GuardrailMessage.INTERSECTION);
    }
  }

  /** Writes meet this one too. */
  public static void combinations(Rails rails, Where where, Scope scope) {
    if (Guardrails.IN_SELECT_CARTESIAN_PRODUCT.isSet(rails.config())) {
      if (where.hasPartitionIn() && where.namesPartitions()) {
        rails.check(
            Guardrails.IN_SELECT_CARTESIAN_PRODUCT,
            where.uncheckedKeys(scope).size(),
            where.table());
      }
      if (where.hasClusteringIn()) {
        rails.check(
            Guardrails.IN_SELECT_CARTESIAN_PRODUCT, where.slices(scope).size(), where.table());
      }
    }
  }

  private boolean mergesReplicas(Table table, Consistency level) {
    Keyspace keyspace = rails.executor().schema().keyspace(table.keyspace());
    return level != Consistency.ONE
        && level != Consistency.LOCAL_ONE
        && keyspace != null
        && SchemaRails.factors(keyspace.replication()).sum() > 1;
  }

  private boolean intersects() {
    List<Column> columns = path.filteredColumns();
    return !path.isAnsweredByIndexes()
        && (columns.stream().filter(column -> !column.isPrimaryKey()).count() > 1
            || (columns.size() > 1 && columns.stream().anyMatch(Column::isStatic)));
  }
}
