package dev.ringside.engine.query.term;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Rule;
import dev.ringside.engine.cql.parse.CqlParser;
import dev.ringside.engine.cql.text.CqlPrinter;
import dev.ringside.engine.cql.tree.Expression;
import dev.ringside.engine.cql.tree.Name;
import dev.ringside.engine.cql.tree.QualifiedName;
import dev.ringside.engine.cql.tree.TypeName;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.query.function.Assignability;
import dev.ringside.engine.query.function.Builtin;
import dev.ringside.engine.query.function.Builtins;
import dev.ringside.engine.query.function.Callee;
import dev.ringside.engine.query.function.FunctionMessage;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.schema.UserAggregate;
import dev.ringside.engine.schema.UserFunction;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.NativeType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Binds the terms of a statement on one table. */
public class Binder {
  /** A counter cannot be null. */
  private record NullOperand(Expression source) implements Operand {
    @Override
    public Assignability fit(CqlType receiver) {
      return receiver == NativeType.COUNTER ? Assignability.NONE : Assignability.LOOSE;
    }

    @Override
    public Term bind(Receiver receiver) {
      if (fit(receiver.type()) == Assignability.NONE) {
        throw mismatch(source, receiver);
      }
      return new Term.Fixed(null);
    }
  }

  private final Namespace namespace;
  private final Table table;
  private final Markers markers;
  private final UserCalls calls;

  public Binder(Namespace namespace, Table table, Markers markers) {
    this(namespace, table, markers, new UserCalls());
  }

  public Binder(Namespace namespace, Table table, Markers markers, UserCalls calls) {
    this.calls = calls;
    this.namespace = namespace;
    this.table = table;
    this.markers = markers;
  }

  /** A binder for the same statement. */
  protected Binder(Binder other) {
    this(other.namespace, other.table, other.markers, other.calls);
  }

  public final Table table() {
    return table;
  }

  public final UserCalls calls() {
    return calls;
  }

  public final Column column(Name name) {
    return Namespace.column(table, name);
  }

  public final Term bind(Expression term, Receiver receiver) {
    return operand(term).bind(receiver);
  }

  public final @Nullable Term bindIfGiven(@Nullable Expression term, String name, CqlType type) {
    return term == null ? null : bind(term, new Receiver(name, type));
  }

  /** The values after IN, which are a list of terms or one marker for them all. */
  public final Function<Scope, List<byte @Nullable []>> bindAlternatives(
      Expression list, Receiver each) {
    if (list instanceof Expression.TupleLiteral tuple) {
      List<Term> terms = tuple.elements().stream().map(element -> bind(element, each)).toList();
      return scope -> evaluate(terms, scope);
    }
    ListType type = new ListType(each.type(), true);
    Receiver whole =
        new Receiver(
            each.name().startsWith("(") ? "in" + each.name() : "in(" + each.name() + ")", type);
    Term marker = bind(list, whole);
    return scope ->
        type.splitAllowingNulls(marker.require(scope, () -> Message.verbatim(whole.name())));
  }

  public static List<byte @Nullable []> evaluate(List<Term> terms, Scope scope) {
    List<byte @Nullable []> values = new ArrayList<>(terms.size());
    for (Term term : terms) {
      values.add(term.evaluate(scope));
    }
    return values;
  }

  /** Whether columns may be read, which changes how literals and calls get their types. */
  boolean isSelection() {
    return false;
  }

  Operand operand(Expression expression) {
    return switch (expression) {
      case Expression.Constant constant -> new ConstantOperand(constant);
      case Expression.Null _ -> new NullOperand(expression);
      case Expression.Marker marker -> new MarkerOperand(marker, this);
      case Expression.ListLiteral list ->
          new CollectionOperand(
              CollectionOperand.Shape.LIST, operands(list.elements()), list, isSelection());
      case Expression.SetLiteral set ->
          new CollectionOperand(
              CollectionOperand.Shape.SET, operands(set.elements()), set, isSelection());
      case Expression.MapLiteral map ->
          map.hasFieldNames() ? new UserValueOperand(map, this) : map(map);
      case Expression.TupleLiteral tuple ->
          new TupleOperand(operands(tuple.elements()), tuple, isSelection());
      case Expression.Hint hint ->
          new HintOperand(resolve(hint.type()), operand(hint.operand()), hint);
      case Expression.Cast cast ->
          call("cast_as_" + cast.type(), operands(List.of(cast.operand())), cast);
      case Expression.Arithmetic sum ->
          call(
              requireNonNull(Builtins.OPERATORS.get(sum.operator())),
              operands(List.of(sum.left(), sum.right())),
              sum);
      case Expression.Negation minus ->
          call(Builtins.NEGATION, operands(List.of(minus.operand())), minus);
      case Expression.Call call -> call(callee(call.function()), operands(call.arguments()), call);
      default -> throw expression.span().invalid(TermMessage.COLUMN_NOT_READABLE.of());
    };
  }

  final Operand call(String builtIn, List<Operand> arguments, Expression source) {
    return call(Callee.builtIn(builtIn), arguments, source);
  }

  Operand call(Callee callee, List<Operand> arguments, Expression source) {
    return new CallOperand(callee, arguments, source, table, calls);
  }

  private Operand map(Expression.MapLiteral map) {
    List<Operand> parts = new ArrayList<>();
    for (int i = 0; i < map.keys().size(); i++) {
      parts.add(operand(map.keys().get(i)));
      parts.add(operand(map.values().get(i)));
    }
    return new CollectionOperand(CollectionOperand.Shape.MAP, parts, map, isSelection());
  }

  final List<Operand> operands(List<Expression> expressions) {
    return expressions.stream().map(this::operand).toList();
  }

  final CqlType resolve(TypeName type) {
    return new TypeResolver(namespace.keyspace(table.keyspace())).resolve(type);
  }

  void addMarker(Expression.Marker marker, Receiver receiver, Term value) {
    markers.add(marker, table, receiver);
  }

  static CqlException mismatch(Expression source, Receiver receiver) {
    String text = new CqlPrinter().print(source);
    return source
        .span()
        .invalid(
            TermMessage.WRONG_TYPE.of(
                text.length() > 60 ? text.substring(0, 60) + "..." : text,
                receiver.name(),
                receiver.type().cql()))
        .because(Rule.VALUE_TYPE);
  }

  /** A name without a keyspace is looked for in that of the table, and among the built-in ones. */
  Callee callee(QualifiedName function) {
    String name = function.name().text();
    String keyspace = function.keyspace() == null ? table.keyspace() : function.keyspace().text();
    Keyspace home = namespace.schema().keyspace(keyspace);
    List<Builtin> defined =
        home == null
            ? List.of()
            : home.overloads(name).stream().map(routine -> overload(routine, home)).toList();
    boolean builtIn = function.keyspace() == null || keyspace.equals("system");
    if (defined.isEmpty() && !builtIn) {
      throw function.span().invalid(FunctionMessage.NO_SUCH_FUNCTION.of(function.cql()));
    }
    return new Callee(name, defined, builtIn);
  }

  private static Builtin overload(Routine routine, Keyspace home) {
    List<UserFunction> functions =
        switch (routine) {
          case UserFunction function -> List.of(function);
          case UserAggregate aggregate -> aggregate.functionsIn(home);
        };
    return new Builtin(
        routine.argumentTypes(),
        routine.returnType(),
        new Builtin.Defined(
            routine, functions, type -> new TypeResolver(home).resolve(CqlParser.parseType(type))),
        false);
  }
}
