package dev.ringside.engine.schema;

import java.util.ArrayList;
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
    List<T> changed = new ArrayList<>(sorted);
    int at = search(sorted, nameOf, nameOf.apply(element));
    if (at < 0) {
      changed.add(-at - 1, element);
    } else {
      changed.set(at, element);
    }
    return List.copyOf(changed);
  }

  static <T> List<T> remove(List<T> sorted, Function<T, String> nameOf, String name) {
    return sorted.stream().filter(element -> !nameOf.apply(element).equals(name)).toList();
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
