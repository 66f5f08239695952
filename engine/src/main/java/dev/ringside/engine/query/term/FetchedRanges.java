package dev.ringside.engine.query.term;

import dev.ringside.engine.base.Bytes;
import dev.ringside.engine.query.term.PartSelection.KeyStep;
import dev.ringside.engine.schema.Column;
import dev.ringside.engine.types.MapType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Which values of a map a selection reads. Cassandra keeps one range for each starting key, the
 * first that the selection names, and gives an empty value for the entries outside all of them.
 */
final class FetchedRanges {
  private final Map<Column, List<KeyStep>> ranges = new HashMap<>();
  private final Set<Column> readWhole = new HashSet<>();

  private final BiFunction<Column, Term, Term> mask;

  FetchedRanges(BiFunction<Column, Term, Term> mask) {
    this.mask = mask;
  }

  /** The column's value, of which a selection goes on to take the step, if any. */
  Term read(Column column, PartSelection.@Nullable Step step) {
    return mask.apply(column, unmasked(column, step));
  }

  private Term unmasked(Column column, PartSelection.@Nullable Step step) {
    if (!(step instanceof KeyStep range
        && column.type() instanceof MapType map
        && map.isMultiCell())) {
      readWhole.add(column);
      return scope -> scope.row() == null ? null : scope.row().value(column);
    }
    List<KeyStep> ofColumn = ranges.computeIfAbsent(column, _ -> new ArrayList<>());
    ofColumn.add(range);
    return scope -> {
      byte[] value = scope.row() == null ? null : scope.row().value(column);
      return value == null || ofColumn.size() == 1 || readWhole.contains(column)
          ? value
          : blankOutside(ofColumn, map, value, scope);
    };
  }

  private static byte[] blankOutside(List<KeyStep> ranges, MapType map, byte[] value, Scope scope) {
    Map<byte @Nullable [], Predicate<byte[]>> byStart =
        new TreeMap<>(Comparator.nullsFirst(map.key()::compare));
    ranges.forEach(
        range -> byStart.putIfAbsent(range.bound(range.from(), scope), range.keys(scope)));
    List<byte[]> parts = map.split(value);
    for (int i = 0; i < parts.size(); i += 2) {
      byte[] key = parts.get(i);
      if (byStart.values().stream().noneMatch(range -> range.test(key))) {
        parts.set(i + 1, Bytes.EMPTY);
      }
    }
    return map.join(parts);
  }
}
