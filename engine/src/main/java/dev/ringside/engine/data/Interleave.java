package dev.ringside.engine.data;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Walks sorted sources together, a group of equal elements at a time. A source is asked for its
 * next element only when the walk moves on, so an element may keep reading from its source until
 * then.
 */
public final class Interleave<T> {
  private static final class Head<T> {
    final Source<T> source;
    final int index;
    @Nullable T element;

    Head(Source<T> source, int index) {
      this.source = source;
      this.index = index;
    }

    T element() {
      return requireNonNull(element);
    }
  }

  private final Comparator<? super T> order;
  private final PriorityQueue<Head<T>> waiting;
  private final List<Head<T>> group;

  public Interleave(List<Source<T>> sources, Comparator<? super T> order) {
    this.order = order;
    waiting =
        new PriorityQueue<>(sources.size() + 1, (a, b) -> order.compare(a.element(), b.element()));
    group = new ArrayList<>(sources.size());
    for (Source<T> source : sources) {
      group.add(new Head<>(source, group.size()));
    }
  }

  /** Moves to the next group, if there is one. */
  public boolean advance() {
    for (Head<T> head : group) {
      head.element = head.source.next();
      if (head.element != null) {
        waiting.add(head);
      }
    }
    group.clear();
    while (!waiting.isEmpty()
        && (group.isEmpty() || order.compare(waiting.element().element(), get(0)) == 0)) {
      group.add(waiting.remove());
    }
    return !group.isEmpty();
  }

  public int size() {
    return group.size();
  }

  public T get(int member) {
    return group.get(member).element();
  }

  /** Which source a member of the group came from. */
  public int sourceOf(int member) {
    return group.get(member).index;
  }
}
