package dev.ringside.engine.assist.complete;

import dev.ringside.engine.assist.Context;
import dev.ringside.engine.assist.Definitions;
import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.assist.Mentions;
import dev.ringside.engine.language.Message;
import dev.ringside.engine.query.describe.CreateStatements;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Keyspace;
import dev.ringside.engine.schema.Routine;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.UserType;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a name stands for.
 *
 * @param definition in CQL
 */
public record Hover(String definition, Message role) {
  private static final int MOST_LINES = 12;

  public static Optional<Hover> at(String statement, int position, Context context) {
    Mentions mentions = new Mentions(Lexeme.of(statement), context);
    return IntStream.range(0, mentions.tokens().size())
        .filter(i -> mentions.at(i).isName() && mentions.at(i).stretch().touches(position))
        .mapToObj(i -> Optional.ofNullable(of(mentions, i)))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private static @Nullable Hover of(Mentions mentions, int index) {
    String name = mentions.at(index).name();
    Table subject = mentions.table(index);
    Table table = mentions.tableNamedBy(index);
    boolean qualified = mentions.at(index - 1).is(".");
    Column column = subject == null || qualified ? null : subject.column(name);
    boolean namesTable =
        table != null
            && (column == null
                || mentions.at(index - 1).is("FROM", "INTO", "UPDATE", "TABLE", "ON"));
    CqlType field = qualified ? mentions.typeOfPath(index) : null;
    Keyspace home = mentions.home();
    UserType type = home == null ? null : home.type(name);
    Keyspace keyspace = mentions.context().schema().keyspace(name);
    Keyspace ofFunctions = Signatures.home(mentions, index);
    List<Routine> routines =
        ofFunctions != null && mentions.at(index + 1).is("(")
            ? ofFunctions.overloads(name)
            : List.of();
    if (table != null && namesTable) {
      return new Hover(
          lines(table.columns().stream().map(Definitions::column).toList())
              + "\n"
              + CreateStatements.primaryKey(table),
          (table.isView() ? HoverMessage.VIEW : HoverMessage.TABLE).of(table.cql()));
    } else if (!routines.isEmpty()) {
      return new Hover(
          lines(
              routines.size() == 1
                  ? CreateStatements.of(routines.getFirst()).lines().toList()
                  : routines.stream().map(routine -> name + Signatures.of(routine)).toList()),
          HoverMessage.USER_FUNCTION.of());
    } else if (mentions.at(index + 1).is("(") && !Signatures.of(name).isEmpty()) {
      return new Hover(
          lines(Signatures.of(name).stream().map(signature -> name + signature).toList()),
          HoverMessage.FUNCTION.of());
    } else if (subject != null && column != null) {
      return new Hover(Definitions.column(subject, column), role(subject, column));
    } else if (field != null) {
      return new Hover(
          mentions.at(index).text() + " " + field.cql(),
          HoverMessage.FIELD.of(mentions.at(index - 2).text()));
    } else if (type != null) {
      return new Hover(CreateStatements.of(type), HoverMessage.TYPE.of());
    }
    return keyspace == null
        ? null
        : new Hover(CreateStatements.of(keyspace), HoverMessage.KEYSPACE.of());
  }

  private static Message role(Table table, Column column) {
    int place = column.position() + 1;
    return switch (column.kind()) {
      case PARTITION_KEY ->
          HoverMessage.PARTITION_KEY.of(table.name(), place, table.partitionKey().size());
      case CLUSTERING ->
          (column.descending() ? HoverMessage.DESCENDING : HoverMessage.ASCENDING)
              .of(table.name(), place, table.clustering().size());
      case STATIC -> HoverMessage.STATIC.of(table.name());
      case REGULAR ->
          table.indexes().stream()
              .filter(index -> index.columnId() == column.id())
              .findFirst()
              .map(index -> HoverMessage.INDEXED.of(table.name(), index.name()))
              .orElse(HoverMessage.REGULAR.of(table.name()));
    };
  }

  private static String lines(List<String> all) {
    return String.join("\n", all.subList(0, Math.min(all.size(), MOST_LINES)))
        + (all.size() > MOST_LINES ? "\n…" : "");
  }
}
