package dev.ringside.app.generate;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.engine.assist.Literals;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.cql.tree.Comparison;
import dev.ringside.engine.cql.tree.Expression;
import dev.ringside.engine.cql.tree.Modification;
import dev.ringside.engine.cql.tree.Relation;
import dev.ringside.engine.schema.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out from a statement's bound values which row it writes, or which rows it deletes. */
record RowEffects(String cql, WrittenRows rows) {
  interface Effect {
    void apply(List<byte @Nullable []> bound);
  }

  /** Finds a value among those that are bound, or knows it as a constant. */
  private interface Known {
    byte @Nullable [] in(List<byte @Nullable []> bound);
  }

  private record Test(int column, Comparison comparison, Known value) {}

  /** Empty if the row cannot be told beforehand, or lacks a column that is picked. */
  Optional<Effect> ofWrite(Modification write) {
    Map<String, Expression> given = new HashMap<>();
    if (write instanceof Modification.Insert insert) {
      IntStream.range(0, insert.columns().size())
          .forEach(i -> given.put(insert.columns().get(i).text(), insert.values().get(i)));
    } else if (write instanceof Modification.Update update) {
      update.assignments().stream()
          .filter(
              each -> each.kind() == Modification.Assignment.Kind.SET && each.target().isWhole())
          .forEach(each -> given.put(each.target().column().text(), each.value()));
      relations(update.where())
          .filter(each -> each.comparison() == Comparison.EQ)
          .forEach(each -> given.put(each.column().text(), each.value()));
    }
    List<Known> values =
        rows.columns().stream()
            .flatMap(column ->
                Stream.ofNullable(given.get(column.name()))
                    .flatMap(term -> known(term, column).stream()))
            .toList();
    if (values.size() < rows.columns().size()) {
      return Optional.empty();
    }
    return Optional.of((List<byte @Nullable []> bound) -> {
      byte[][] row =
          values.stream()
              .map(value -> value.in(bound))
              .filter(Objects::nonNull)
              .toArray(byte[][]::new);
      if (row.length == values.size()) {
        rows.wrote(row);
      }
    });
  }

  /** Empty unless it deletes whole rows, by conditions that are known beforehand. */
  Optional<Effect> ofDeletion(Modification.Delete delete) {
    List<Test> tests = new ArrayList<>();
    for (Column column : rows.table().primaryKey()) {
      relations(delete.where())
          .filter(each ->
              each.column().text().equals(column.name()) && each.comparison() != Comparison.IN)
          .forEach(each ->
              known(each.value(), column)
                  .ifPresent(value ->
                      tests.add(
                          new Test(rows.columns().indexOf(column), each.comparison(), value))));
    }
    if (!delete.targets().isEmpty() || tests.size() < delete.where().size()) {
      return Optional.empty();
    }
    return Optional.of((List<byte @Nullable []> bound) ->
        rows.deleted(
            tests.stream()
                .map(test ->
                    new WrittenRows.Condition(
                        test.column(),
                        test.comparison(),
                        requireNonNullElse(test.value().in(bound), Bytes.EMPTY)))
                .toList()));
  }

  static Stream<Relation.OnColumn> relations(List<Relation> where) {
    return where.stream()
        .filter(Relation.OnColumn.class::isInstance)
        .map(Relation.OnColumn.class::cast);
  }

  private Optional<Known> known(Expression term, Column column) {
    if (term instanceof Expression.Marker marker) {
      return Optional.of(bound -> bound.get(marker.index()));
    }
    try {
      byte[] constant =
          term instanceof Expression.Call || term instanceof Expression.Arithmetic
              ? null
              : Literals.parse(
                  cql.substring(term.span().start(), term.span().end()), column.type());
      return constant == null ? Optional.empty() : Optional.of(_ -> constant);
    } catch (CqlException _) {
      // It holds a marker, as a tuple may.
      return Optional.empty();
    }
  }
}
