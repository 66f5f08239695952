package dev.ringside.engine.query.where;

import dev.ringside.engine.schema.Column;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The restrictions on one kind of column, in the order of their columns. */
final class Restrictions {
  private final List<Restriction> all;
  private final List<Column> columns = new ArrayList<>();
  private final List<Restriction> prefix;
  private final boolean onlyEqualities;
  private final boolean hasIn;

  /** Merges those that share a column. */
  Restrictions(List<Restriction> given) {
    all = new ArrayList<>(given.size());
    given.sort(
        Comparator.comparingInt(
            each -> each.first().isPrimaryKey() ? each.first().position() : each.first().id()));
    for (Restriction next : given) {
      boolean overlaps = !all.isEmpty() && all.getLast().columns().contains(next.first());
      all.add(overlaps ? all.removeLast().and(next) : next);
    }
    all.forEach(restriction -> columns.addAll(restriction.columns()));
    prefix = all.subList(0, prefixLength(all));
    onlyEqualities = !any(restriction -> !(restriction instanceof Equality));
    hasIn = any(restriction -> restriction instanceof Equality equality && equality.isIn());
  }

  private static int prefixLength(List<Restriction> sorted) {
    int count = 0;
    int position = 0;
    for (Restriction next : sorted) {
      if (next instanceof Containment || next.first().position() != position) {
        break;
      }
      count++;
      position += next instanceof Equality ? next.columns().size() : 0;
    }
    return count;
  }

  List<Restriction> list() {
    return all;
  }

  boolean isEmpty() {
    return all.isEmpty();
  }

  List<Column> columns() {
    return columns;
  }

  boolean any(Predicate<Restriction> test) {
    for (Restriction restriction : all) {
      if (test.test(restriction)) {
        return true;
      }
    }
    return false;
  }

  boolean hasIn() {
    return hasIn;
  }

  boolean hasOnlyEqualities() {
    return onlyEqualities;
  }

  /** Whether each of that many key columns has = or IN. */
  boolean namesWholeKey(int size) {
    return columns.size() == size && onlyEqualities;
  }

  /**
   * The leading ones that pick rows by position: equalities with no gap, then at most one interval.
   */
  List<Restriction> prefix() {
    return prefix;
  }

  boolean isPrefix() {
    return prefix.size() == all.size();
  }
}
