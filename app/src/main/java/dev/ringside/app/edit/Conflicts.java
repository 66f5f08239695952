package dev.ringside.app.edit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ringside.app.edit.Changes.Value;
import dev.ringside.app.transfer.Writes;
import dev.ringside.engine.command.Result;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads the rows of staged changes again, each once. Any thread but the UI's may use it. */
public final class Conflicts {
  private final Origin origin;
  private final Table table;
  private final Function<Write, Result.Rows> reader;
  private final List<Conflict> found = new ArrayList<>();
  private final Set<List<Value>> deleted = new HashSet<>();

  /** By a whole key, or for static cells by a partition's. Empty for a row that is not there. */
  private final Map<List<Value>, Map<Column, Value>> rows = new HashMap<>();

  private Conflicts(Origin origin, Function<Write, Result.Rows> reader) {
    this.origin = origin;
    this.reader = reader;
    table = requireNonNull(origin.table());
  }

  /**
   * What the changes would overwrite, in their order.
   *
   * @param reader runs a SELECT, and throws a {@link CqlException} if that fails
   */
  public static List<Conflict> of(
      List<Changes.Change> changes, Origin origin, Function<Write, Result.Rows> reader) {
    Conflicts search = new Conflicts(origin, reader);
    changes.forEach(search::check);
    return search.found;
  }

  private void check(Changes.Change change) {
    switch (change) {
      case Changes.Deleted gone -> {
        deleted.add(gone.key());
        Map<Column, Value> now = read(gone.key());
        List<Column> cells = origin.cells();
        for (int i = 0; i < cells.size() && !now.isEmpty(); i++) {
          compare(
              gone,
              gone.key(),
              cells.get(i),
              gone.seen().get(i),
              requireNonNull(now.get(cells.get(i))));
        }
      }
      case Changes.Edited edit -> {
        Value now = read(edit.key()).get(edit.column());
        if (now == null) {
          found.add(new Conflict(edit, Conflict.Kind.ROW_DELETED, spelled(edit.key()), "", "", ""));
        } else if (!now.equals(edit.value())) {
          compare(edit, edit.key(), edit.column(), edit.seen(), now);
        }
      }
      case Changes.Added row -> {
        // A key with a null in it is refused when it is written.
        if (!Changes.unwrapped(row.key()).contains(null)
            && !deleted.contains(row.key())
            && !read(row.key()).isEmpty()) {
          found.add(new Conflict(row, Conflict.Kind.ROW_EXISTS, spelled(row.key()), "", "", ""));
        }
      }
    }
  }

  private void compare(
      Changes.Change change, List<Value> key, Column column, Value seen, Value now) {
    if (!now.equals(seen)) {
      found.add(
          new Conflict(
              change,
              Conflict.Kind.CELL_CHANGED,
              spelled(key),
              column.cql(),
              literal(column, seen),
              literal(column, now)));
    }
  }

  private Map<Column, Value> read(List<Value> key) {
    return rows.computeIfAbsent(
        key,
        _ -> {
          List<Column> columns = origin.stored().stream().distinct().toList();
          Result.Rows answer =
              reader.apply(
                  new Write.Builder()
                      .add("SELECT " + Writes.names(columns) + " FROM " + table.cql())
                      .where(table.primaryKey().subList(0, key.size()), Changes.unwrapped(key))
                      .add(" LIMIT 1")
                      .build());
          Map<Column, Value> row = new HashMap<>();
          for (int i = 0; i < columns.size() && !answer.rows().isEmpty(); i++) {
            row.put(columns.get(i), new Value(answer.rows().getFirst()[i]));
          }
          return row;
        });
  }

  private String spelled(List<Value> key) {
    List<Column> columns = table.primaryKey();
    return IntStream.range(0, key.size())
        .mapToObj(i -> columns.get(i).cql() + " = " + literal(columns.get(i), key.get(i)))
        .collect(joining(" AND "));
  }

  private static String literal(Column column, Value value) {
    return value.bytes == null ? "null" : column.type().literal(value.bytes);
  }
}
