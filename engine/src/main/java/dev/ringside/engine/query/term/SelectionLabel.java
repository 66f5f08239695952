package dev.ringside.engine.query.term;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.cql.text.CqlPrinter;
import dev.ringside.engine.cql.tree.Expression;
import dev.ringside.engine.cql.tree.Name;
import dev.ringside.engine.cql.tree.QualifiedName;
import dev.ringside.engine.cql.tree.TypeName;
import dev.ringside.engine.query.function.Builtins;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Spells a selection as Cassandra names its result column. */
final class SelectionLabel extends CqlPrinter {
  private final Set<Expression> idleCasts;
  private final Map<Expression, String> keyspacesOfCalls;
  private final String keyspace;
  private boolean inSubscript;

  /** A cast to the type that a value already has is left out. */
  SelectionLabel(
      String keyspace, Set<Expression> idleCasts, Map<Expression, String> keyspacesOfCalls) {
    this.keyspacesOfCalls = keyspacesOfCalls;
    this.keyspace = keyspace;
    this.idleCasts = idleCasts;
  }

  @Override
  protected String name(Name name) {
    return name.text();
  }

  @Override
  protected String userType(QualifiedName type) {
    return keyspace + "." + type.name().text();
  }

  @Override
  public String print(Expression expression) {
    return switch (expression) {
      case Expression.Constant text when text.kind() == Expression.Constant.Kind.STRING ->
          "'" + text.text() + "'";
      case Expression.Marker _ -> "?";
      case Expression.CountRows _ -> "count";
      case Expression.Cast cast when idleCasts.contains(cast) -> print(cast.operand());
      case Expression.Call call when !inSubscript ->
          keyspacesOfCalls.getOrDefault(call, "system")
              + "."
              + call.function().name().text()
              + "("
              + join(call.arguments())
              + ")";
      case Expression.Negation minus when !inSubscript -> "-" + print(minus.operand());
      case Expression.Negation minus -> operator(Builtins.NEGATION, List.of(minus.operand()));
      case Expression.Arithmetic sum when inSubscript ->
          operator(
              requireNonNull(Builtins.OPERATORS.get(sum.operator())),
              List.of(sum.left(), sum.right()));
      case Expression.Element element ->
          print(element.operand()) + "[" + subscript(element.key()) + "]";
      case Expression.ElementRange range ->
          print(range.operand())
              + "["
              + subscript(range.from())
              + ".."
              + subscript(range.to())
              + "]";
      default -> super.print(expression);
    };
  }

  /** A tuple is frozen anyway, and Cassandra does not say so. */
  @Override
  public String print(TypeName type) {
    return super.print(type instanceof TypeName.Frozen(TypeName.TupleOf tuple) ? tuple : type);
  }

  private String operator(String function, List<Expression> operands) {
    return "system.\"" + function + "\"(" + join(operands) + ")";
  }

  private String subscript(@Nullable Expression term) {
    inSubscript = true;
    String text = term == null ? "" : print(term);
    inSubscript = false;
    return text;
  }
}
