package dev.ringside.app.ui.workbench.design;

import static java.util.stream.Collectors.joining;

import dev.ringside.engine.types.Identifiers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** A table's compaction strategy, and the options of each strategy that it could have. */
final class CompactionModel {
  /**
   * @param usual what holds while the value is empty
   * @param choices empty if the value is typed
   */
  record Option(String name, String usual, List<String> choices, StringProperty value) {}

  private static final List<String> FLAG = List.of("true", "false");

  /** Options that the form has no field for, and that hold under every strategy. */
  private static final Set<String> UNDER_ANY =
      Set.of(
          "enabled", "log_all", "only_purge_repaired_tombstones", "provide_overlapping_tombstones");

  final StringProperty strategy;

  private final Map<String, String> before;
  private final String strategyBefore;
  private final Map<String, List<Option>> options = new LinkedHashMap<>();

  CompactionModel(Map<String, String> existing) {
    before = existing;
    strategyBefore =
        existing.getOrDefault("class", "").replace("org.apache.cassandra.db.compaction.", "");
    strategy = new SimpleStringProperty(strategyBefore);
    Option least = option("min_threshold", "4");
    Option most = option("max_threshold", "32");
    List<Option> tombstones =
        List.of(
            option("tombstone_threshold", "0.2"),
            option("tombstone_compaction_interval", "86400"),
            option("unchecked_tombstone_compaction", "false", FLAG));
    offer(
        "SizeTieredCompactionStrategy",
        tombstones,
        least,
        most,
        option("bucket_low", "0.5"),
        option("bucket_high", "1.5"),
        option("min_sstable_size", "52428800"));
    offer(
        "LeveledCompactionStrategy",
        tombstones,
        option("sstable_size_in_mb", "160"),
        option("fanout_size", "10"),
        option("single_sstable_uplevel", "false", FLAG));
    offer(
        "TimeWindowCompactionStrategy",
        tombstones,
        option("compaction_window_unit", "DAYS", List.of("MINUTES", "HOURS", "DAYS")),
        option("compaction_window_size", "1"),
        option(
            "timestamp_resolution",
            "MICROSECONDS",
            List.of("SECONDS", "MILLISECONDS", "MICROSECONDS", "NANOSECONDS")),
        option("expired_sstable_check_frequency_seconds", "600"),
        least,
        most);
    offer(
        "UnifiedCompactionStrategy",
        tombstones,
        option("scaling_parameters", "T4"),
        option("target_sstable_size", "1GiB"),
        option("min_sstable_size", "100MiB"),
        option("base_shard_count", "4"),
        option("sstable_growth", "0.333"));
    shown().forEach(option -> option.value().set(existing.getOrDefault(option.name(), "")));
    // The schema lists these two even if they were never given.
    Stream.of(least, most)
        .filter(option -> option.value().get().equals(option.usual()))
        .forEach(option -> option.value().set(""));
  }

  /** With the table's own, if that is another one. */
  List<String> strategies() {
    return Stream.concat(options.keySet().stream(), Stream.of(strategyBefore)).distinct().toList();
  }

  List<Option> optionsOf(String name) {
    return options.getOrDefault(name, List.of());
  }

  Observable[] fields() {
    return Stream.concat(
            Stream.of(strategy), options.values().stream().flatMap(List::stream).map(Option::value))
        .distinct()
        .toArray(Observable[]::new);
  }

  /** ALTER replaces the whole map, so it repeats the table's options that have no field here. */
  String cql() {
    Map<String, String> given = new TreeMap<>(before);
    given
        .keySet()
        .removeIf(name ->
            name.equals("class")
                || !(strategy.get().equals(strategyBefore) || UNDER_ANY.contains(name)));
    shown().forEach(option -> given.put(option.name(), option.value().get().strip()));
    given.values().removeIf(String::isEmpty);
    return Stream.concat(Stream.of(Map.entry("class", strategy.get())), given.entrySet().stream())
        .map(entry ->
            Identifiers.quoteString(entry.getKey())
                + ": "
                + Identifiers.quoteString(entry.getValue()))
        .collect(
            joining(",\n    ", given.isEmpty() ? "{" : "{\n    ", given.isEmpty() ? "}" : "\n  }"));
  }

  private List<Option> shown() {
    return optionsOf(strategy.get());
  }

  private void offer(String name, List<Option> shared, Option... own) {
    options.put(name, Stream.concat(Stream.of(own), shared.stream()).toList());
  }

  private static Option option(String name, String usual) {
    return option(name, usual, List.of());
  }

  private static Option option(String name, String usual, List<String> choices) {
    return new Option(name, usual, choices, new SimpleStringProperty(""));
  }
}
