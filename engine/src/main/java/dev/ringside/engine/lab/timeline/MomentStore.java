package dev.ringside.engine.lab.timeline;

import dev.ringside.engine.base.Coalescer;
import dev.ringside.engine.base.Done;
import dev.ringside.engine.base.Promise;
import dev.ringside.engine.env.Piece;
import dev.ringside.engine.env.Workers;
import dev.ringside.engine.storage.timeline.Kept;
import dev.ringside.engine.storage.timeline.Pool;
import dev.ringside.engine.storage.timeline.Step;
import dev.ringside.engine.storage.timeline.Steps;
import dev.ringside.engine.storage.timeline.TimelineIndex;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A cluster's moments and their files. A change is seen at once, and is durable after {@link
 * #save}. A file is deleted only after an index that does not name it is durable.
 */
final class MomentStore {
  private final Pool pool;
  private final Workers workers;
  private final Steps steps;
  private final Coalescer saves = new Coalescer(this::saveNow);

  /** All files of the pool, used or not. */
  private final Set<Long> numbers;

  private final Set<Long> unsynced = new TreeSet<>();

  /** Files that are being read, whatever becomes of their moment. */
  private final List<List<Kept>> lent = new ArrayList<>();

  private long lastNumber;

  MomentStore(Pool pool, Workers workers) {
    this.pool = pool;
    this.workers = workers;
    TimelineIndex index = TimelineIndex.read(pool.disk(), pool.cluster());
    steps = new Steps(index);
    numbers = new TreeSet<>(pool.list());
    lastNumber =
        Stream.concat(
                numbers.stream(),
                index.steps().stream().flatMap(step -> step.files().stream()).map(Kept::number))
            .reduce(0L, Math::max);
  }

  Pool pool() {
    return pool;
  }

  Steps steps() {
    return steps;
  }

  private List<Kept> filesOfHead() {
    return steps.head().map(Step::files).orElse(List.of());
  }

  /** Put them into a step, or lend them, within this turn of the loop. */
  List<Kept> take(List<Piece> pieces, Path from) {
    List<Kept> earlier = filesOfHead();
    List<Kept> files = pool.take(pieces, from, earlier, this::newNumber);
    Set<Kept> known = Set.copyOf(earlier);
    files.stream()
        .filter(file -> !known.contains(file))
        .forEach(file -> unsynced.add(file.number()));
    return files;
  }

  private long newNumber() {
    numbers.add(++lastNumber);
    return lastNumber;
  }

  /** Keeps the files until the promise is done. */
  void lend(List<Kept> files, Promise<?> until) {
    lent.add(files);
    until.whenDone(() -> lent.remove(files));
  }

  /**
   * Checks the step's files, and gives it logs of its own that end where it does. Putting it in
   * place then needs no more room on the disk.
   */
  Promise<Done> ready(Step step) {
    List<Kept> copies =
        step.files().stream()
            .map(file ->
                file.growing() ? new Kept(newNumber(), file.name(), file.bytes(), false) : file)
            .toList();
    Promise<Done> ready =
        inBackground(
                Workers.Lane.SYNC,
                () -> {
                  pool.check(step.files());
                  for (int i = 0; i < copies.size(); i++) {
                    if (step.files().get(i).growing()) {
                      pool.copy(step.files().get(i), copies.get(i).number());
                    }
                  }
                })
            .then(_ -> {
              copies.stream()
                  .map(Kept::number)
                  .filter(number -> !steps.uses(number))
                  .forEach(unsynced::add);
              steps.put(new Step(step.moment(), copies));
              return save();
            });
    lend(copies, ready);
    return ready;
  }

  long bytesBeyondPresent() {
    return steps.bytesBeyond(
        filesOfHead().stream()
            .filter(pool::isPresent)
            .map(Kept::number)
            .collect(Collectors.toSet()));
  }

  Promise<Done> save() {
    return saves.request();
  }

  private Promise<Done> saveNow() {
    TimelineIndex index = steps.index();
    Set<Long> borrowed =
        lent.stream().flatMap(List::stream).map(Kept::number).collect(Collectors.toSet());
    List<Long> going =
        numbers.stream()
            .filter(number -> !steps.uses(number) && !borrowed.contains(number))
            .toList();
    List<Long> syncing = unsynced.stream().filter(steps::uses).toList();
    unsynced.clear();
    Promise<Done> saved =
        inBackground(
            Workers.Lane.SYNC,
            () -> {
              pool.sync(syncing);
              index.write(pool.disk(), pool.cluster());
              going.forEach(pool::delete);
            });
    saved.whenDone(_ -> going.forEach(numbers::remove), _ -> unsynced.addAll(syncing));
    return saved;
  }

  Promise<Done> inBackground(Workers.Lane lane, Runnable work) {
    return workers.run(
        lane,
        () -> {
          work.run();
          return Done.DONE;
        });
  }
}
