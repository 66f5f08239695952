package dev.ringside.engine.query.term;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.cql.tree.Expression;
import dev.ringside.engine.query.function.Assignability;
import dev.ringside.engine.query.function.Builtin;
import dev.ringside.engine.query.function.Builtins;
import dev.ringside.engine.query.function.Callee;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CollectionType;
import dev.ringside.engine.types.Compatibility;
import dev.ringside.engine.types.CqlType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A call, operator or cast in a term. The type that receives its result helps to choose the
 * overload.
 */
final class CallOperand implements Operand {
  private final Callee callee;
  private final List<Operand> arguments;
  private final Expression source;
  private final Table table;
  private final UserCalls calls;

  /**
   * Each overload of an outer call asks again; without these, nested calls would take exponential
   * time.
   */
  private final Map<Optional<CqlType>, Optional<CqlType>> resultTypes = new HashMap<>();

  CallOperand(
      Callee callee, List<Operand> arguments, Expression source, Table table, UserCalls calls) {
    this.callee = callee;
    this.calls = calls;
    this.arguments = arguments;
    this.source = source;
    this.table = table;
  }

  @Override
  public @Nullable CqlType likelyType() {
    return resultType(Optional.empty()).orElse(null);
  }

  /**
   * A call that cannot be resolved counts as fitting, so that its own error is the one reported.
   */
  @Override
  public Assignability fit(CqlType receiver) {
    return callee.isGeneric()
        ? Assignability.LOOSE
        : resultType(Optional.of(receiver))
            .map(result -> Assignability.of(result, receiver))
            .orElse(Assignability.LOOSE);
  }

  private Optional<CqlType> resultType(Optional<CqlType> receiver) {
    return resultTypes.computeIfAbsent(
        receiver,
        _ -> {
          try {
            return Optional.of(
                Builtins.resolve(callee, arguments, receiver.orElse(null), table).result());
          } catch (CqlException e) {
            return Optional.empty();
          }
        });
  }

  @Override
  public boolean holdsMarker() {
    return arguments.stream().anyMatch(Operand::holdsMarker);
  }

  @Override
  public Term bind(Receiver receiver) {
    Builtin function = Builtins.resolve(callee, arguments, receiver.type(), table);
    if (receiver.column() != null
        && receiver.column().descending()
        && Builtins.isChosenByReceiver(callee.name(), function, arguments)) {
      throw source.span().invalid(TermMessage.DESCENDING_OPERAND.of());
    }
    boolean descending =
        receiver.column() != null
            && receiver.column().descending()
            && receiver.type() instanceof CollectionType;
    // Cassandra does not see that a descending collection is frozen.
    CqlType result =
        receiver.type().isMultiCell() || (descending && function.body() instanceof Builtin.Defined)
            ? function.result()
            : function.result().freeze();
    if (function.isAggregate()) {
      throw source.span().invalid(TermMessage.AGGREGATE_AS_VALUE.of());
    } else if (!Compatibility.readsAs(result, receiver.type())) {
      throw Binder.mismatch(source, receiver);
    }
    Invocation call = Invocation.of(callee.name(), function, arguments);
    return function.body() instanceof Builtin.Defined defined
        ? calls.addToTerm(call, defined)
        : call;
  }
}
