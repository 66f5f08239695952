package dev.ringside.app.ui.workbench.compare;

import dev.ringside.engine.command.ColumnSpec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two results, row by row. Columns are paired by name. Rows are paired by primary key if both
 * results hold the same one, and otherwise by all their values, in any order.
 */
final class RowComparison {
  /**
   * One result.
   *
   * @param key the names of the primary key's columns; empty unless the rows hold all of them
   */
  record Side(List<ColumnSpec> columns, List<byte[] @Nullable []> rows, List<String> key) {}

  enum Kind {
    SAME,
    CHANGED,
    FIRST,
    SECOND
  }

  /** A row of either result, with a value for each of the common columns. Each is a CQL literal. */
  record Line(Kind kind, List<String> first, List<String> second) {
    boolean differsIn(int column) {
      return kind == Kind.CHANGED && !first.get(column).equals(second.get(column));
    }
  }

  private final List<String> columns;
  private final List<String> unpaired;
  private final List<String> key;
  private final List<Line> lines = new ArrayList<>();

  RowComparison(Side first, Side second) {
    List<String> ofFirst = namesOf(first);
    List<String> ofSecond = namesOf(second);
    columns = ofFirst.stream().filter(ofSecond::contains).toList();
    unpaired =
        Stream.concat(ofFirst.stream(), ofSecond.stream())
            .filter(name -> !columns.contains(name))
            .toList();
    key =
        first.key().equals(second.key()) && columns.containsAll(first.key())
            ? first.key()
            : List.of();
    if (!columns.isEmpty()) {
      pair(valuesOf(first), valuesOf(second));
    }
  }

  List<String> columns() {
    return columns;
  }

  /** The columns that only one result has. They are not compared. */
  List<String> unpaired() {
    return unpaired;
  }

  List<String> key() {
    return key;
  }

  /** In the order of the first result, and then the rows that only the second has. */
  List<Line> lines() {
    return lines;
  }

  long count(Kind kind) {
    return lines.stream().filter(line -> line.kind() == kind).count();
  }

  private void pair(List<List<String>> first, List<List<String>> second) {
    // Two counts or sums have no key, but are plainly each other's partners.
    boolean single = key.isEmpty() && first.size() == 1 && second.size() == 1;
    int[] places =
        (single ? List.<String>of() : key.isEmpty() ? columns : key)
            .stream().mapToInt(columns::indexOf).toArray();
    Map<List<String>, Queue<Integer>> waiting = new HashMap<>();
    for (int i = 0; i < second.size(); i++) {
      waiting.computeIfAbsent(at(places, second.get(i)), _ -> new ArrayDeque<>(1)).add(i);
    }
    BitSet paired = new BitSet();
    for (List<String> row : first) {
      Queue<Integer> partners = waiting.get(at(places, row));
      if (partners == null || partners.isEmpty()) {
        lines.add(new Line(Kind.FIRST, row, row));
      } else {
        int partner = partners.remove();
        paired.set(partner);
        lines.add(
            new Line(
                row.equals(second.get(partner)) ? Kind.SAME : Kind.CHANGED,
                row,
                second.get(partner)));
      }
    }
    IntStream.range(0, second.size())
        .filter(i -> !paired.get(i))
        .mapToObj(second::get)
        .forEach(row -> lines.add(new Line(Kind.SECOND, row, row)));
  }

  private static List<String> at(int[] places, List<String> row) {
    return Arrays.stream(places).mapToObj(row::get).toList();
  }

  /** As CQL literals, which are exact, and the same for an int and a bigint of one value. */
  private List<List<String>> valuesOf(Side side) {
    int[] places = columns.stream().mapToInt(namesOf(side)::indexOf).toArray();
    List<List<String>> rows = new ArrayList<>();
    for (byte[] @Nullable [] row : side.rows()) {
      List<String> values = new ArrayList<>(places.length);
      for (int place : places) {
        byte[] value = row[place];
        values.add(value == null ? "null" : side.columns().get(place).type().literal(value));
      }
      rows.add(values);
    }
    return rows;
  }

  /** A name that is selected twice is numbered, so that each column has its own. */
  private static List<String> namesOf(Side side) {
    Map<String, Integer> seen = new HashMap<>();
    List<String> names = new ArrayList<>();
    for (ColumnSpec column : side.columns()) {
      int times = seen.merge(column.name(), 1, Integer::sum);
      names.add(times == 1 ? column.name() : column.name() + " (" + times + ")");
    }
    return names;
  }
}
