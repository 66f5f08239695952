package dev.ringside.engine.storage.timeline;

import static java.util.Objects.requireNonNull;

import dev.ringside.engine.observe.Moment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tree of a cluster's moments, and which of them go when there are too many. */
public final class Steps {
  private final TreeMap<Long, Step> steps = new TreeMap<>();

  /** By the number in the pool. */
  private final Map<Long, Use> uses = new HashMap<>();

  private long lastId;
  private long head;
  private Moment.Way sinceHead;

  private static final class Use {
    int moments;
    long bytes;
  }

  public Steps(TimelineIndex index) {
    lastId = index.lastId();
    head = index.head();
    sinceHead = index.sinceHead();
    index.steps().forEach(this::put);
  }

  public TimelineIndex index() {
    return new TimelineIndex(lastId, head, sinceHead, List.copyOf(steps.values()));
  }

  public long nextId() {
    return ++lastId;
  }

  public Stream<Moment> moments() {
    return steps.values().stream().map(Step::moment);
  }

  public Optional<Step> find(long id) {
    return Optional.ofNullable(steps.get(id));
  }

  /** Letter case does not count, as in the name of a cluster. */
  public Optional<Moment> named(String name) {
    return moments().filter(moment -> moment.name().equalsIgnoreCase(name)).findFirst();
  }

  /** The moment that the present follows. */
  public Optional<Step> head() {
    return find(head);
  }

  public Moment.Way sinceHead() {
    return sinceHead;
  }

  public void note(Moment.Ran statement) {
    sinceHead = sinceHead.then(new Moment.Way(List.of(statement), 0, false, false));
  }

  public void moveTo(long id) {
    head = id;
    sinceHead = Moment.Way.EMPTY;
  }

  /** In place of any with its id. */
  public void put(Step step) {
    for (Kept file : step.files()) {
      Use use = uses.computeIfAbsent(file.number(), _ -> new Use());
      use.moments++;
      use.bytes = Math.max(use.bytes, file.bytes());
    }
    Optional.ofNullable(steps.put(step.id(), step)).ifPresent(this::release);
  }

  private void release(Step step) {
    step.files()
        .forEach(file ->
            uses.computeIfPresent(file.number(), (_, use) -> --use.moments == 0 ? null : use));
  }

  /** What followed it then follows its parent. */
  public void remove(long id) {
    Step gone = requireNonNull(steps.remove(id));
    release(gone);
    steps.replaceAll((_, step) ->
        step.moment().parent() == id
            ? new Step(step.moment().without(gone.moment()), step.files())
            : step);
    if (head == id) {
      head = gone.moment().parent();
      sinceHead = gone.moment().way().then(sinceHead);
    }
  }

  /** What led to each is forgotten too. */
  public void keepOnlyNamed() {
    moments().filter(moment -> !moment.isNamed()).map(Moment::id).toList().forEach(this::remove);
    steps.replaceAll(
        (_, step) -> new Step(step.moment().reachedBy(Moment.Way.EMPTY), step.files()));
    sinceHead = Moment.Way.EMPTY;
  }

  public boolean uses(long number) {
    return uses.containsKey(number);
  }

  /** Of all files but these. */
  public long bytesBeyond(Set<Long> numbers) {
    return uses.entrySet().stream()
        .filter(use -> !numbers.contains(use.getKey()))
        .mapToLong(use -> use.getValue().bytes)
        .sum();
  }

  /**
   * Neither the head nor a named moment goes, and their files do not count. Too many bytes cost the
   * oldest moments. Too many moments cost one in the older half, where they lie closest.
   */
  public void thin(int mostMoments, long mostBytes) {
    List<Moment> loose = new ArrayList<>(moments().filter(this::mayGo).toList());
    if (loose.size() >= mostMoments && !loose.isEmpty()) {
      Moment least =
          Collections.min(
              loose.subList(0, (loose.size() + 1) / 2),
              Comparator.comparingInt(moment -> moment.way().length()));
      loose.remove(least);
      remove(least.id());
    }
    if (bytesBeyond(Set.of()) > mostBytes) {
      Set<Long> fixed =
          steps.values().stream()
              .filter(step -> !mayGo(step.moment()))
              .flatMap(step -> step.files().stream())
              .map(Kept::number)
              .collect(Collectors.toSet());
      while (!loose.isEmpty() && bytesBeyond(fixed) > mostBytes) {
        remove(loose.removeFirst().id());
      }
    }
  }

  private boolean mayGo(Moment moment) {
    return !moment.isNamed() && moment.id() != head;
  }
}
