package dev.ringside.engine.query.term;

import dev.ringside.engine.cql.tree.Expression;
import dev.ringside.engine.cql.tree.Name;
import dev.ringside.engine.cql.tree.QualifiedName;
import dev.ringside.engine.cql.tree.Span;
import dev.ringside.engine.query.function.Builtin;
import dev.ringside.engine.query.function.Builtins;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.ColumnMask;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the function of a column's mask, and applies it for a role that may not unmask. */
public record Masking(Binder binder, Column column) {
  /** Throws an Invalid error unless the call can mask this column. */
  public ColumnMask define(Expression.Call call) {
    String name = call.function().name().text();
    List<Operand> operands = withColumn(_ -> null, call.arguments().stream().map(binder::operand));
    Builtin function =
        Builtins.resolve(binder.callee(call.function()), operands, column.type(), binder.table());
    boolean builtIn = !(function.body() instanceof Builtin.Defined);
    if (function.isAggregate()
        || (builtIn
            ? !name.startsWith("mask_")
            : !function.keyspace().equals(binder.table().keyspace()))) {
      throw call.span().invalid(TermMessage.NO_MASK.of(call.function().cql()));
    } else if (builtIn
        ? !function.result().freeze().equals(column.type().freeze())
        : !function.result().equals(column.type())) {
      throw call.span()
          .invalid(
              TermMessage.MASK_CHANGES_TYPE.of(
                  column.cql(), column.type().cql(), function.result().cql()));
    }
    List<Term> arguments = Invocation.of(name, function, operands).arguments();
    return new ColumnMask(
        function.keyspace(),
        name,
        function.parameters().subList(1, arguments.size()),
        Binder.evaluate(arguments.subList(1, arguments.size()), Scope.constants()));
  }

  /** The column's value as the caller may see it. */
  Term apply(Term value) {
    ColumnMask mask = binder.table().mask(column);
    if (mask == null) {
      return value;
    }
    List<Operand> operands =
        withColumn(
            value,
            IntStream.range(0, mask.types().size())
                .mapToObj(i ->
                    new SelectionBinder.Typed(
                        mask.types().get(i), () -> new Term.Fixed(mask.values().get(i)))));
    Span nowhere = new Span(0, 0, 1, 1);
    QualifiedName name =
        new QualifiedName(new Name(mask.keyspace(), nowhere), new Name(mask.function(), nowhere));
    Builtin function =
        Builtins.resolve(binder.callee(name), operands, column.type(), binder.table());
    if (function.body() instanceof Builtin.Defined) {
      binder.calls().addMask();
    }
    Term masked = Invocation.of(mask.function(), function, operands);
    return scope -> (scope.isMasked() && scope.row() != null ? masked : value).evaluate(scope);
  }

  private List<Operand> withColumn(Term value, Stream<Operand> others) {
    Operand first =
        new SelectionBinder.Typed(column.type(), () -> value, false, column.descending());
    return Stream.concat(Stream.of(first), others).toList();
  }
}
