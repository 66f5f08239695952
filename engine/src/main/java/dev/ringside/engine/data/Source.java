package dev.ringside.engine.data;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A lazy sequence that ends with null, and stays ended. */
@FunctionalInterface
public interface Source<T> {
  @Nullable T next();

  static <T> Source<T> empty() {
    return () -> null;
  }

  static <T> Source<T> of(Iterable<? extends T> elements) {
    Iterator<? extends T> iterator = elements.iterator();
    return () -> iterator.hasNext() ? iterator.next() : null;
  }

  /** Leaves out the elements for which the function gives null. */
  default <U> Source<U> map(Function<T, @Nullable U> function) {
    return () -> {
      for (T element = next(); element != null; element = next()) {
        U mapped = function.apply(element);
        if (mapped != null) {
          return mapped;
        }
      }
      return null;
    };
  }

  default <U> Source<U> flatMap(Function<T, Source<U>> function) {
    Source<T> outer = this;
    return new Source<>() {
      private Source<U> inner = empty();

      @Override
      public @Nullable U next() {
        U element = inner.next();
        while (element == null) {
          T group = outer.next();
          if (group == null) {
            return null;
          }
          inner = function.apply(group);
          element = inner.next();
        }
        return element;
      }
    };
  }

  default void forEach(Consumer<T> action) {
    for (T element = next(); element != null; element = next()) {
      action.accept(element);
    }
  }

  default List<T> toList() {
    List<T> elements = new ArrayList<>();
    forEach(elements::add);
    return elements;
  }
}
