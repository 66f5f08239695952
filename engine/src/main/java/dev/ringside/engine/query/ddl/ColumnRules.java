package dev.ringside.engine.query.ddl;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.base.Rule;
import dev.ringside.engine.cql.tree.Name;
import dev.ringside.engine.cql.tree.SchemaStatement;
import dev.ringside.engine.cql.tree.Statement;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.query.term.TypeResolver;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.SchemaElement;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.NativeType;
import dev.ringside.engine.types.UserType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the columns of tables and views must meet, however they come to be. */
final class ColumnRules {
  /** Cassandra's limit, which leaves room for the id in the name of a table's folder. */
  static final int LONGEST_TABLE_NAME = 222;

  /** The protocol sends a column's name with its length in two bytes. */
  static final int LONGEST_NAME_BYTES = 65_535;

  private ColumnRules() {}

  static CqlType typeOf(SchemaStatement.ColumnDefinition column, Keyspace keyspace) {
    checkName(column.name());
    CqlType type = new TypeResolver(keyspace).resolve(column.type());
    if (type instanceof UserType user
        && user.isMultiCell()
        && user.fieldTypes().stream().anyMatch(CqlType::isMultiCell)) {
      throw column
          .name()
          .span()
          .invalid(DdlMessage.TYPE_MUST_BE_FROZEN.of(user.cql(), user.freeze().cql()))
          .because(Rule.FROZEN);
    }
    return type;
  }

  static void checkName(Name name) {
    if (Bytes.ofText(name.text()).length > LONGEST_NAME_BYTES) {
      throw name.span().invalid(DdlMessage.NAME_TOO_LONG.of(LONGEST_NAME_BYTES));
    }
  }

  static void checkKeyType(Name column, CqlType type) {
    if (type.isMultiCell()) {
      throw column
          .span()
          .invalid(DdlMessage.KEY_MUST_BE_FROZEN.of(column.cql(), type.freeze().cql()))
          .because(Rule.FROZEN);
    } else if (type == NativeType.COUNTER || type.containsDuration()) {
      throw column.span().invalid(DdlMessage.BAD_KEY_TYPE.of(column.cql()));
    }
  }

  /** The key's columns in order, each of which it may name only once. */
  static List<Name> keyNames(SchemaStatement.PrimaryKey key) {
    List<Name> names =
        Stream.concat(key.partitionKey().stream(), key.clustering().stream()).toList();
    checkDistinct(names, SchemaElement.PRIMARY_KEY.of());
    return names;
  }

  static void checkDistinct(List<Name> names, Message where) {
    Set<String> seen = new HashSet<>();
    for (Name name : names) {
      if (!seen.add(name.text())) {
        throw name.span().invalid(DdlMessage.NAMED_TWICE.of(name.cql(), where));
      }
    }
  }

  /**
   * CLUSTERING ORDER BY must name the clustering columns from the first on, and all of them if
   * {@code whole}.
   */
  static void checkOrder(List<Statement.Ordering> order, List<Name> clustering, boolean whole) {
    List<String> expected = clustering.stream().map(Name::cql).toList();
    List<String> given = order.stream().map(ordering -> ordering.column().cql()).toList();
    int count =
        whole && !order.isEmpty() ? expected.size() : Math.min(given.size(), expected.size());
    if (!given.equals(expected.subList(0, count))) {
      throw CqlException.invalid(DdlMessage.BAD_CLUSTERING_ORDER.of(String.join(", ", expected)))
          .because(Rule.PRIMARY_KEY);
    }
  }

  static void checkCounterTtl(Table table) {
    if (table.isCounter() && table.options().defaultTimeToLive() > 0) {
      throw CqlException.invalid(DdlMessage.COUNTER_TTL.of());
    }
  }

  static Message mixedCounters() {
    return DdlMessage.MIXED_COUNTERS.of();
  }
}
