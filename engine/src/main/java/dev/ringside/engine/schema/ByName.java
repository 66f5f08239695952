package dev.ringside.engine.schema;

import dev.ringside.engine.base.SharedList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lists that are sorted by name, used as small immutable maps. */
final class ByName {
  private ByName() {}

  static <T> @Nullable T find(List<T> sorted, Function<T, String> nameOf, String name) {
    int at = search(sorted, nameOf, name);
    return at < 0 ? null : sorted.get(at);
  }

  static <T> List<T> put(List<T> sorted, Function<T, String> nameOf, T element) {
    int at = search(sorted, nameOf, nameOf.apply(element));
    return SharedList.of(sorted).spliced(at < 0 ? -at - 1 : at, at < 0 ? 0 : 1, List.of(element));
  }

  static <T> List<T> remove(List<T> sorted, Function<T, String> nameOf, String name) {
    int at = search(sorted, nameOf, name);
    return at < 0 ? sorted : SharedList.of(sorted).spliced(at, 1, List.of());
  }

  /** A list that was made here is sorted already, and stays shared. */
  static <T> List<T> sort(List<T> elements, Function<T, String> nameOf) {
    return elements instanceof SharedList
        ? elements
        : SharedList.of(elements.stream().sorted(Comparator.comparing(nameOf)).toList());
  }

  private static <T> int search(List<T> sorted, Function<T, String> nameOf, String name) {
    int low = 0;
    int high = sorted.size() - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int order = nameOf.apply(sorted.get(middle)).compareTo(name);
      if (order == 0) {
        return middle;
      } else if (order < 0) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return -low - 1;
  }
}
