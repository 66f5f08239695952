package dev.ringside.engine.base;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * An immutable list in short runs. A changed copy shares all runs but one, so the many versions of
 * a schema that cached statements hold on to take little more memory than one.
 */
public final class SharedList<T> extends AbstractList<T> implements RandomAccess {
  private static final int RUN = 64;

  private final List<List<T>> runs;

  /** The index after each run's last element. */
  private final int[] ends;

  private SharedList(List<List<T>> runs) {
    this.runs = runs;
    ends = runs.stream().mapToInt(List::size).toArray();
    for (int run = 1; run < ends.length; run++) {
      ends[run] += ends[run - 1];
    }
  }

  public static <T> SharedList<T> of(List<T> elements) {
    return elements instanceof SharedList<T> shared ? shared : new SharedList<>(inRuns(elements));
  }

  @Override
  public T get(int index) {
    int run = runOf(Objects.checkIndex(index, size()));
    return runs.get(run).get(index - startOf(run));
  }

  @Override
  public int size() {
    return startOf(ends.length);
  }

  /** A copy with these in place of none or one of its elements at an index. */
  public SharedList<T> spliced(int index, int removed, List<T> added) {
    if (isEmpty()) {
      return of(added);
    }
    int run = runOf(Math.min(index, size() - 1));
    List<T> changed = new ArrayList<>(runs.get(run));
    List<T> place = changed.subList(index - startOf(run), index - startOf(run) + removed);
    place.clear();
    place.addAll(added);
    List<List<T>> all = new ArrayList<>(runs);
    all.remove(run);
    all.addAll(run, inRuns(changed));
    return new SharedList<>(List.copyOf(all));
  }

  private static <T> List<List<T>> inRuns(List<T> elements) {
    int count = elements.isEmpty() ? 0 : Math.max(1, elements.size() / RUN);
    List<List<T>> runs = new ArrayList<>(count);
    for (int run = 0; run < count; run++) {
      runs.add(
          List.copyOf(
              elements.subList(run * RUN, run == count - 1 ? elements.size() : (run + 1) * RUN)));
    }
    return runs;
  }

  private int runOf(int index) {
    int found = Arrays.binarySearch(ends, index);
    return found < 0 ? -found - 1 : found + 1;
  }

  private int startOf(int run) {
    return run == 0 ? 0 : ends[run - 1];
  }
}
