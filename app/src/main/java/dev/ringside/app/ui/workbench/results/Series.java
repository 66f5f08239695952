package dev.ringside.app.ui.workbench.results;

import static java.util.Objects.requireNonNull;

import dev.ringside.app.ui.frame.chart.Plot.Point;
import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.command.ColumnSpec;
import dev.ringside.engine.types.CqlType;
import dev.ringside.engine.types.NativeType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A numeric column as points. A long one is thinned, keeping the highs and lows.
 *
 * @param timeColumn the timestamp that x stands for, in milliseconds, or -1 if x is the row's
 *     number
 */
record Series(int timeColumn, List<Point> points) {
  private static final int MOST_BUCKETS = 400;

  static boolean isNumeric(CqlType type) {
    return type instanceof NativeType scalar && scalar.isNumber();
  }

  static Series of(List<ColumnSpec> columns, List<byte[] @Nullable []> rows, int column) {
    NativeType type = (NativeType) columns.get(column).type();
    int time =
        IntStream.range(0, columns.size())
            .filter(i -> columns.get(i).type() == NativeType.TIMESTAMP && isMonotonic(rows, i))
            .findFirst()
            .orElse(-1);
    List<Point> all = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      byte[] value = rows.get(i)[column];
      double y =
          value == null || value.length == 0 ? Double.NaN : Double.parseDouble(type.text(value));
      if (Double.isFinite(y)) {
        all.add(new Point(time < 0 ? i + 1 : (double) millis(rows.get(i), time), y));
      }
    }
    Comparator<Point> byHeight = Comparator.comparingDouble(Point::y);
    return new Series(
        time,
        all.stream()
            .gather(Gatherers.windowFixed(all.size() / MOST_BUCKETS + 1))
            .flatMap(bucket ->
                Stream.of(Collections.min(bucket, byHeight), Collections.max(bucket, byHeight))
                    .distinct())
            .sorted(Comparator.comparingDouble(Point::x))
            .toList());
  }

  /** Times that go back and forth are those of several partitions, and make no line. */
  private static boolean isMonotonic(List<byte[] @Nullable []> rows, int column) {
    return rows.size() > 1
        && rows.stream().allMatch(row -> row[column] != null && row[column].length > 0)
        && IntStream.range(1, rows.size())
            .map(i -> Long.compare(millis(rows.get(i), column), millis(rows.get(i - 1), column)))
            .distinct()
            .allMatch(sign ->
                sign != 0
                    && sign
                        == Long.compare(millis(rows.get(1), column), millis(rows.get(0), column)));
  }

  private static long millis(byte[] @Nullable [] row, int column) {
    return Bytes.getLong(requireNonNull(row[column]), 0);
  }
}
