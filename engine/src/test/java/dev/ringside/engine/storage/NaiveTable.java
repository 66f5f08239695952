package dev.ringside.engine.storage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What a table {@code (k int, c int, s int static, a int, b text, tags set<int>)} holds, worked out
 * the slow way: every write and deletion is kept, and each read looks at all of them. Each
 * statement has its own timestamp.
 */
final class NaiveTable {
  /** The row is null for the static column; the value is null for a tombstone. */
  private record Write(
      int key, Integer row, String place, String value, long timestamp, long expiry) {}

  /**
   * It covers the rows from {@code first} to {@code last}; with neither, the static column too.
   * With a prefix, only the places that start so.
   */
  private record Delete(int key, Integer first, Integer last, String prefix, long timestamp) {
    boolean hides(Write write) {
      boolean within =
          first == null || (write.row() != null && first <= write.row() && write.row() <= last);
      return key == write.key()
          && within
          && write.place().startsWith(prefix)
          && write.timestamp() <= timestamp;
    }
  }

  private final List<Write> writes = new ArrayList<>();
  private final List<Delete> deletes = new ArrayList<>();

  void write(int key, Integer row, String place, Object value, long timestamp, long expiry) {
    writes.add(
        new Write(key, row, place, value == null ? null : value.toString(), timestamp, expiry));
  }

  void delete(int key, Integer first, Integer last, String prefix, long timestamp) {
    deletes.add(new Delete(key, first, last, prefix, timestamp));
  }

  void truncate() {
    writes.clear();
    deletes.clear();
  }

  /** As {@code SELECT k, c, s, a, b, tags} gives them, by rising {@code c}. */
  List<List<String>> rows(int key, long now) {
    Map<Optional<Integer>, Map<String, Write>> newest =
        new TreeMap<>(Comparator.comparing(row -> row.orElse(Integer.MIN_VALUE)));
    writes.stream()
        .filter(write -> write.key() == key)
        .forEach(write ->
            newest
                .computeIfAbsent(Optional.ofNullable(write.row()), _ -> new TreeMap<>())
                .merge(write.place(), write, (a, b) -> a.timestamp() > b.timestamp() ? a : b));
    List<Delete> ofKey = deletes.stream().filter(delete -> delete.key() == key).toList();
    newest
        .values()
        .forEach(places ->
            places
                .values()
                .removeIf(write ->
                    write.value() == null
                        || write.expiry() <= now
                        || ofKey.stream().anyMatch(delete -> delete.hides(write))));
    String staticValue = valueOf(newest.getOrDefault(Optional.<Integer>empty(), Map.of()), "s");
    List<List<String>> rows = new ArrayList<>();
    newest.forEach((row, places) -> {
      if (row.isPresent() && !places.isEmpty()) {
        String tags =
            places.values().stream()
                .filter(write -> write.place().startsWith("tags"))
                .map(Write::value)
                .collect(Collectors.joining(", ", "{", "}"));
        rows.add(
            List.of(
                "" + key,
                "" + row.get(),
                staticValue,
                valueOf(places, "a"),
                valueOf(places, "b"),
                tags.equals("{}") ? "null" : tags));
      }
    });
    return rows.isEmpty() && !staticValue.equals("null")
        ? List.of(List.of("" + key, "null", staticValue, "null", "null", "null"))
        : rows;
  }

  private static String valueOf(Map<String, Write> places, String place) {
    return places.containsKey(place) ? places.get(place).value() : "null";
  }
}
