package dev.ringside.engine.storage.compaction;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A table's compaction options, which the schema has already validated. */
record StrategyOptions(Map<String, String> values) {
  static final long MIB = 1 << 20;

  private static final Pattern SIZE = Pattern.compile("([0-9.]+) *([KMGT]?)I?B?");

  String text(String name, String fallback) {
    return values.getOrDefault(name, fallback).trim().toUpperCase(Locale.ROOT);
  }

  double number(String name, double fallback) {
    String value = values.get(name);
    return value == null ? fallback : Double.parseDouble(value);
  }

  boolean flag(String name, boolean fallback) {
    return Boolean.parseBoolean(text(name, String.valueOf(fallback)));
  }

  /** Such as {@code 100MiB}. */
  double bytes(String name, double fallback) {
    Matcher size = SIZE.matcher(text(name, ""));
    return size.matches()
        ? Double.parseDouble(size.group(1))
            * Math.pow(1024, size.group(2).isEmpty() ? 0 : 1 + "KMGT".indexOf(size.group(2)))
        : fallback;
  }

  int minThreshold() {
    return (int) number("min_threshold", 4);
  }

  int maxThreshold() {
    return (int) number("max_threshold", 32);
  }
}
