package dev.ringside.app.generate;

import dev.ringside.app.transfer.Transfer;
import dev.ringside.app.transfer.Writes;
import dev.ringside.engine.assist.Lexeme;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Schema;
import dev.ringside.engine.schema.Table;
import dev.ringside.engine.types.Identifiers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tables that a statement's patterns pick from. All columns of one table come from the same
 * row.
 */
final class SourceTables {
  static final int MOST_ROWS = 100_000;
  private static final long MOST_BYTES = 64L << 20;
  private static final int ROWS_A_PAGE = 1000;

  private final Schema schema;
  private final @Nullable String current;
  private final @Nullable Map<UUID, WrittenRows> written;
  private final Map<UUID, Source> sources = new LinkedHashMap<>();

  private static final class Source {
    final Table table;
    final List<Column> columns = new ArrayList<>();
    final List<byte[][]> rows = new ArrayList<>();
    long bytes;

    Source(Table table) {
      this.table = table;
    }
  }

  /** A column that a pattern names. */
  private record Named(Table table, Column column) {}

  /**
   * Only a workload has rows that it has written, which are entered in the map as patterns ask for
   * them.
   */
  SourceTables(Schema schema, @Nullable String keyspace, @Nullable Map<UUID, WrittenRows> written) {
    this.schema = schema;
    current = keyspace;
    this.written = written;
  }

  /** The name has one part, or two with its keyspace. */
  Table table(List<String> name) {
    String keyspace = name.size() > 1 ? name.getFirst() : current;
    if (keyspace == null) {
      throw CqlException.invalid(
          GenerateMessage.NO_KEYSPACE.of(Identifiers.quoteIfNeeded(name.getLast())));
    }
    return Optional.ofNullable(schema.table(keyspace, name.getLast()))
        .orElseThrow(() ->
            CqlException.invalid(
                GenerateMessage.NO_TABLE.of(Identifiers.qualified(keyspace, name.getLast()))));
  }

  Stream<Table> tables() {
    return sources.values().stream().map(source -> source.table);
  }

  static Column column(Table table, String name) {
    return table.columns().stream()
        .filter(column -> column.name().equals(name))
        .findFirst()
        .orElseThrow(() ->
            CqlException.invalid(
                GenerateMessage.NO_COLUMN.of(Identifiers.quoteIfNeeded(name), table.cql())));
  }

  private Named find(String path) {
    List<Lexeme> tokens = Lexeme.of(path);
    if ((tokens.size() != 3 && tokens.size() != 5)
        || !IntStream.range(0, tokens.size())
            .allMatch(i -> i % 2 == 0 ? tokens.get(i).isName() : tokens.get(i).is("."))) {
      throw CqlException.invalid(GenerateMessage.NO_COLUMN_NAME.of(path));
    }
    List<String> names = tokens.stream().filter(Lexeme::isName).map(Lexeme::name).toList();
    Table table = table(names.subList(0, names.size() - 1));
    return new Named(table, column(table, names.getLast()));
  }

  Generator written(String path, boolean oldest) {
    if (written == null) {
      throw CqlException.invalid(GenerateMessage.ONLY_IN_WORKLOADS.of());
    }
    Named named = find(path);
    return written
        .computeIfAbsent(named.table().id(), _ -> new WrittenRows(named.table()))
        .column(named.column(), oldest);
  }

  /** A value of the column's type. */
  static Object standIn(Column column, Draw draw) {
    return new Values.Stored(
        column.type(),
        Plausible.inEnglish()
            .any(column.name(), column.type())
            .make(draw.random(), Plausible.FIRST_MILLI));
  }

  /** It can be drawn from once the rows have been loaded. */
  Generator column(String path, Skew skew) {
    Named named = find(path);
    Table table = named.table();
    Column column = named.column();
    Source source = sources.computeIfAbsent(table.id(), _ -> new Source(table));
    int place = source.columns.size();
    source.columns.add(column);
    return new Generator() {
      @Override
      public Object next(Draw draw) {
        return valueIn(
            (byte[][])
                draw.once(
                    source, () -> source.rows.get((int) skew.pick(draw, source.rows.size()))));
      }

      @Override
      public double distinct() {
        return source.rows.size();
      }

      @Override
      public Object sample(Draw draw) {
        return source.rows.isEmpty() ? standIn(column, draw) : next(draw);
      }

      @Override
      public Factor factor() {
        return Factor.Choice.of(
            source,
            source.rows.stream().map(row -> column.type().literal(row[place])).toList(),
            skew);
      }

      // Another type may take only some of them.
      @Override
      public List<Object> edges() {
        return source.rows.stream().map(this::valueIn).toList();
      }

      private Object valueIn(byte[][] row) {
        return new Values.Stored(column.type(), row[place]);
      }
    };
  }

  /** Reads the first rows that have a value in each of the columns. It waits. */
  void load(Transfer transfer) {
    for (Source source : sources.values()) {
      transfer.pages(
          "SELECT "
              + Writes.names(source.columns)
              + " FROM "
              + source.table.cql()
              + " LIMIT "
              + MOST_ROWS,
          ROWS_A_PAGE,
          page -> page.rows().forEach(row -> keep(source, row)));
      if (source.rows.isEmpty()) {
        throw CqlException.invalid(GenerateMessage.NO_SOURCE_ROWS.of(source.table.cql()));
      }
    }
  }

  private static void keep(Source source, byte[] @Nullable [] row) {
    byte[][] values = Arrays.stream(row).filter(Objects::nonNull).toArray(byte[][]::new);
    if (values.length == row.length && source.bytes < MOST_BYTES) {
      source.rows.add(values);
      source.bytes += Arrays.stream(values).mapToLong(value -> value.length).sum();
    }
  }
}
