package dev.ringside.engine.lab.nodetool;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How nodetool spells tables, sizes and times. */
final class ReportFormat {
  private static final List<String> UNITS = List.of("KiB", "MiB", "GiB", "TiB");

  /** The lines of a histogram. */
  static final List<Integer> PERCENTILES = List.of(50, 75, 95, 98, 99, 0, 100);

  private ReportFormat() {}

  static String percentile(int percent) {
    return percent == 0 ? "Min" : percent == 100 ? "Max" : percent + "%";
  }

  /** Columns as wide as their widest cell, with a gap between them. */
  static List<String> table(List<List<String>> rows, int gap) {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    rows.forEach(row -> Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length())));
    return rows.stream()
        .map(row ->
            IntStream.range(0, widths.length)
                .mapToObj(i -> row.get(i) + " ".repeat(widths[i] + gap - row.get(i).length()))
                .collect(Collectors.joining())
                .stripTrailing())
        .toList();
  }

  static List<String> row(Object... cells) {
    return Arrays.stream(cells).map(String::valueOf).toList();
  }

  static String size(long bytes) {
    return size(bytes, 2);
  }

  static String size(long bytes, int places) {
    int unit = Math.min((63 - Long.numberOfLeadingZeros(bytes | 1)) / 10, UNITS.size());
    return unit == 0
        ? bytes + " bytes"
        : decimal(bytes / Math.pow(1024, unit), places) + " " + UNITS.get(unit - 1);
  }

  static String decimal(double value, int places) {
    return String.format(Locale.ROOT, "%." + places + "f", value);
  }

  /** In UTC. */
  static String time(long micros, String pattern) {
    return DateTimeFormatter.ofPattern(pattern, Locale.ROOT)
        .format(Instant.ofEpochMilli(micros / 1000).atOffset(ZoneOffset.UTC));
  }
}
