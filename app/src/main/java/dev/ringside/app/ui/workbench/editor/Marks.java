package dev.ringside.app.ui.workbench.editor;

import static java.util.Objects.requireNonNullElse;

import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.Outcomes;
import dev.ringside.engine.assist.Stretch;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The statements that have been run. A mark moves with its text, and goes when that text changes.
 */
final class Marks {
  private final NavigableMap<Integer, Mark> byStart = new TreeMap<>();
  private Runnable listener = () -> {};

  final class Mark {
    private int start;
    private final int length;
    private Remark remark = Remark.NONE;
    private @Nullable Stretch fault;
    private Outcomes.@Nullable Kept kept;

    private Mark(int start, int length) {
      this.start = start;
      this.length = length;
    }

    Stretch span() {
      return new Stretch(start, start + length);
    }

    boolean succeeded() {
      return remark.tone() == Tone.GOOD || remark.tone() == Tone.WARNING;
    }

    /** Empty until the statement has ended. */
    Optional<Outcomes.Kept> kept() {
      return Optional.ofNullable(kept);
    }

    void keep(Outcomes.Kept outcome) {
      kept = outcome;
    }

    Remark remark() {
      return remark;
    }

    /** Where in the script the statement went wrong. */
    Optional<Stretch> fault() {
      return Optional.ofNullable(fault)
          .map(it -> new Stretch(start + it.start(), start + it.end()));
    }

    /** The fault counts from the statement's start. */
    void show(Remark outcome, @Nullable Stretch at) {
      remark = outcome;
      fault = at;
      listener.run();
    }
  }

  void onChange(Runnable changed) {
    listener = changed;
  }

  Mark add(int start, int end) {
    for (Mark old : touching(start, end)) {
      byStart.remove(old.start);
      listener.run();
    }
    Mark mark = new Mark(start, end - start);
    byStart.put(start, mark);
    return mark;
  }

  void clear() {
    byStart.clear();
    listener.run();
  }

  /** The marks that reach inside the stretch. */
  List<Mark> touching(int from, int to) {
    int first = requireNonNullElse(byStart.floorKey(from), from);
    return byStart.subMap(first, to).values().stream()
        .filter(mark -> mark.span().end() > from)
        .toList();
  }

  void edited(int position, int removed, int inserted) {
    touching(position, position + removed).forEach(old -> byStart.remove(old.start));
    SortedMap<Integer, Mark> tail = byStart.tailMap(position);
    List<Mark> moved = List.copyOf(tail.values());
    tail.clear();
    for (Mark mark : moved) {
      mark.start += inserted - removed;
      byStart.put(mark.start, mark);
    }
  }
}
