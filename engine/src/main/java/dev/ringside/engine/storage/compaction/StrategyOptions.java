package dev.ringside.engine.storage.compaction;

import dev.ringside.engine.schema.OptionNumbers;
import java.util.Locale;
import java.util.Map;

/** A table's compaction options, which the schema has already validated. */
record StrategyOptions(Map<String, String> values) {
  static final long MIB = 1 << 20;

  String text(String name, String fallback) {
    return values.getOrDefault(name, fallback).trim().toUpperCase(Locale.ROOT);
  }

  double number(String name, double fallback) {
    String value = values.get(name);
    return value == null ? fallback : OptionNumbers.share(value);
  }

  boolean flag(String name, boolean fallback) {
    return Boolean.parseBoolean(text(name, String.valueOf(fallback)));
  }

  double bytes(String name, double fallback) {
    String value = values.get(name);
    return value == null ? fallback : OptionNumbers.bytes(value);
  }

  int minThreshold() {
    return (int) number("min_threshold", 4);
  }

  int maxThreshold() {
    return (int) number("max_threshold", 32);
  }
}
