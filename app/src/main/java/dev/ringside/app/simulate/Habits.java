package dev.ringside.app.simulate;

import dev.ringside.app.generate.Access;
import dev.ringside.app.generate.Factor;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.ColumnKind;
import dev.ringside.engine.schema.Table;
import java.util.List;
import java.util.stream.Stream;

/** What a workload's statements on one table have in common. */
record Habits(Table table, List<Access> accesses) {
  private Stream<Access> writes() {
    return accesses.stream().filter(access -> access.kind() instanceof Access.Write);
  }

  List<Access> reads() {
    return accesses.stream().filter(access -> access.kind() instanceof Access.Read).toList();
  }

  boolean isChanged() {
    return reads().size() < accesses.size();
  }

  boolean deletes() {
    return accesses.stream().anyMatch(access -> access.kind() instanceof Access.Deletion);
  }

  boolean deletesRows() {
    return accesses.stream()
        .anyMatch(access -> access.kind() instanceof Access.Deletion && !access.sweeps());
  }

  /** The longest time to live in seconds, which is infinite unless every write has one. */
  double ttl() {
    return writes()
        .mapToDouble(access -> ((Access.Write) access.kind()).ttlSeconds())
        .max()
        .orElse(Double.POSITIVE_INFINITY);
  }

  /** Whether compaction has anything to purge. */
  boolean dies() {
    return deletes()
        || writes()
            .anyMatch(access -> Double.isFinite(((Access.Write) access.kind()).ttlSeconds()));
  }

  /** Whether no row is written twice. */
  boolean appends() {
    return writes()
        .allMatch(access ->
            access.key().values().stream()
                .flatMap(List::stream)
                .anyMatch(Factor.Fresh.class::isInstance));
  }

  /** Whether the dead rows of a partition lie together, at its old end. */
  boolean diesOldestFirst() {
    return !table.clustering().isEmpty()
        && writes()
            .filter(access -> access.picked().isEmpty())
            .map(access ->
                access.key().getOrDefault(table.clustering().getFirst().name(), List.of()))
            .allMatch(factors ->
                factors.stream()
                    .anyMatch(factor ->
                        factor == Factor.Fresh.TIMED
                            || factor == Factor.Fresh.COUNTED
                            || factor instanceof Factor.Period))
        && (Double.isFinite(ttl())
            || accesses.stream()
                .anyMatch(
                    access -> access.kind() instanceof Access.Deletion && access.takesOldest()));
  }

  /** Whether the newest file that holds a row holds all of it. */
  boolean writesWholeRows() {
    List<Column> regular = table.columns(ColumnKind.REGULAR);
    return !table.isCounter()
        && regular.stream().noneMatch(column -> column.type().isMultiCell())
        && writes()
            .allMatch(access ->
                ((Access.Write) access.kind())
                    .values().stream()
                        .map(Access.Value::column)
                        .toList()
                        .containsAll(regular.stream().map(Column::name).toList()));
  }

  String strategy() {
    String name = table.options().compaction().getOrDefault("class", "");
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
