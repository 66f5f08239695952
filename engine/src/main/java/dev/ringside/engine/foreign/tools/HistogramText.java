package dev.ringside.engine.foreign.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.LongFunction;

/** Counts with their bars, and then their percentiles. */
record HistogramText(String title, SortedMap<Long, Long> counts, LongFunction<String> spelling) {
  private static final int LONGEST_BAR = 30;
  private static final int NARROWEST_COUNT = 5;

  List<String> lines() {
    long most = counts.values().stream().mapToLong(Long::longValue).max().orElse(0);
    double sum = counts.values().stream().mapToDouble(Long::doubleValue).sum();
    int width =
        Math.max(
            title.length(),
            counts.keySet().stream().mapToInt(at -> spelling.apply(at).length()).max().orElse(0));
    int digits = Math.max(NARROWEST_COUNT, Long.toString(most).length());
    List<String> lines = new ArrayList<>();
    lines.add("   " + padded(title, width) + " | " + padded("Count", digits) + "  (%)  Histogram ");
    counts.forEach((at, count) -> {
      double bar = (double) count / most * LONGEST_BAR;
      lines.add(
          "   %s | %s (%3d) %s%s"
              .formatted(
                  padded(spelling.apply(at), width),
                  " ".repeat(digits - count.toString().length()) + count,
                  (int) (100 * (count / sum)),
                  "O".repeat((int) bar),
                  bar % 1 >= 0.75 ? "o" : bar % 1 >= 0.3 ? "." : ""));
    });
    lines.add("   Percentiles");
    for (int percent : new int[] {50, 75, 95, 98, 99}) {
      lines.add(
          summary(percent + "th", bound(reaching(Math.ceil(sum * (percent / 100.0))), false)));
    }
    lines.add(summary("Min", counts.isEmpty() ? 0 : bound(counts.firstKey(), true)));
    lines.add(summary("Max", counts.isEmpty() ? 0 : bound(counts.lastKey(), false)));
    return lines;
  }

  private long reaching(double count) {
    double passed = 0;
    for (Map.Entry<Long, Long> bucket : counts.entrySet()) {
      passed += bucket.getValue().doubleValue();
      if (passed >= count) {
        return bucket.getKey();
      }
    }
    return 0;
  }

  /** An end of the value's bucket, where each bucket is a fifth wider than the one before. */
  private long bound(long value, boolean lower) {
    long before = -1;
    long bound = 1;
    while (bound < value) {
      before = bound;
      bound = Math.max(bound + 1, Math.round(bound * 1.2));
    }
    return counts.isEmpty() ? 0 : lower ? before + 1 : bound;
  }

  private String summary(String name, long value) {
    return "   " + padded(name, 10) + spelling.apply(value);
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(Math.max(0, width - text.length()));
  }
}
