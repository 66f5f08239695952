package dev.ringside.app.generate;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.schema.Column;
import dev.ringside.engine.schema.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongUnaryOperator;

/**
 * Values for the columns of a primary key that have no pattern. Rows go round a number of
 * partitions, and count up within each, so these values alone tell rows apart where their types
 * allow it.
 */
final class KeyPlan {
  private static final int USUAL_ROWS_A_PARTITION = 100;
  private static final long YEAR_MILLIS = 365 * 86_400_000L;
  private static final long USUAL_GAP_MILLIS = 600_000;

  /** Gives a column's value in the row of a number, counted from 0. */
  interface ForRow {
    byte[] value(long row, SplittableRandom random);
  }

  private final Plausible plausible;
  private final Map<Column, ForRow> values = new HashMap<>();
  private final long rows;
  private final long partitions;
  private final long stepMillis;
  private final double capacity;
  private final boolean unique;

  /** The map says how many values each column with a pattern can have. */
  KeyPlan(Table table, long rows, Map<Column, Double> given, Plausible plausible) {
    this.plausible = plausible;
    this.rows = rows;
    List<Column> clustering =
        table.primaryKey().subList(table.partitionKey().size(), table.primaryKey().size());
    List<Column> inner = clustering.stream().filter(column -> !given.containsKey(column)).toList();
    boolean timed =
        inner.stream().anyMatch(column -> Plausible.tellsRowsApart(column.name(), column.type()));
    // Beside a time, a day or a month in the partition key is that time's bucket.
    List<Column> outer =
        table.partitionKey().stream()
            .filter(column -> !given.containsKey(column) && !(timed && isBucket(column)))
            .toList();
    double inEach = timed ? Double.POSITIVE_INFINITY : capacityOf(inner);
    double ofPatterns = given.values().stream().reduce(1.0, (a, b) -> a * b);
    double ofInnerPatterns =
        clustering.stream()
            .mapToDouble(column -> given.getOrDefault(column, 1.0))
            .reduce(1, (a, b) -> a * b);
    double wantedInEach =
        Math.min(
            Math.min(USUAL_ROWS_A_PARTITION, Math.floor(Math.sqrt((double) rows))),
            inEach * ofInnerPatterns);
    partitions = (long) Math.min(capacityOf(outer), Math.ceil(rows / wantedInEach));
    capacity = capacityOf(outer) * inEach * ofPatterns;
    unique = partitions * inEach >= rows;
    stepMillis =
        Math.max(
            1,
            Math.min(
                YEAR_MILLIS / rows,
                clustering.isEmpty() ? Long.MAX_VALUE : USUAL_GAP_MILLIS / partitions));
    table
        .primaryKey()
        .forEach(column -> {
          Plausible.Maker maker = plausible.any(column.name(), column.type());
          values.put(column, (row, random) -> maker.make(random, millisOf(row)));
        });
    outer.forEach(column -> {
      Plausible.Maker maker = plausible.any(column.name(), column.type());
      values.put(
          column,
          (row, _) ->
              maker.make(
                  new SplittableRandom(row % partitions * 31 + column.name().hashCode()),
                  millisOf(row % partitions)));
    });
    count(outer, partitions, row -> row % partitions);
    if (!timed) {
      count(inner.reversed(), Math.ceilDiv(rows, partitions), row -> row / partitions);
    }
  }

  byte[] value(Column column, long row, SplittableRandom random) {
    return requireNonNull(values.get(column)).value(row, random);
  }

  /** Later rows have later times. */
  long millisOf(long row) {
    return Plausible.FIRST_MILLI + row * stepMillis;
  }

  /** How many keys there can be, with the patterns. */
  double capacity() {
    return capacity;
  }

  /** Whether rows differ whatever the patterns give. */
  boolean isUnique() {
    return unique;
  }

  private static boolean isBucket(Column column) {
    return !Plausible.tellsRowsApart(column.name(), column.type())
        && Plausible.ofTime(column.name(), column.type()).isPresent();
  }

  private double capacityOf(List<Column> columns) {
    return columns.stream()
        .mapToDouble(column -> plausible.series(column.name(), column.type()).capacity())
        .reduce(1, (a, b) -> a * b);
  }

  /** As many of the columns as it takes are the digits of a number. */
  private void count(List<Column> columns, long numbers, LongUnaryOperator numberOf) {
    long weight = 1;
    for (int i = 0; i < columns.size() && (i == 0 || weight < numbers); i++) {
      Plausible.Series series = plausible.series(columns.get(i).name(), columns.get(i).type());
      long base = (long) Math.min(series.capacity(), (double) rows);
      long below = weight;
      values.put(
          columns.get(i),
          (row, _) -> series.value().apply(numberOf.applyAsLong(row) / below % base));
      weight *= base;
    }
  }
}
