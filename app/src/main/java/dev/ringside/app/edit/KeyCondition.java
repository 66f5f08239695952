package dev.ringside.app.edit;

import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Index;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CollectionType;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a table's key or one of its indexes can be asked about a column. */
public record KeyCondition(Column column, List<Operator> operators) {
  public enum Operator {
    EQ("="),
    RANGE("≥ … ≤"),
    GT(">"),
    GTE(">="),
    LT("<"),
    LTE("<="),
    CONTAINS("CONTAINS"),
    CONTAINS_KEY("CONTAINS KEY"),
    ENTRY("[…] =");

    private final String sign;

    Operator(String sign) {
      this.sign = sign;
    }

    public String sign() {
      return sign;
    }

    public boolean takesTwo() {
      return this == RANGE || this == ENTRY;
    }
  }

  private static final List<Operator> ORDERED =
      List.of(Operator.EQ, Operator.RANGE, Operator.GT, Operator.GTE, Operator.LT, Operator.LTE);

  /** The primary key in its order, and then the columns that have an index. */
  public static List<KeyCondition> of(Table table) {
    List<KeyCondition> all = new ArrayList<>();
    for (Column column : table.columns()) {
      Stream<Operator> byKey =
          switch (column.kind()) {
            case PARTITION_KEY -> Stream.of(Operator.EQ);
            case CLUSTERING -> ORDERED.stream();
            case STATIC, REGULAR -> Stream.empty();
          };
      Stream<Operator> byIndex =
          table.indexes().stream()
              .filter(index -> index.columnId() == column.id())
              .flatMap(index -> operatorsOf(index, column.type()).stream());
      List<Operator> operators = Stream.concat(byKey, byIndex).distinct().toList();
      if (!operators.isEmpty()) {
        all.add(new KeyCondition(column, operators));
      }
    }
    return all;
  }

  private static List<Operator> operatorsOf(Index index, CqlType type) {
    boolean ordered =
        type instanceof NativeType scalar
            && (scalar.isNumber()
                || Set.of(
                        NativeType.TIMESTAMP,
                        NativeType.DATE,
                        NativeType.TIME,
                        NativeType.TIMEUUID,
                        NativeType.INET)
                    .contains(scalar));
    return switch (index.target()) {
      case VALUE ->
          type instanceof VectorType
              ? List.of()
              : index.isSai() && ordered ? ORDERED : List.of(Operator.EQ);
      case VALUES -> List.of(Operator.CONTAINS);
      case KEYS -> List.of(Operator.CONTAINS_KEY);
      case ENTRIES -> List.of(Operator.ENTRY);
    };
  }

  /** That of the operator's first value, or of its second. */
  public CqlType typeOf(Operator operator, boolean second) {
    return switch (operator) {
      case CONTAINS -> ((CollectionType) column.type()).valueType();
      case CONTAINS_KEY -> ((MapType) column.type()).key();
      case ENTRY -> second ? ((MapType) column.type()).value() : ((MapType) column.type()).key();
      default -> column.type();
    };
  }

  /**
   * The relations for values that are null where none is given. Nothing typed reaches them but as a
   * value's bytes.
   */
  public List<String> relations(
      Operator operator, byte @Nullable [] first, byte @Nullable [] second) {
    Optional<String> one = Optional.ofNullable(first).map(typeOf(operator, false)::literal);
    Optional<String> two = Optional.ofNullable(second).map(typeOf(operator, true)::literal);
    String name = column.cql();
    Stream<Optional<String>> relations =
        switch (operator) {
          case RANGE ->
              Stream.of(one.map(low -> name + " >= " + low), two.map(high -> name + " <= " + high));
          case ENTRY ->
              Stream.of(one.flatMap(key -> two.map(value -> name + "[" + key + "] = " + value)));
          default -> Stream.of(one.map(value -> name + " " + operator.sign() + " " + value));
        };
    return relations.flatMap(Optional::stream).toList();
  }
}
