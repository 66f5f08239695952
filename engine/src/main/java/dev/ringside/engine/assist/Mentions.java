package dev.ringside.engine.assist;

import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CollectionType;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.MapType;
import dev.ringside.engine.types.UserType;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds in the schema what the tokens of a statement name, even while the statement is unfinished.
 */
public record Mentions(List<Lexeme> tokens, Context context) {
  public Lexeme at(int index) {
    return Lexeme.at(tokens, index);
  }

  /** The table that the statement around a token is about. */
  public @Nullable Table table(int index) {
    int start = Math.min(index, tokens.size() - 1);
    while (start > 0
        && !(at(start).is("SELECT", "INSERT", "UPDATE", "DELETE") && !at(start - 1).is("AS"))) {
      start--;
    }
    for (int i = Math.max(0, start); i < tokens.size(); i++) {
      if (at(i)
          .is(
              "FROM",
              "INTO",
              "UPDATE",
              "TABLE",
              "COLUMNFAMILY",
              "ON",
              "TRUNCATE",
              "REPLICAS",
              "HISTORY",
              "FOLLOW",
              "STORAGE",
              "SSTABLES",
              "PARTITIONS",
              "COPY")) {
        int name = i + (at(i + 1).is("IF") ? 3 : 1);
        Table table = tableNamedBy(at(name + 1).is(".") ? name + 2 : name);
        if (table != null) {
          return table;
        }
      }
    }
    return null;
  }

  public @Nullable Table tableNamedBy(int index) {
    Keyspace keyspace = keyspaceOf(index);
    return keyspace == null || !at(index).isName() ? null : keyspace.table(at(index).name());
  }

  /** The keyspace written before a name, or else the one in use. */
  public @Nullable Keyspace keyspaceOf(int index) {
    String name = at(index - 1).is(".") ? at(index - 2).name() : context.keyspace();
    return name == null ? null : context.schema().keyspace(name);
  }

  /** The keyspace whose types a definition may use. */
  public @Nullable Keyspace home() {
    int dot =
        IntStream.range(0, tokens.size())
            .takeWhile(i -> !at(i).is("("))
            .filter(i -> at(i).is("."))
            .findFirst()
            .orElse(-1);
    return keyspaceOf(dot + 1);
  }

  /** The type of a column, or of a chain of fields from one, that ends at this token. */
  public @Nullable CqlType typeOfPath(int index) {
    int first = index;
    while (at(first - 1).is(".")) {
      first -= 2;
    }
    Table table = table(index);
    Column column = table == null ? null : table.column(at(first).name());
    CqlType type = column == null ? null : column.type();
    for (int field = first + 2; field <= index; field += 2) {
      type = field(type, at(field));
    }
    return type;
  }

  /** The innermost bracket that is open before a token, or -1. */
  public int opener(int index) {
    int depth = 0;
    for (int i = index - 1; i >= 0; i--) {
      depth += at(i).is(")", "]", "}") ? 1 : at(i).is("(", "[", "{") ? -1 : 0;
      if (depth < 0) {
        return i;
      }
    }
    return -1;
  }

  /** The type that the value which starts at this token must have. */
  public @Nullable CqlType typeOfValue(int index) {
    int outer = opener(index);
    if (at(index - 1).is("=", "+", "-", "+=", "-=", "CONTAINS")) {
      CqlType type = typeOfPath(index - 2);
      return at(index - 1).is("CONTAINS") && type instanceof CollectionType collection
          ? collection.valueType()
          : type;
    } else if (outer < 0) {
      return null;
    } else if (at(outer - 1).is("VALUES")) {
      long place =
          IntStream.range(outer, index).filter(i -> at(i).is(",") && opener(i) == outer).count();
      return typeOfPath(opener(outer - 2) + 1 + 2 * (int) place);
    }
    return switch (typeOfValue(outer)) {
      case UserType user -> field(user, at(index - 2));
      case MapType map -> at(index - 1).is(":") ? map.value() : map.key();
      case CollectionType collection -> collection.valueType();
      case null, default -> null;
    };
  }

  private static @Nullable CqlType field(@Nullable CqlType type, Lexeme name) {
    return type instanceof UserType user && user.fieldNames().contains(name.name())
        ? user.fieldTypes().get(user.indexOf(name.name()))
        : null;
  }
}
