package dev.ringside.engine.query.where;

import dev.ringside.engine.schema.Column;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The restrictions on one kind of column, in the order of their columns. */
final class Restrictions {
  private final List<Restriction> all = new ArrayList<>();

  /** Merges it with any that shares a column. */
  void add(Restriction restriction) {
    Restriction merged = restriction;
    for (int i = all.size() - 1; i >= 0; i--) {
      if (!Collections.disjoint(all.get(i).columns(), restriction.columns())) {
        merged = all.remove(i).and(merged);
      }
    }
    all.add(merged);
    all.sort(Comparator.comparingInt(each -> each.first().position()));
  }

  List<Restriction> list() {
    return all;
  }

  boolean isEmpty() {
    return all.isEmpty();
  }

  List<Column> columns() {
    List<Column> columns = new ArrayList<>();
    all.forEach(restriction -> columns.addAll(restriction.columns()));
    return columns;
  }

  boolean any(Predicate<Restriction> test) {
    return all.stream().anyMatch(test);
  }

  boolean hasIn() {
    return any(restriction -> restriction instanceof Equality equality && equality.isIn());
  }

  /** Whether each of that many key columns has = or IN. */
  boolean namesWholeKey(int size) {
    return columns().size() == size && !any(restriction -> !(restriction instanceof Equality));
  }

  /**
   * The leading ones that pick rows by position: equalities with no gap, then at most one interval.
   */
  List<Restriction> prefix() {
    int count = 0;
    int position = 0;
    for (Restriction next : all) {
      if (next instanceof Containment || next.first().position() != position) {
        break;
      }
      count++;
      position += next instanceof Equality ? next.columns().size() : 0;
    }
    return all.subList(0, count);
  }

  boolean isPrefix() {
    return prefix().size() == all.size();
  }
}
