package dev.ringside.engine.query.where;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.cql.Comparison;
import dev.ringside.engine.query.term.Scope;
import dev.ringside.engine.query.term.Term;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.types.TupleType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * {@code =} or IN.
 *
 * @param isIn false also for an IN that lists exactly one value
 * @param alternatives for each, the value of every column
 */
record Equality(List<Column> columns, boolean isIn, Function<Scope, List<byte[][]>> alternatives)
    implements Restriction {
  static Equality of(List<Column> columns, @Nullable TupleType tuple, Term value) {
    return new Equality(
        columns,
        false,
        scope ->
            Collections.singletonList(Restriction.values(columns, tuple, value.evaluate(scope))));
  }

  static Equality in(
      List<Column> columns,
      @Nullable TupleType tuple,
      Function<Scope, List<byte @Nullable []>> values) {
    return new Equality(
        columns,
        true,
        scope -> {
          List<byte[][]> alternatives = new ArrayList<>();
          values
              .apply(scope)
              .forEach(value -> alternatives.add(Restriction.values(columns, tuple, value)));
          return alternatives;
        });
  }

  @Override
  public List<Criterion> criteria() {
    return IntStream.range(0, columns.size())
        .mapToObj(i ->
            new Criterion(
                columns.get(i), isIn ? Comparison.IN : Comparison.EQ, scope -> valuesOf(i, scope)))
        .toList();
  }

  private List<byte[]> valuesOf(int column, Scope scope) {
    if (isIn && columns.size() > 1) {
      throw CqlException.invalid(
          "IN on several columns cannot filter: restrict the clustering columns before them with =");
    }
    return alternatives.apply(scope).stream().map(values -> values[column]).toList();
  }
}
