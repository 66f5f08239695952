package dev.ringside.app.generate;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.cql.tree.Comparison;
import dev.ringside.engine.cql.tree.Expression;
import dev.ringside.engine.cql.tree.Modification;
import dev.ringside.engine.cql.tree.Name;
import dev.ringside.engine.cql.tree.Relation;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CqlDuration;
import dev.ringside.engine.types.ListType;
import dev.ringside.engine.types.NativeType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads from one bound statement what it does to each table, and to the views of each. */
record AccessReader(int number, BoundWorkload.Step step, Table table, Schema schema) {
  private static final double FOREVER = Double.POSITIVE_INFINITY;
  private static final List<Factor> UNKNOWN = List.of(Factor.Fresh.RANDOM);

  Stream<Access> of(Statement.Select select) {
    Column first = table.clustering().isEmpty() ? null : table.clustering().getFirst();
    boolean reversed =
        first != null
            && select.orderBy().stream()
                .limit(1)
                .anyMatch(by -> by.descending() != first.descending());
    boolean fromBound =
        first != null
            && RowEffects.relations(select.where())
                .anyMatch(each ->
                    each.column().text().equals(first.name())
                        && (each.comparison() == Comparison.GT
                            || each.comparison() == Comparison.GTE));
    double limit = Math.min(amount(select.limit()), amount(select.perPartitionLimit()));
    return Stream.of(
        access(table, equalities(select.where()), new Access.Read(limit, reversed, fromBound)));
  }

  Stream<Access> of(Modification write) {
    Map<String, List<Factor>> given = new HashMap<>();
    List<Access.Value> values = new ArrayList<>();
    switch (write) {
      case Modification.Insert insert -> {
        for (int i = 0; i < insert.columns().size(); i++) {
          Column column = column(insert.columns().get(i));
          given.put(column.name(), factors(insert.values().get(i), column));
          values.add(new Access.Value(column.name(), bytes(insert.values().get(i)), List.of()));
        }
      }
      case Modification.InsertJson json -> {
        Map<String, List<Factor>> fields =
            json.document() instanceof Expression.Marker marker ? step.fields(marker) : Map.of();
        for (Column column : table.primaryKey()) {
          given.put(
              column.name(),
              fields.getOrDefault(column.name(), List.of(Factor.Choice.constant(""))));
        }
        values.add(new Access.Value("", bytes(json.document()) / 2, List.of()));
      }
      case Modification.Update update -> {
        given.putAll(equalities(update.where()));
        for (Modification.Assignment each : update.assignments()) {
          Column column = column(each.target().column());
          given.put(column.name(), factors(each.value(), column));
          values.add(new Access.Value(column.name(), bytes(each.value()), element(each, column)));
        }
      }
      case Modification.Delete delete -> given.putAll(equalities(delete.where()));
    }
    double ttl =
        write.using().ttl() == null
            ? table.options().defaultTimeToLive()
            : amount(write.using().ttl());
    Access.Kind kind =
        write instanceof Modification.Delete delete && delete.targets().isEmpty()
            ? given.size() < delete.where().size()
                ? new Access.Deletion(true, spared(delete))
                : Access.Deletion.WHOLE
            : new Access.Write(ttl == 0 ? FOREVER : ttl, values);
    return Stream.concat(
        Stream.of(access(table, given, kind)),
        requireNonNull(schema.keyspace(table.keyspace())).viewsOf(table).stream()
            .map(view -> access(view, given, kind)));
  }

  private Access access(Table of, Map<String, List<Factor>> given, Access.Kind kind) {
    Map<String, List<Factor>> key = new HashMap<>(given);
    key.keySet().retainAll(of.primaryKey().stream().map(Column::name).toList());
    Set<String> picked =
        key.entrySet().stream()
            .filter(entry ->
                entry.getValue().getFirst() instanceof Factor.Picked pick
                    && pick.table().equals(table.id()))
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet());
    boolean takesOldest =
        key.values().stream()
            .flatMap(List::stream)
            .anyMatch(factor ->
                factor == Factor.Fresh.COUNTED
                    || (factor instanceof Factor.Picked pick && pick.oldest()));
    List<String> baseKey = table.primaryKey().stream().map(Column::name).toList();
    List<Column> rowKey =
        of.primaryKey().stream().filter(column -> baseKey.contains(column.name())).toList();
    return new Access(number, of, rowKey, key, picked, takesOldest, kind);
  }

  /** Of the values of an IN, the first stands for all. */
  private Map<String, List<Factor>> equalities(List<Relation> where) {
    Map<String, List<Factor>> given = new HashMap<>();
    for (Relation.OnColumn on : RowEffects.relations(where).toList()) {
      if (on.comparison() == Comparison.EQ) {
        given.put(on.column().text(), factors(on.value(), column(on.column())));
      } else if (on.comparison() == Comparison.IN
          && on.value() instanceof Expression.TupleLiteral list
          && !list.elements().isEmpty()) {
        given.put(on.column().text(), factors(list.elements().getFirst(), column(on.column())));
      }
    }
    return given;
  }

  private double spared(Modification.Delete delete) {
    return RowEffects.relations(delete.where())
        .filter(on -> on.comparison() == Comparison.LT || on.comparison() == Comparison.LTE)
        .mapToDouble(on -> age(on.value(), column(on.column())))
        .min()
        .orElse(FOREVER);
  }

  /** How far a bound lags behind the clock, as in {@code currentTimestamp() - 7d}. */
  private double age(Expression bound, Column column) {
    return switch (bound) {
      case Expression.Arithmetic(Expression left, char sign, Expression.Constant time, _)
          when sign == '-' && time.kind() == Expression.Constant.Kind.DURATION -> {
        CqlDuration lag = CqlDuration.parse(time.text());
        yield age(left, column) + (lag.months() * 30.0 + lag.days()) * 86_400 + lag.nanos() / 1e9;
      }
      case Expression.Call call when !call.arguments().isEmpty() ->
          age(call.arguments().getFirst(), column);
      default ->
          switch (factors(bound, column).getFirst()) {
            case Factor.Choice _ -> FOREVER;
            case Factor.Picked pick when pick.oldest() -> FOREVER;
            default -> 0;
          };
    };
  }

  private List<Factor> element(Modification.Assignment assignment, Column column) {
    Expression key = assignment.target().key();
    if (key != null) {
      return factors(key, column);
    } else if (assignment.kind() == Modification.Assignment.Kind.SET
        || !column.type().isMultiCell()) {
      return List.of();
    }
    return column.type() instanceof ListType
            && assignment.kind() != Modification.Assignment.Kind.SUBTRACT
        ? UNKNOWN
        : factors(assignment.value(), column).subList(0, 1);
  }

  private Column column(Name name) {
    return requireNonNull(table.column(name.text()));
  }

  /** There is at least one. A call is taken to give the present. */
  private List<Factor> factors(Expression term, Column column) {
    List<Factor> factors =
        switch (term) {
          case Expression.Marker marker -> step.factors(marker);
          case Expression.Call _, Expression.Arithmetic _ -> List.of(Factor.Fresh.TIMED);
          default ->
              text(term).contains("?") ? UNKNOWN : List.of(Factor.Choice.constant(text(term)));
        };
    return column.type() == NativeType.DATE && factors.equals(List.of(Factor.Fresh.TIMED))
        ? List.of(Factor.Period.DAY)
        : factors;
  }

  private double bytes(Expression term) {
    return term instanceof Expression.Marker marker
        ? step.samples(marker).mapToInt(value -> value.length).average().orElse(0)
        : term instanceof Expression.Constant constant
                && constant.kind() != Expression.Constant.Kind.STRING
            ? Long.BYTES
            : text(term).length();
  }

  /** The mean of a TTL or a LIMIT. */
  private double amount(@Nullable Expression term) {
    return switch (term) {
      case Expression.Constant constant -> Double.parseDouble(constant.text());
      case Expression.Marker marker ->
          step.samples(marker)
              .mapToInt(value -> ByteBuffer.wrap(value).getInt())
              .average()
              .orElse(FOREVER);
      case null, default -> FOREVER;
    };
  }

  private String text(Expression term) {
    return step.cql().substring(term.span().start(), term.span().end());
  }

  /** In the place of each pick, what the first statement that writes that column puts there. */
  static List<Access> resolved(List<Access> all) {
    return all.stream()
        .map(access -> {
          Map<String, List<Factor>> key = new HashMap<>(access.key());
          key.replaceAll(
              (_, factors) -> factors.stream().flatMap(each -> origin(each, all)).toList());
          return new Access(
              access.statement(),
              access.table(),
              access.rowKey(),
              key,
              access.picked(),
              access.takesOldest(),
              access.kind());
        })
        .toList();
  }

  private static Stream<Factor> origin(Factor factor, List<Access> all) {
    if (!(factor instanceof Factor.Picked pick)) {
      return Stream.of(factor);
    }
    for (Access access : all) {
      if (access.table().id().equals(pick.table())
          && access.kind() instanceof Access.Write
          && !access.picked().contains(pick.column())) {
        return access.key().getOrDefault(pick.column(), UNKNOWN).stream()
            .map(each ->
                each instanceof Factor.Fresh || each instanceof Factor.Picked
                    ? new Factor.Following(access.statement())
                    : each);
      }
    }
    return UNKNOWN.stream();
  }
}
